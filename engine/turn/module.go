package turn

import (
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/world"
)

// propSection is the heading of the module's section that describes a place.
const propSection = "section"

var (
	sanityLoss = regexp.MustCompile(`(?i)(?:san(?:ity)?|рассуд\p{L}+|理智)[^.。\d]{0,30}(\d+(?:d\d+)?\s*/\s*\d*d?\d+(?:\+\d+)?)[.。]?`)
	// npcLine captures the name and role in "NPC: Martha (innkeeper)"; castLine, the name that starts a paragraph of a cast list.
	npcLine     = regexp.MustCompile(`(?i)^(?:NPC|НИП|НПС)\s*[:：]\s*([^(（—–:：,，.。]{1,40})(?:[(（]([^)）]{1,40})[)）])?`)
	castLine    = regexp.MustCompile(`^([^:：.。,，]{2,40})[:：]`)
	castHeading = regexp.MustCompile(`(?i)\bNPCs?\b|characters|\bcast\b|персонаж|人物`)
	statValue   = regexp.MustCompile(`\b(STR|CON|DEX|SIZ|POW|INT|HP|AC)\s*:?\s*(\d{1,3})\b`)
	scenePrefix = regexp.MustCompile(`^(?:[^:：]*[:：]|\p{L}?\d+[.)]?\s)\s*`)
)

// moduleClues returns the notes that the module marks as clues and the player
// has not found, as entities that are not yet in the world.
func (t *turn) moduleClues() []*world.Entity {
	var clues []*world.Entity
	here := t.draft.State.Here()
	for _, n := range t.notes {
		found := clueLine.FindStringSubmatch(n.text)
		id := fmt.Sprintf("clue_%08x", crc32.ChecksumIEEE([]byte(n.text)))
		if found == nil || t.draft.State[id] != nil {
			continue
		}
		condition, text := found[1], found[2]
		trigger := &world.Trigger{On: world.Examine, Check: t.searchCheck()}
		if named, err := t.draft.System.Find(condition); err == nil && t.draft.HasFights() {
			trigger.Check, condition = named, ""
		}
		// A clue lies in the section of its place, or says where it is.
		if n.Heading != here.Props[propSection] && intent.Overlap(here.Name, condition+" "+text) == 0 {
			continue
		}
		if loss := sanityLoss.FindStringSubmatch(text); loss != nil {
			trigger.Sanity, text = loss[1], strings.TrimSpace(strings.Replace(text, loss[0], "", 1))
		}
		clues = append(clues, &world.Entity{
			ID: id, Name: here.Name, Kind: world.Clue, Description: action.Capital(text), Secret: condition,
			Location: here.ID, Tags: []string{world.Hidden}, Trigger: trigger,
		})
	}
	return clues
}

func (t *turn) searchCheck() string {
	return map[string]string{action.Freeform: action.PlainCheck, action.CoC7: "Spot Hidden", action.D20: "Investigation"}[t.draft.System.Name()]
}

// moduleCast returns the people whom the notes introduce and the world lacks, with the
// section of each as its Location. A sealed note introduces nobody.
func (t *turn) moduleCast() []*world.Entity {
	var cast []*world.Entity
	people := t.draft.State.Where((*world.Entity).IsPerson)
	for _, n := range t.notes {
		found := npcLine.FindStringSubmatch(n.text)
		if found == nil && castHeading.MatchString(title(n.Heading)) {
			found = append(castLine.FindStringSubmatch(n.text), "")
		}
		if len(found) < 3 || n.secrecy == sealed {
			continue
		}
		// An epithet, as in "Oren the Traitor", may be the very thing that the player has to find out.
		name, _, _ := strings.Cut(strings.TrimSpace(found[1]), " the ")
		if len(intent.Mentions(name, slices.Concat(people, cast))) == 0 {
			cast = append(cast, &world.Entity{Name: name, Description: found[2], Location: n.Heading})
		}
	}
	return cast
}

// statsOf reads the first stat block among the notes that names a person.
func statsOf(name string, notes []note) map[string]int {
	stats := map[string]int{}
	for _, n := range notes {
		if len(stats) == 0 && intent.Overlap(name, n.text) > 0 {
			for _, stat := range statValue.FindAllStringSubmatch(n.text, -1) {
				stats[strings.ToLower(stat[1])], _ = strconv.Atoi(stat[2])
			}
		}
	}
	return stats
}

// bringIn adds one of the module's people, with any stat block that the notes give.
func (t *turn) bringIn(person *world.Entity) error {
	if len(person.Stats) == 0 {
		person.Stats = statsOf(person.Name, t.notes)
	}
	_, err := t.draft.AddCharacter(person.Name, person.Description, person.Stats)
	return err
}

// bringInResidents adds the people whom the module puts in this place.
func (t *turn) bringInResidents() {
	for _, person := range t.moduleCast() {
		if person.Location == t.draft.State.Here().Props[propSection] {
			t.allowed(t.bringIn(person))
		}
	}
}

// bringInNamed adds the person from the module whom a step turns to.
func (t *turn) bringInNamed(ctx context.Context, step intent.Step) error {
	name := intent.Addressee(step)
	if !t.Settings.Uncharted || name == "" || len(intent.Mentions(name, t.draft.State.All())) > 0 {
		return nil
	}
	person := &world.Entity{Name: name}
	if cast := intent.Mentions(name, t.moduleCast()); len(cast) > 0 {
		person = cast[0]
	} else if !slices.ContainsFunc(t.notes, func(n note) bool { return n.secrecy != sealed && strings.Contains(n.text, name) }) {
		return nil
	}
	blocks, err := t.Library.Search(ctx, name+" STR DEX HP", ShelfModule, 1)
	for _, block := range blocks {
		person.Stats = statsOf(person.Name, notesOf(block))
	}
	t.allowed(t.bringIn(person))
	return err
}

// modulePlaces returns the sections among the notes that the world has no place for, as places.
func (t *turn) modulePlaces() []*world.Entity {
	var places []*world.Entity
	for _, n := range t.notes {
		taken := func(e *world.Entity) bool { return e.Props[propSection] == n.Heading }
		if !n.Secret && n.Heading != "" && first(slices.Concat(places, t.draft.State.OfKind(world.Location)), taken) == nil {
			places = append(places, &world.Entity{Name: placeName(n.Heading), Props: map[string]string{propSection: n.Heading}})
		}
	}
	return places
}

// placeName makes a place's name of a heading such as "Scene 2: The Mill".
func placeName(heading string) string {
	return cmp.Or(scenePrefix.ReplaceAllString(title(heading), ""), title(heading))
}

// chart returns the place that a step goes to. In a world with no authored map a
// new one is added: a section of the module, or else whatever the player called it.
func (t *turn) chart(a aim) *world.Entity {
	known, words := t.destination(a), intent.Destination(a.Step)
	if !t.Settings.Uncharted || len(a.near) > 0 && known == nil {
		return known
	}
	fit := 0
	if known != nil {
		if fit = intent.Overlap(a.Text, known.Name); fit == 0 || fit >= len(intent.Words(words)) {
			return known
		}
	}
	if named := intent.Mentions(a.Text, t.modulePlaces()); len(named) > 0 && intent.Overlap(a.Text, named[0].Name) > fit {
		return t.draft.AddPlace(named[0].Name, named[0].Props)
	}
	if words == "" || t.draft.Fighting() {
		return known
	}
	return t.draft.AddPlace(action.Capital(words), nil)
}
