package premise

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"talekeep/engine/creature"
	"talekeep/engine/locale"
	"talekeep/engine/module"
	"talekeep/engine/pack"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

// The threat's timetable, in minutes from a chapter's start. The first two fall within an evening's play, and the
// last leaves room to sleep twice.
const (
	omenAt      = 45
	worseOmenAt = 2 * 60
	warningAt   = 48 * 60
	doomAt      = 60 * 60
)

// builder makes a pack of the words so far. A later pack only adds to an earlier one.
type builder struct {
	*Writing
	state  world.State
	stages []world.Stage
}

// Pack returns the chapter as far as it has been written, which must be one step or more. The place that is next on
// the trail has only its name. The heroes set the strength of the culprit.
func (w *Writing) Pack(heroes []*world.Entity, bestiary *creature.Bestiary) *pack.Pack {
	b := &builder{Writing: w, state: world.State{}}
	for _, build := range []func(){b.buildFirst, b.buildSecond, b.buildHaven, b.buildThird, b.buildLair}[:w.Steps] {
		build()
	}
	if culprit := b.state[b.id("lair_person")]; culprit != nil {
		b.arm(culprit, heroes, bestiary)
	}
	arc := b.add(world.Arc, "arc", w.Words["title"], w.Words["goal"], "")
	stages, _ := json.Marshal(b.stages) // Stages always encode.
	arc.Tags, arc.Props = []string{world.Hidden}, map[string]string{world.PropArcType: "main", world.PropStages: string(stages)}
	// A chapter that follows an ending is out of play until its first turn.
	arc.Off = w.After != ""
	b.state[w.Start].Tag(world.Hidden, arc.Off)

	witness := b.state[b.id("first_person")]
	look := witness.Described()
	if !world.Says(look, witness.Name) {
		look = b.join(b.say("premise.meets", witness.Name), look)
	}
	scene := b.join(b.state[w.Start].Description, look)
	opening := strings.TrimSpace(w.Words["opening"] + "\n\n" + scene)
	if w.NamesHero() && !strings.Contains(opening, w.Words["hero"]) {
		opening = b.join(b.say("premise.you_are", world.UserMacro), opening)
	}
	entities := slices.DeleteFunc(b.state.All(), func(e *world.Entity) bool { return e.ID == b.host() })
	return &pack.Pack{
		Name: w.Words["title"], Language: w.settings.Lang, Opening: opening, Start: w.Start, Entities: entities, Images: map[string][]byte{},
	}
}

// host returns the id of the person of the first scene if the world has them already, or else "".
func (w *Writing) host() string {
	if w.After != "" {
		return ""
	}
	return w.settings.Idea.Host
}

func (b *builder) join(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), b.say("text.space"))
}

func (b *builder) add(kind world.Kind, part, name, description, at string) *world.Entity {
	e := &world.Entity{ID: b.id(part), Kind: kind, Name: name, Description: description, Location: at}
	b.state[e.ID] = e
	return e
}

// place returns a stop, which it makes, with ways to and from another, if need be.
func (b *builder) place(stop string, from *world.Entity) *world.Entity {
	e := b.state[b.id(stop+"_place")]
	if e == nil {
		e = b.add(world.Location, stop+"_place", b.Words[stop+"_place"], "", "")
	}
	if from != nil {
		e.Exits, from.Exits = append(e.Exits, world.Exit{To: from.ID}), append(from.Exits, world.Exit{To: e.ID})
	}
	return e
}

// visit describes a stop, and puts its person there.
func (b *builder) visit(stop string) (at, person *world.Entity) {
	at = b.place(stop, nil)
	// A place with no description would count as unwritten.
	at.Description = cmp.Or(b.Words[stop+"_place_look"], locale.Sentence(b.settings.Lang, at.Name))
	person = b.add(world.Character, stop+"_person", b.Words[stop+"_person"], b.Words[stop+"_person_look"], at.ID)
	person.Goal, person.Secret = b.Words[stop+"_wants"], b.Words[stop+"_secret"]
	return at, person
}

func (b *builder) clue(part, name, text string, trigger world.Trigger) *world.Entity {
	e := b.add(world.Clue, part, name, text, "")
	e.Tags, e.Trigger = []string{world.Hidden}, &trigger
	return e
}

// told adds what a person says when spoken to, and what follows from it.
func (b *builder) told(stop string, person *world.Entity, follows string, trigger world.Trigger) *world.Entity {
	var speech string
	says := strings.Trim(b.Words[stop+"_quote"], `"'“”«»`)
	if says != "" {
		speech = b.say("premise.says", person.Name, says)
	}
	trigger.On, trigger.Source = world.Talk, person.ID
	e := b.clue(stop+"_told", b.say("premise.word", person.Name), cmp.Or(b.join(speech, follows), person.Goal, person.Name), trigger)
	e.SetProp(world.PropSays, says)
	return e
}

// confided adds the secret that a person gives up to whoever wins them over, once a clue has been had from them.
func (b *builder) confided(stop string, person, after *world.Entity) {
	if person.Secret != "" {
		b.clue(stop+"_trust", b.say("premise.secret", person.Name), b.say("premise.confides", person.Name, person.Secret), world.Trigger{
			On: world.Talk, Source: person.ID, Check: b.persuasion(), Requires: is("clue", after.ID),
		})
	}
}

func (b *builder) persuasion() string { return module.UsualCheck(b.settings.Family(), world.Talk) }

func is(parts ...string) []world.Condition {
	return []world.Condition{world.Condition(strings.Join(parts, ":"))}
}

// trail adds the goal of finding the way on from a place. It cannot be met before the next place has been named.
func (b *builder) trail(at *world.Entity, next string) {
	b.stages = append(b.stages, world.Stage{Goal: b.say("premise.goal.trail", at), Scene: at.ID, Until: is("not tag", b.id(next+"_place"), world.Hidden)})
}

func (b *builder) buildFirst() {
	at, person := b.visit(first)
	if host := b.host(); host != "" {
		person.ID = host
	}
	next := b.place(second, at)
	b.place(haven, at)
	lead := b.told(first, person, b.say("premise.leads", next), world.Trigger{})
	b.confided(first, person, lead)
	// Whoever sets out at once has no need to ask the way.
	b.stages = append(b.stages, world.Stage{
		Goal: b.join(b.Words["goal"], b.say("premise.goal.start", next)), Scene: next.ID, Until: is("tag", next.ID, world.Visited),
	})
	b.trail(next, third)
}

// The way on from each stop of the trail is shown both by its person and by a thing that takes no roll, so neither
// bad dice nor a dead witness can close it.
func (b *builder) buildSecond() {
	at, person := b.visit(second)
	next := b.place(third, at)
	next.Tag(world.Hidden, true)
	leads := b.say("premise.leads", next)
	thing := b.add(world.Object, "second_thing", b.Words["second_thing"], "", at.ID)
	b.clue("second_found", thing.Name, b.join(b.Words["second_found"], leads), world.Trigger{On: world.Examine, Source: thing.ID, Reveals: []string{next.ID}})
	b.confided(second, person, b.told(second, person, leads, world.Trigger{Reveals: []string{next.ID}}))
	b.stages = append(b.stages, world.Stage{Goal: b.say("premise.goal.trail", next), Scene: next.ID, Until: is("clue", b.id("third_found"))})
}

func (b *builder) buildHaven() {
	_, person := b.visit(haven)
	joins := b.clue("haven_joins", b.say("premise.ally", person.Name), b.join(person.Goal, b.say("premise.joins", person.Name)), world.Trigger{
		On: world.Talk, Source: person.ID, Check: b.persuasion(), Joins: []string{person.ID},
	})
	b.confided(haven, person, joins)
	for i, sign := range []struct {
		part, text string
		at         int
	}{{"omen", b.Words["omen"], omenAt}, {"worse_omen", b.Words["worse_omen"], worseOmenAt}, {"warning", b.say("premise.warning"), warningAt}} {
		if sign.text != "" {
			b.clue("sign"+strconv.Itoa(i+1), b.say("premise.sign."+sign.part), sign.text, world.Trigger{Requires: b.by(sign.at)})
		}
	}
	b.ending("doom", "bad", b.Words["doom"], "", world.Trigger{Requires: b.by(doomAt)})
}

// by holds once the chapter has run for some minutes.
func (b *builder) by(minutes int) []world.Condition {
	return append(is("tag", b.Start, world.Visited), is("clock", strconv.Itoa(b.Clock+minutes))...)
}

func (b *builder) buildThird() {
	at, person := b.visit(third)
	next := b.place(lair, at)
	next.Tag(world.Hidden, true)
	thing := b.add(world.Object, "third_thing", b.Words["third_thing"], "", at.ID)
	item := b.add(world.Item, "item", b.Words["item"], b.Words["item_use"], "")
	item.Tag(world.Hidden, true)
	culprit, shows := b.Words["lair_person"], []string{next.ID}
	person.Secret = b.Words["truth"]
	b.clue("third_found", item.Name, b.join(b.say("premise.finds", item), item.Description, b.say("premise.leads", next)), world.Trigger{
		On: world.Examine, Source: thing.ID, Reveals: shows, Gives: []string{item.ID},
	})
	b.clue("third_told", b.say("premise.truth"), b.join(b.say("premise.reveals", person.Name), b.Words["truth"], b.say("premise.waits", culprit, next.Name)), world.Trigger{
		On: world.Talk, Source: person.ID, Reveals: shows,
	})
	b.stages = append(b.stages, world.Stage{
		Goal: b.say("premise.goal.face", culprit, next.Name, item.Name), Scene: next.ID, Target: b.id("lair_person"), Until: is("not tag", b.id("ending_by_item"), world.Hidden),
	})
}

func (b *builder) buildLair() {
	at, culprit := b.visit(lair)
	culprit.Secret = b.Words["truth"]
	heard := b.told(lair, culprit, "", world.Trigger{})
	b.ending("ending_by_item", "true", b.Words["ending_by_item"], at.ID, world.Trigger{On: world.Use, Item: b.id("item")})
	b.ending("ending_by_words", "happy", b.Words["ending_by_words"], at.ID, world.Trigger{
		On: world.Talk, Source: culprit.ID, Check: b.persuasion(), Difficulty: "hard", Requires: is("clue", heard.ID),
	})
	b.ending("ending_by_force", "happy", b.say("premise.by_force", culprit.Name), "", world.Trigger{Requires: is("tag", culprit.ID, world.Defeated)})
}

func (b *builder) ending(part, kind, text, at string, trigger world.Trigger) {
	e := b.add(world.Ending, part, b.say("premise.ending."+part), cmp.Or(text, b.say("premise.epilogue."+kind)), at)
	e.Tags, e.Trigger = []string{world.Hidden}, &trigger
	e.SetProp(world.PropEndingType, kind)
}

// ranks are the numbers that a culprit may have under d20, from the weakest.
var ranks = []string{"Bandit", "Scout", "Spy", "Bandit Captain", "Knight", "Gladiator"}

// arm gives the culprit the strongest numbers that are still a fair fight. Under other rules anybody's will do.
func (b *builder) arm(culprit *world.Entity, heroes []*world.Entity, bestiary *creature.Bestiary) {
	if b.settings.Family() != rules.D20 {
		return
	}
	for i, rank := range ranks {
		if numbers, known := bestiary.Find(rank); known {
			trial := culprit.Clone()
			if numbers.Apply(trial); i == 0 || creature.Overmatch(rules.D20, heroes, []*world.Entity{trial}) <= 1 {
				numbers.Apply(culprit)
			}
		}
	}
}
