package engine

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/module"
	"talekeep/engine/pack"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/world"
)

// laidFile is stored with the world's other files. It holds a laid.
const laidFile = "module/laid.json"

// laid is the last pack that a world was given of its module. Against it, what has been played or edited shows.
type laid struct {
	Entities []*world.Entity   `json:"entities"`
	IDs      map[string]string `json:"ids"`
	// Reading identifies the text, the part and the model, and Steps counts how far they had come.
	Reading string `json:"reading"`
	Steps   int    `json:"steps"`
	Opening string `json:"opening"`
}

func (g *Game) lastLaid() (last laid, err error) {
	last.IDs = map[string]string{}
	data, err := g.db.Image(laidFile)
	if errors.Is(err, sql.ErrNoRows) {
		return last, nil
	} else if err != nil {
		return last, err
	}
	return last, json.Unmarshal(data, &last)
}

// lay gives the world what has been read of its module, and returns its state. The caller holds Game.writing.
func (g *Game) lay() (world.State, error) {
	s, err := g.snapshot()
	steps, _ := g.reading.Progress()
	if err != nil || steps == g.laid {
		return s.state, err
	}
	last, err := g.lastLaid()
	if err != nil {
		return nil, err
	}
	// Half of another reading would take away what the last one gave.
	reading := g.chosen.text + g.chosen.Part + g.model.Info().ID
	if !g.reading.Done() && last.Reading != "" && (last.Reading != reading || last.Steps >= steps) {
		return s.state, nil
	}
	state := s.state.Clone()
	p, err := g.layPack(state, &s.settings, &last)
	if err != nil {
		return nil, err
	}
	if s.Turn < 0 && s.settings.Opening == last.Opening {
		s.settings.Opening, s.settings.OpeningLang, last.Opening = p.Opening, p.Language, p.Opening
		if g.chosen.Part != "" {
			s.settings.Title = cmp.Or(p.Name, s.settings.Title)
		}
	}
	chosen := g.chosen.Module
	if chosen.Warnings = p.Warnings; g.reading.Done() {
		chosen.Read = g.chosen.text
	}
	s.settings.Module, last.Entities, last.Reading, last.Steps = &chosen, p.Entities, reading, steps
	if p.Images[laidFile], err = json.Marshal(last); err != nil {
		return nil, err
	}
	if err := g.db.Extend(store.Edit{Diff: world.Between(s.state, state), Images: p.Images}, s.settings); err != nil {
		return nil, err
	}
	g.laid = steps
	g.report(ModuleProgress{Changed: true})
	return state, nil
}

// layPack builds the pack for a world, and lays it into its state.
func (g *Game) layPack(state world.State, settings *turn.Settings, last *laid) (*pack.Pack, error) {
	system, err := action.NewSystem(settings.Ruleset, settings.Bands)
	if err != nil {
		return nil, err
	}
	// The place that a world without a map begins in becomes the book's first scene.
	if first := state[startID]; last.Reading == "" && first != nil && first.Description == "" && first.Name == startName(settings.Lang) {
		last.IDs[module.StartKey], first.Name = startID, ""
	}
	own := maps.Clone(state)
	for _, e := range last.Entities {
		delete(own, e.ID)
	}
	p := g.reading.Pack(module.Table{Own: own, IDs: last.IDs, Alone: g.chosen.Alone})
	for _, e := range p.Entities {
		action.Complete(system, e)
	}
	joins := state[p.Start] == nil
	if err := module.Lay(state, last.Entities, p.Entities); err != nil {
		return nil, err
	}
	if here, start := state.Here(), state[p.Start]; joins && start != nil {
		here.Exits = append(slices.Clip(here.Exits), world.Exit{To: start.ID})
		start.Exits = append(slices.Clip(start.Exits), world.Exit{To: here.ID})
		p.Opening = cmp.Or(last.Opening, settings.Opening)
	}
	settings.Uncharted = false
	return p, nil
}

// keepChoice stores which book is played, and nothing of it.
func (g *Game) keepChoice(c choice) error {
	s, err := g.snapshot()
	if err != nil {
		return err
	}
	s.settings.Module = &c.Module
	return g.db.Extend(store.Edit{}, s.settings)
}
