package briefing

import (
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/locale"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// Budgets of a glance, in tokens.
const (
	glanceLast = 70
	// glanceListed is more than MaxListed, as whatever a player can name must be there.
	glanceListed = 30
)

// Glance is the scene in few words, for the stages that read and rule: the actor's view, and the end of what was
// last told. It depends on nothing that the player is about to type. Its own words are English, as their answers are.
func (p *Prompts) Glance(callable []*world.Entity) string {
	return p.Calls.Render("glance", p.glance(callable))
}

func (p *Prompts) glance(callable []*world.Entity) prompt.Data {
	last := ""
	if len(p.History) > 0 {
		for _, sentence := range slices.Backward(prompt.Sentences(p.History[len(p.History)-1].Narration)) {
			if last != "" && p.Meter.Tokens(sentence+last) > glanceLast {
				break
			}
			last = sentence + last
		}
	}
	last = p.Clip(strings.TrimSpace(last), 2*glanceLast)
	view := p.Draft.View(p.Actor)
	labels := func(group ...[]world.Seen) (names []string) {
		for _, seen := range slices.Concat(group...) {
			seen.Marks = slices.DeleteFunc(seen.Marks, func(mark string) bool { return mark == world.Equipped })
			if seen.Closed {
				seen.Marks = append(seen.Marks, "shut")
			}
			if seen.Role != "" && seen.Kind == world.Character {
				seen.Marks = slices.Insert(seen.Marks, 0, p.Clip(seen.Role, 12))
			}
			names = append(names, prompt.Line(seen.Label(locale.English)))
		}
		return names[:min(len(names), glanceListed)]
	}
	places, signs := slices.Concat(view.Ways, view.Beyond), p.Signs()
	for i, place := range places {
		places[i].Marks = slices.Concat(place.Marks, signs[place.ID])
	}
	var spells []string
	for _, spell := range p.Draft.Spells(p.Actor) {
		spells = append(spells, prompt.Line(spell.Name))
	}
	var powers []string
	for _, power := range p.Draft.Known(p.Actor, action.Power) {
		powers = append(powers, prompt.Line(power.Name))
	}
	// What the reader's prompt does not name is listed only where it can be done.
	var also []string
	for _, thing := range slices.Concat(view.Carried, view.Things) {
		for _, verb := range []world.Verb{action.Reload, action.Study} {
			if p.Draft.Legal(p.Actor, action.Step{Verb: verb, Target: thing.ID, Clue: action.NoClue}) == nil {
				also = append(also, string(verb)+"("+prompt.Line(thing.Name)+")")
			}
		}
	}
	if p.Draft.Legal(p.Actor, action.Step{Verb: action.Recover}) == nil {
		also = append(also, string(action.Recover)+"()")
	}
	return prompt.Data{
		"Role": p.Clip(view.Self.Role, 12), "Last": last, "Place": prompt.Line(view.Place.Name),
		"People": labels(view.People), "Callable": Listed(world.Names(callable)), "Things": labels(view.Things), "Wares": labels(view.Wares()),
		"Carried": labels(view.Carried), "Spells": spells, "Powers": powers, "Also": also, "Ways": labels(places),
	}
}

// Signs returns, by id, what else a player may call each known place by: whether it lies back or onward, the author's words
// for the way, and who is to be found there.
func (p *Prompts) Signs() map[string][]string {
	const mostResidents = 2
	signs, back, residents := map[string][]string{}, p.Draft.CameFrom(), map[string]int{}
	for _, exit := range p.Here().Exits {
		if to := p.Draft.State[exit.To]; back != nil && to == back {
			signs[to.ID] = []string{"back"}
		} else if back != nil && to != nil && !p.Actor.HasBeen(to) {
			signs[to.ID] = []string{"onward"}
		}
		if exit.Description != "" {
			signs[exit.To] = append(signs[exit.To], p.Clip(exit.Description, 12))
		}
	}
	for _, e := range p.Draft.State.OfKind(world.Character) {
		place := p.Draft.State[e.Location]
		if place != nil && p.Actor.HasBeen(place) && !e.Has(world.Hidden) && !e.Has(world.Hostile) && !p.Draft.Fallen(e) && residents[place.ID] < mostResidents {
			signs[place.ID] = append(signs[place.ID], prompt.Line(e.Name)+" is there")
			residents[place.ID]++
		}
	}
	return signs
}

// Hearsay returns a sentence of the opening for each way to a place that has only a name, as a book may leave its village.
func (p *Prompts) Hearsay() (told []string) {
	for _, exit := range p.Here().Exits {
		to := p.Draft.State[exit.To]
		if to == nil || to.Description != "" || to.Has(world.Hidden) {
			continue
		}
		sentences := prompt.Passages(p.Settings.Opening)
		if at := slices.IndexFunc(sentences, func(text string) bool { return world.Says(text, to.Name) }); at >= 0 {
			told = append(told, p.Clip(prompt.Line(sentences[at]), DescriptionBudget))
		}
	}
	return told
}
