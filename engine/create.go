package engine

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/card"
	"talekeep/engine/pack"
	"talekeep/engine/store"
	"talekeep/engine/turn"
	"talekeep/engine/world"
)

// NewWorld says what a world is made from. Without a pack or a module it is the ruleset's built-in adventure.
type NewWorld struct {
	// Pack is a path or the name of a built-in adventure.
	Pack, Ruleset, Lang, Preset string
	// Module is a path; Card is a path or the name of a card in the library.
	Module, Card, Encoding string
	Seed                   *uint64
	// Player is a ready character of the pack, or the name of a new one.
	Player string
	// Profession, an occupation or a class, rolls a new character of that Level.
	Profession string
	Level      int
	// Profile and Save choose among those of a campaign.
	Profile, Save string
}

// Create makes a world. It needs no model, and a failure leaves nothing behind.
func (e *Engine) Create(ctx context.Context, name string, o NewWorld) (warnings []string, err error) {
	source, err := loadPack(o)
	if err != nil {
		return nil, invalid(err)
	}
	settings, err := settingsFor(name, source, o)
	if err != nil {
		return nil, invalid(err)
	}
	warnings = append([]string{}, source.Warnings...)
	if settings.Ruleset != source.Ruleset && source.Ruleset != "" {
		warnings = append(warnings, "the adventure was written for "+source.Ruleset+"; what its sheets lack for "+settings.Ruleset+" is filled in")
	}
	state, err := stateFor(source, &settings, o)
	if err != nil {
		return nil, invalid(err)
	}
	settings.Opening = card.Expand(settings.Opening, "", state.Player().Name)
	err = e.install(name, func(path string) error {
		db, err := store.Create(path, settings)
		if err != nil {
			return err
		}
		err = db.Edit(0, store.Edit{Diff: world.Between(nil, state), Images: source.Images})
		return errors.Join(err, db.Close())
	})
	return warnings, err
}

// install has build write a world's file aside, and gives it its name only when it is whole.
func (e *Engine) install(name string, build func(path string) error) error {
	path, err := e.worldPath(name)
	if err != nil {
		return err
	}
	taken := func() error {
		if _, err := os.Stat(path); err == nil {
			return fail(ErrConflict, "a world named %q already exists", name)
		}
		return nil
	}
	if err := errors.Join(taken(), os.MkdirAll(e.worldsDir(), 0o755)); err != nil {
		return err
	}
	aside, err := os.MkdirTemp(e.worldsDir(), ".new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(aside)
	draft := filepath.Join(aside, "world"+worldSuffix)
	if err := build(draft); err != nil {
		return err
	}
	if err := taken(); err != nil {
		return err
	}
	if err := removeWorld(path); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func loadPack(o NewWorld) (*pack.Pack, error) {
	options := pack.Options{Profile: o.Profile, Save: o.Save, Encoding: o.Encoding}
	if o.Profession == "" {
		options.Player = o.Player
	}
	if o.Pack == "" && o.Module != "" {
		return &pack.Pack{}, nil
	}
	var names []string
	for _, info := range pack.Builtins() {
		if strings.EqualFold(o.Pack, info.Name) || o.Pack == "" && info.Ruleset == cmp.Or(o.Ruleset, action.Freeform) {
			return pack.Builtin(info.Name, options)
		}
		names = append(names, info.Name)
	}
	if o.Pack == "" {
		_, err := action.NewSystem(o.Ruleset, action.Bands{})
		return nil, err
	}
	if _, err := os.Stat(o.Pack); err != nil {
		return nil, fail(ErrNotFound, "there is no pack at %q, and the built-in ones are %s", o.Pack, strings.Join(names, ", "))
	}
	return pack.Load(o.Pack, options)
}

func settingsFor(name string, source *pack.Pack, o NewWorld) (turn.Settings, error) {
	s := turn.DefaultSettings()
	languages := []string{"en", "ru", "zh"}
	if slices.Contains(languages, source.Language) {
		s.Lang = source.Language
	}
	s.Title, s.Premise, s.Style = cmp.Or(source.Name, name), source.Description, source.Style
	s.Opening, s.OpeningLang = source.Opening, source.Language
	s.Ruleset, s.Lang = cmp.Or(o.Ruleset, source.Ruleset, s.Ruleset), cmp.Or(o.Lang, s.Lang)
	s.Preset, s.Seed = cmp.Or(o.Preset, turn.Keeper), rand.Uint64()
	if o.Preset == "" && s.Ruleset == action.Freeform {
		s.Preset = turn.Storyteller
	}
	if o.Seed != nil {
		s.Seed = *o.Seed
	}
	s.Uncharted = !slices.ContainsFunc(source.Entities, func(e *world.Entity) bool { return len(e.Exits) > 0 })
	if !slices.Contains(languages, s.Lang) {
		return s, errors.New("the language must be en, ru or zh, not " + s.Lang)
	}
	return s, turn.CheckPreset(s.Preset)
}

// stateFor completes a pack's entities into a world that can be played: a place, a player, whole sheets.
func stateFor(source *pack.Pack, settings *turn.Settings, o NewWorld) (world.State, error) {
	system, err := action.NewSystem(settings.Ruleset, settings.Bands)
	if err != nil {
		return nil, err
	}
	state := world.NewState(source.Entities...)
	start := state[source.Start]
	if start == nil {
		start = &world.Entity{ID: state.NewID("start"), Name: inLanguage(settings.Lang, "The Beginning", "Начало пути", "起点"), Kind: world.Location}
		state[start.ID] = start
	}
	start.Tag(world.Visited, true)
	if state.Player() == nil || o.Profession != "" {
		settings.Newcomer = state.Player() != nil
		if err := rollPlayer(state, *settings, o); err != nil {
			return nil, err
		}
	}
	state.Player().Location = start.ID
	for _, e := range state {
		action.Complete(system, e)
	}
	return state, state.Validate()
}

func inLanguage(lang, en, ru, zh string) string {
	return cmp.Or(map[string]string{"ru": ru, "zh": zh}[lang], en)
}
