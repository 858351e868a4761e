package engine

import (
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/rules"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/rules/d20"
	"talekeep/engine/store"
	"talekeep/engine/vault"
	"talekeep/engine/world"
)

// IndexCard is what an author can write of a person, place, thing, style or profile.
type IndexCard = action.IndexCard

// Studio is the author's view of a world, secrets included.
type Studio struct {
	Version int64       `json:"version"`
	Cards   []IndexCard `json:"cards"`
	// Pictures names the portrait or background of each card that has one.
	Pictures map[string]string `json:"pictures"`
	// Style is the tone that the world came with. It holds while no style is on.
	Style string `json:"style"`
	// Skills are the names that the ruleset can roll.
	Skills []string `json:"skills"`
	// Amendments are the edits that can be undone, newest first.
	Amendments []Amendment `json:"amendments"`
	// Undone are those that can be redone, the last to be undone first.
	Undone []Amendment `json:"undone"`
}

// Amendment is one edit in the studio.
type Amendment struct {
	ID      int64  `json:"id"`
	Turn    int    `json:"turn"`
	Verb    string `json:"verb" enum:"create,change,on,off,delete,profile"`
	Subject string `json:"subject"`
}

// Studio returns the author's view.
func (g *Game) Studio() (*Studio, error) {
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	studio := &Studio{
		Version: s.Version, Cards: action.IndexCards(s.state), Style: s.settings.Style,
		Pictures: map[string]string{}, Skills: []string{}, Amendments: []Amendment{}, Undone: []Amendment{},
	}
	for _, card := range studio.Cards {
		for _, key := range []string{world.PropBackground, world.PropPortrait} {
			if image := s.state[card.ID].Props[key]; image != "" {
				studio.Pictures[card.ID] = image
			}
		}
	}
	for _, skill := range map[string][]rules.Skill{action.CoC7: coc7.Skills(), action.D20: d20.Skills()}[s.settings.Ruleset] {
		studio.Skills = append(studio.Skills, skill.Name)
	}
	for undone, listed := range map[bool]*[]Amendment{false: &studio.Amendments, true: &studio.Undone} {
		amendments, err := g.db.Amendments(undone)
		if err != nil {
			return nil, err
		}
		for _, r := range amendments {
			*listed = append(*listed, Amendment{r.ID, r.Turn, r.Verb, r.Subject})
		}
	}
	return studio, nil
}

// WriteCard creates or changes a card in the given version of the world, and returns its id.
func (g *Game) WriteCard(version int64, card IndexCard) (id string, err error) {
	err = g.amend(version, func(d *action.Draft) (string, string, error) {
		was := d.State[card.ID]
		if id, err = d.Write(card, version); err != nil {
			return "", "", err
		}
		is, verb := d.State[id], "change"
		switch {
		case was == nil:
			verb = "create"
		case is.Off && !was.Off:
			verb = "off"
		case was.Off && !is.Off:
			verb = "on"
		}
		return verb, id, nil
	})
	return id, err
}

// DeleteCard removes a card from the given version of the world.
func (g *Game) DeleteCard(version int64, id string) error {
	return g.amend(version, func(d *action.Draft) (string, string, error) { return "delete", id, d.Erase(id) })
}

// UseProfile switches the cards of the given version of the world on and off as a profile says.
func (g *Game) UseProfile(version int64, id string) error {
	return g.amend(version, func(d *action.Draft) (string, string, error) { return "profile", id, d.UseProfile(id) })
}

// amend stores an edit as an amendment. One that changes nothing leaves even the version alone.
func (g *Game) amend(version int64, edit func(*action.Draft) (verb, id string, err error)) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, draft, err := g.authorsDraft(version)
	if err != nil {
		return err
	}
	verb, id, err := edit(draft)
	if err != nil {
		return invalid(err)
	}
	diff, subject := world.Between(s.state, draft.State), draft.State[id]
	if len(diff) == 0 {
		return nil
	}
	if subject == nil {
		subject = s.state[id]
	}
	return classify(g.db.Amend(version, store.Amendment{Turn: s.Turn, Verb: verb, Subject: subject.Name, Diff: diff}))
}

// UndoAmendment takes back one edit, unless a later edit or turn has built on it.
func (g *Game) UndoAmendment(version, id int64) error { return g.setUndone(version, id, true) }

// RedoAmendment makes an undone edit again, unless what it changes has changed since.
func (g *Game) RedoAmendment(version, id int64) error { return g.setUndone(version, id, false) }

func (g *Game) setUndone(version, id int64, undone bool) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, draft, err := g.authorsDraft(version)
	if err != nil {
		return err
	}
	amendments, err := g.db.Amendments(!undone)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(amendments, func(r store.Amendment) bool { return r.ID == id })
	if i < 0 {
		return fail(ErrNotFound, "there is no edit %d to undo or redo", id)
	}
	diff := amendments[i].Diff
	if !undone {
		diff = diff.Reverse()
	}
	if err := draft.TakeBack(diff); err != nil {
		return vault.Mark(ErrConflict, err)
	}
	return classify(g.db.SetUndone(version, id, undone, world.Between(s.state, draft.State)))
}

func (g *Game) authorsDraft(version int64) (snapshot, *action.Draft, error) {
	s, err := g.writable()
	if err != nil {
		return s, nil, err
	}
	if s.Version != version {
		return s, nil, classify(store.ErrStale)
	}
	system, err := action.NewSystem(s.settings.Ruleset, s.settings.Bands)
	return s, &action.Draft{State: s.state.Clone(), System: system, Lang: s.settings.Lang}, err
}
