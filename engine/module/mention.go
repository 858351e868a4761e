package module

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"talekeep/engine/prompt"
)

// sort is what a name is a name of.
type sort string

const (
	being   sort = "being"
	faction sort = "group"
	site    sort = "place"
	item    sort = "item"
	fixture sort = "scenery"
	nothing sort = "other"
)

// mention is a name in a passage, with what the passage says of it.
type mention struct {
	name string
	sort sort
	in   *passage
	// here is the chance that it is in the scene.
	here    float64
	hostile bool
	// listed is set if the model named it unasked.
	listed bool
	count  int
	// one is the name of one of several. also holds other names, such as Cursed Dryads for dryads.
	one  string
	also []string
	// kind is the mention that says what an individual is: Gardren is a bandit captain.
	kind *mention
	// holder carries an item.
	holder       *mention
	goal, secret string
	// late is the line in which someone comes after the fight, and arrival that line as the player is told it.
	late    *line
	arrival string
	// block marks the name on a stat block that no scene has.
	block bool
}

func (m *mention) isBeing() bool { return m.sort == being }

func (m *mention) present() bool { return m.here > 0.5 }

func nameOf(m *mention) string { return m.name }

func (p *passage) mentioned(keep func(*mention) bool) []*mention {
	return slices.DeleteFunc(slices.Clone(p.mentions), func(m *mention) bool { return !keep(m) })
}

func (p *passage) beingsHere() []*mention {
	return p.mentioned(func(m *mention) bool { return m.isBeing() && m.present() })
}

// mostNames bounds the names of one passage.
const mostNames = 40

// mention returns the passage's mention of a name, which it adds if need be. It returns nil for what the passage lacks.
func (r *Reading) mention(p *passage, name string) *mention {
	name = bare(name)
	if at := slices.IndexFunc(p.mentions, func(m *mention) bool { return nameKey(m.name) == nameKey(name) }); at >= 0 {
		return p.mentions[at]
	}
	if !isShort(name, longestName+1) || len(p.naming(name)) == 0 || !p.sealed && !p.shows(name) || r.isNotation(p, name) || len(p.mentions) == mostNames {
		return nil
	}
	p.mentions = append(p.mentions, &mention{name: asPrinted(name, p), in: p, count: 1})
	return p.mentions[len(p.mentions)-1]
}

// asPrinted returns a name with the passage's own capitals.
func asPrinted(name string, p *passage) string {
	text := textOf(p.lines)
	// "Loose stones" has its capital only because it starts a sentence.
	_, rest, _ := strings.Cut(name, " ")
	leads := rest != "" && rest == strings.ToLower(rest) && !slices.ContainsFunc(p.naming(name), func(l *line) bool { return strings.LastIndex(l.text, name) != 0 })
	if lower := strings.ToLower(name); leads || strings.Contains(text, lower) || !strings.Contains(text, name) && strings.Contains(text, firstWords(lower, 1)) {
		return lower
	}
	return name
}

// findNames has the model list who and what a passage has, adds what its print sets off and what has a stat block,
// and asks what each name is a name of.
func (r *Reading) findNames(ctx context.Context, a asker, p *passage) error {
	var lists []string
	switch {
	case p.kind == scene:
		// The rooms of a keyed book name only each other, and what has capitals.
		if lists = []string{"present", "items"}; !r.isKeyed() || r.language == "zh" {
			lists = append(lists, "places")
		}
	case p.kind == hook || len(withRole(p.lines, found)) > 0:
		lists = []string{"people", "places"}
	case p.kind == cast || r.language == "zh":
		lists = []string{"people"}
	}
	answers, err := a.write(ctx, 28, each(lists, func(list string) question {
		return ask(list, map[string]string{"ru": "Russian", "zh": "Chinese"}[r.language])
	})...)
	if err != nil {
		return err
	}
	listed := map[*mention]string{}
	for i, answer := range answers {
		// Past its first few, a small model's list of things or places is every noun of the text.
		names := listMark.Split(prompt.FirstSentence(answer), -1)
		if lists[i] == "items" || lists[i] == "places" {
			names = names[:min(len(names), 4)]
		}
		for _, name := range names {
			if m := r.mention(p, name); m != nil && listed[m] == "" {
				listed[m] = lists[i]
			}
		}
	}
	for _, name := range slices.Concat(r.printedNames(p), r.creatureNames(p)) {
		// Background adds to those who are known, and brings in only whom it gives a paragraph.
		if p.kind == scene || p.kind == hook || p.kind == cast || p.introduces(bare(name)) || r.sorts[nameKey(bare(name))].chances != nil {
			r.mention(p, name)
		}
	}
	if err := r.sortNames(ctx, a, p, listed); err != nil {
		return err
	}
	for m, list := range listed {
		// One whom a roll only tells of, with the place to find them in, is not here.
		elsewhere := !slices.ContainsFunc(p.naming(m.name), func(l *line) bool {
			return l.role != found || !l.asksRoll() || !slices.ContainsFunc(p.mentions, func(at *mention) bool { return at.sort == site && l.names(at.name) })
		})
		if m.listed = true; list == "present" && m.isBeing() && !elsewhere {
			m.here = 1
		}
	}
	p.mentions = p.mentioned(func(m *mention) bool {
		// A thing among the people who are present has strayed there.
		return m.sort != faction && m.sort != nothing && (m.sort != fixture || listed[m] != "present")
	})
	for _, m := range slices.Clone(p.mentions) {
		if whole := r.standsFor(m); whole != nil {
			if whole.here = max(whole.here, m.here); len(m.name) > len(whole.name) || m.sort == site {
				whole.also = append(whole.also, m.name)
			}
			p.mentions = p.mentioned(func(other *mention) bool { return other != m })
		}
	}
	return nil
}

// naming is what is known of one name.
type naming struct {
	// chances are those of the sorts, from the name in its first sentence.
	chances map[sort]float64
	// listed is the sort that each passage's list gave it.
	listed map[*passage]sort
}

// sort weighs the model's lists, made with a whole passage in view, against its first answer.
func (n naming) sort(proper bool) sort {
	votes, scores := map[sort]float64{being: 0.35, site: 0.5, item: 0.2}, maps.Clone(n.chances)
	for _, s := range n.listed {
		// A list of who is present often has their faction in it.
		if s != being || n.chances[faction] < believed {
			scores[s] += votes[s]
		}
	}
	best := slices.MaxFunc([]sort{nothing, faction, fixture, item, site, being}, func(a, b sort) int { return cmp.Compare(scores[a], scores[b]) })
	// Much sounds like a place, such as a door or a boat, and much has a capital. The two answers must agree.
	const plausible = 0.4
	switch listed := slices.Contains(slices.Collect(maps.Values(n.listed)), best); {
	case best == site && !proper && (!listed || n.chances[site] < plausible && len(n.listed) < 2):
		return fixture
	case best == being && !listed && n.chances[being] < sure, best == item && !listed && n.chances[item] < sure:
		return nothing
	}
	return best
}

// sortNames asks once in a book what each name is. A name of the book's own making means nothing without its passage,
// while a common word is sorted better alone, after worked examples.
func (r *Reading) sortNames(ctx context.Context, a asker, p *passage, listed map[*mention]string) error {
	// A stat block is exact: "bandits" may sound like a group, but each of them has hit points.
	for _, k := range p.mentioned(func(m *mention) bool { _, known := r.Bestiary.Find(m.name); return known }) {
		for _, m := range p.mentions {
			if m == k || isProper(m.name) && slices.Contains(rosterOf(k), m.name) && len(numbersBefore(k)) > 0 {
				m.sort = being
			}
		}
	}
	open := p.mentioned(func(m *mention) bool { return m.sort == "" })
	for _, proper := range []bool{true, false} {
		fresh := slices.DeleteFunc(slices.Clone(open), func(m *mention) bool { return r.sorts[nameKey(m.name)].chances != nil || isProper(m.name) != proper })
		questions := each(fresh, func(m *mention) question { return ask("name", m.name) })
		if !proper {
			a, questions = r.about("sorts", nil), each(fresh, func(m *mention) question {
				return ask("sort", prompt.Data{"Name": m.name, "Around": around(p.naming(m.name)[0].text, m.name)})
			})
		}
		verdicts, err := a.label(ctx, questions, "person", "creature", string(faction), string(site), string(item), string(fixture), string(nothing))
		if err != nil {
			return err
		}
		for i, v := range verdicts {
			chances := map[sort]float64{being: v.of("person") + v.of("creature")}
			for _, s := range []sort{faction, site, item, fixture, nothing} {
				chances[s] = v.of(string(s))
			}
			// Scenery that has a name of its own is a landmark.
			if proper {
				chances[site], chances[fixture] = chances[site]+chances[fixture], 0
			}
			r.sorts[nameKey(fresh[i].name)] = naming{chances, map[*passage]sort{}}
		}
	}
	for _, m := range open {
		n := r.sorts[nameKey(m.name)]
		n.listed[p] = map[string]sort{"present": being, "people": being, "places": site, "items": item}[listed[m]]
		m.sort = n.sort(isProper(m.name))
	}
	return nil
}

// standsFor returns the mention that a name is only a second name of, or nil: "Sheriff Willowmane" for "Sheriff",
// and "bandits" for "Night Blade bandits".
func (r *Reading) standsFor(m *mention) *mention {
	block, hasBlock := r.Bestiary.Find(m.name)
	for _, other := range m.in.mentions {
		otherBlock, otherHasBlock := r.Bestiary.Find(other.name)
		switch longer, shorter := within(m.name, other.name), within(other.name, m.name); {
		case other == m || other.sort != m.sort:
		case hasBlock && otherHasBlock && block.Name == otherBlock.Name:
			return other
		case hasBlock && otherHasBlock:
			// "bandit" in "bandit captain" is no second kind.
			if longer && len(numbersBefore(m)) == 0 && !slices.Contains(m.in.section.Stressed, m.name) || longer && occurrences(m.in, m.name) <= occurrences(m.in, other.name) {
				return other
			}
		case shorter && otherHasBlock && !isProper(lastWord(m.name)), longer && (!hasBlock || isProper(lastWord(other.name))):
			return other
		}
	}
	return nil
}

// findPresent tells what is in the scene from what is only spoken of. Whoever has a name of their own and was not
// listed is not here: asked outright, a small model finds everyone present.
func (r *Reading) findPresent(ctx context.Context, a asker, p *passage) error {
	var questions []question
	var answers []*float64
	put := func(answer *float64, name string, m *mention) {
		questions, answers = append(questions, ask(name, m.name)), append(answers, answer)
	}
	for _, m := range p.mentions {
		switch {
		case p.kind != scene:
		case m.present():
			if _, fights := r.Bestiary.Find(m.name); fights && len(numbersBefore(m)) == 0 && !slices.Contains(p.section.Stressed, m.name) {
				put(&m.here, "here", m)
			} else if !fights && !isProper(m.name) && r.sorts[nameKey(m.name)].chances[being] < believed {
				m.here = 0
			}
		case m.sort == site:
			if !within(m.name, p.setting) && r.placeNamed(m.name) == nil && !r.headings[nameKey(m.name)] {
				put(&m.here, "inside", m)
			}
		case len(withRole(p.naming(m.name), told)) == len(p.naming(m.name)):
		case m.sort == item && len(withRole(p.naming(m.name), barrier)) == len(p.naming(m.name)):
			// What would open a lock does not lie beside it.
		case m.sort == fixture || m.sort == item && slices.ContainsFunc(p.naming(m.name), func(l *line) bool { return l.role == seen || l.role == found }):
			m.here = 1
		case m.sort == item || r.isKind(m) && (slices.Contains(p.section.Stressed, m.name) || len(numbersBefore(m)) > 0):
			put(&m.here, "here", m)
		}
	}
	chances, err := a.confirm(ctx, questions...)
	for i, chance := range chances {
		*answers[i] = chance
	}
	// A scene is inside a place that it shows, or surely is.
	for _, m := range p.mentioned(func(m *mention) bool { return m.sort == site && m.here < sure }) {
		if !slices.ContainsFunc(p.naming(m.name), func(l *line) bool { return l.boxed }) {
			m.here = 0
		}
	}
	return err
}

// findSynonyms joins an item's own name to what it is: Nightculler is the +1 shortsword.
func (r *Reading) findSynonyms(ctx context.Context, a asker, p *passage) error {
	items := p.mentioned(func(m *mention) bool { return m.sort == item && m.present() })
	for _, m := range items {
		beside := slices.DeleteFunc(slices.Clone(items), func(k *mention) bool {
			return !isProper(m.name) || isProper(k.name) || !p.naming(m.name)[0].names(k.name)
		})
		chances, err := a.confirm(ctx, each(beside, func(k *mention) question { return ask("is", []string{m.name, k.name}) })...)
		if err != nil {
			return err
		}
		m.kind = likeliest(beside, chances)
		p.mentions = p.mentioned(func(other *mention) bool { return other != m.kind })
	}
	return nil
}

// findHolders asks who carries each item of a scene that is named beside someone.
func (r *Reading) findHolders(ctx context.Context, a asker, p *passage) error {
	for _, m := range p.mentioned(func(m *mention) bool { return m.sort == item && m.present() }) {
		lines := p.naming(m.name)
		holders := slices.DeleteFunc(p.beingsHere(), func(being *mention) bool { return !lines[0].names(being.name) })
		chances, err := a.confirm(ctx, each(holders, func(h *mention) question { return ask("holds", []string{h.name, m.name}) })...)
		if err != nil {
			return err
		}
		m.holder = likeliest(holders, chances)
	}
	return nil
}

// likeliest returns the mention with the best chance, if that is more than even.
func likeliest(mentions []*mention, chances []float64) *mention {
	if len(chances) == 0 || slices.Max(chances) <= 0.5 {
		return nil
	}
	return mentions[slices.Index(chances, slices.Max(chances))]
}
