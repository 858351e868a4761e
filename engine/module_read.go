package engine

import (
	"context"
	"errors"
	"path/filepath"
	"sync/atomic"

	"talekeep/engine/module"
	"talekeep/engine/trace"
	"talekeep/engine/turn"
	"talekeep/engine/world"
	"talekeep/inference"
)

// ErrNoAdventure reports a module that is a rulebook, a novel or the like. Its message offers the book's parts.
var ErrNoAdventure = module.ErrNoAdventure

// preparer is what a Game keeps while its module is being read. The reading belongs to the background work while that
// runs, and otherwise to whoever holds Game.writing.
type preparer struct {
	reading *module.Reading
	chosen  choice
	model   inference.Model
	// laid is how many of its steps the world has been given.
	laid  int
	watch atomic.Pointer[func(ModuleProgress)]
}

// ModuleProgress reports one step of preparing.
type ModuleProgress struct {
	Done, Total int
	// Waiting is set if the player is waiting for it, and Changed if it has added to the world.
	Waiting, Changed bool
	// Stopped is set when reading ends, or gives way.
	Stopped bool
	// Calls hold secrets.
	Calls []*trace.Call
}

// WatchModule has the steps of preparing reported, also from the background.
func (g *Game) WatchModule(report func(ModuleProgress)) { g.watch.Store(&report) }

func (g *Game) report(p ModuleProgress) {
	if report := g.watch.Load(); report != nil && g.reading != nil {
		p.Done, p.Total = g.reading.Progress()
		(*report)(p)
	}
}

// Prepared is what a world's module has become.
type Prepared struct {
	Places   int      `json:"places"`
	People   int      `json:"people"`
	Items    int      `json:"items"`
	Clues    int      `json:"clues"`
	Endings  int      `json:"endings"`
	Warnings []string `json:"warnings"`
}

// ModuleInfo says how a world stands with its module. Its warnings and the titles of its parts may be spoilers.
type ModuleInfo struct {
	// Book is empty if the world has no module.
	Book string `json:"book"`
	Part string `json:"part"`
	// Ready is set once it has been read to its end.
	Ready bool   `json:"ready"`
	Parts []Part `json:"parts"`
	Prepared
}

// Module describes the world's module.
func (g *Game) Module() (ModuleInfo, error) {
	s, err := g.snapshot()
	if err != nil {
		return ModuleInfo{}, err
	}
	c, err := g.choiceOf(s.settings, true)
	if err != nil {
		return ModuleInfo{}, err
	}
	count := func(kind world.Kind) int {
		return len(s.state.Among(func(e *world.Entity) bool {
			return e.Kind == kind && !e.InParty() && (s.state[e.Location] == nil || !s.state[e.Location].InParty())
		}))
	}
	book, err := g.wholeBook(c.Book)
	return ModuleInfo{
		Book: c.Book, Part: c.Part, Ready: c.text != "" && !c.due(), Parts: book.Contents(),
		Prepared: Prepared{count(world.Location), count(world.Character), count(world.Item), count(world.Clue), count(world.Ending), list(c.Warnings)},
	}, err
}

// ChoosePart makes another part of the module the one that is played. It is read at the next action.
func (g *Game) ChoosePart(part string) error {
	g.writing.Lock()
	defer g.writing.Unlock()
	_, c, err := g.anyChoice()
	if err != nil || c.Part == part {
		return err
	}
	c.Part, c.Read = part, ""
	if _, err := g.adventure(c); err != nil {
		return err
	}
	g.stopBackground()
	defer g.prepareAgain()
	return g.keepChoice(c)
}

// anyChoice returns a world that can be changed, and its module, whether or not it has a map of its own.
func (g *Game) anyChoice() (s snapshot, c choice, err error) {
	if s, err = g.writable(); err != nil {
		return s, c, err
	}
	if c, err = g.choiceOf(s.settings, true); err == nil && c.text == "" {
		err = fail(ErrInvalid, "the world %q has no module: import an adventure book first", g.name)
	}
	return s, c, err
}

// PrepareModule reads the world's module to its end. What has been played or edited stands, and what a cancelled call
// has read is not read again. A module that is ready is gone over once more, for the passages that were left out.
func (g *Game) PrepareModule(ctx context.Context) (Prepared, error) {
	g.writing.Lock()
	defer g.writing.Unlock()
	s, c, err := g.anyChoice()
	if err != nil {
		return Prepared{}, err
	}
	if err := g.catchUp(ctx); err != nil {
		return Prepared{}, err
	}
	defer g.prepareAgain()
	c.Read, g.reading = "", nil
	if err := g.readUntil(ctx, s, c, func(world.State) bool { return false }); err != nil {
		return Prepared{}, err
	}
	info, err := g.Module()
	return info.Prepared, err
}

// readFor reads as much of the module as an action needs: the first scene, and whatever the action reaches for.
func (g *Game) readFor(ctx context.Context, action string) error {
	s, err := g.writable()
	if err != nil {
		return err
	}
	return g.readDue(ctx, s, func(state world.State) bool { return s.Turn < 0 || !turn.Seeks(state, action) })
}

// readForParty reads all of the module, as a party plans with its whole plot.
func (g *Game) readForParty(ctx context.Context, s snapshot, noModel bool) (snapshot, error) {
	if noModel {
		if c, err := g.choiceOf(s.settings, false); err == nil && c.due() {
			g.notifyOnce("module", "the module has not been read to its end, which takes a model: the party plays what there is")
		}
		return s, nil
	}
	if err := g.readDue(ctx, s, func(world.State) bool { return false }); err != nil {
		return s, err
	}
	return g.snapshot()
}

// readDue reads on, if there is a module to read. A story that has more to it than a book without an adventure goes on without it.
func (g *Game) readDue(ctx context.Context, s snapshot, enough func(world.State) bool) error {
	c, err := g.choiceOf(s.settings, false)
	if err != nil || !c.due() {
		return err
	}
	if err = g.readUntil(ctx, s, c, enough); errors.Is(err, ErrInvalid) && (s.Turn >= 0 || s.settings.Opening != "") {
		g.engine.notify(err.Error())
		c.Read, c.Warnings = c.text, []string{err.Error()}
		return g.keepChoice(c)
	}
	return err
}

// readUntil reads while the player waits, and gives the world each new place. The caller holds Game.writing.
func (g *Game) readUntil(ctx context.Context, s snapshot, c choice, enough func(world.State) bool) error {
	defer g.report(ModuleProgress{Waiting: true, Stopped: true})
	if err := g.openReading(ctx, s, c); err != nil {
		return err
	}
	for places := 0; ; {
		if now := g.reading.Places(); g.reading.Done() || worthLaying(places, now) {
			state, err := g.lay()
			if places = now; err != nil || g.reading.Done() || enough(state) {
				return err
			}
		}
		if err := g.readStep(ctx, true); err != nil {
			return err
		}
	}
}

// worthLaying reports enough new places to build the pack again. Past 8, several are laid at a time, which keeps the cost
// of a long book in step with its length.
func worthLaying(laid, read int) bool { return read > laid+laid/8 }

// openReading starts on a book, or goes on with it. What the model has answered before is taken up at once.
func (g *Game) openReading(ctx context.Context, s snapshot, c choice) error {
	table, err := g.engine.seat(ctx, s)
	if err != nil {
		return err
	}
	same := g.reading != nil && g.chosen.text == c.text && g.chosen.Part == c.Part && g.model.Info().ID == table.Model.Info().ID
	if g.model = table.Model; same {
		return nil
	}
	book, err := g.adventure(c)
	if err != nil {
		return err
	}
	bestiary, err := g.bestiary()
	if err != nil {
		return err
	}
	g.chosen, g.laid = c, 0
	g.reading, err = module.NewReading(book, module.Options{
		Ruleset: s.settings.Ruleset, Bestiary: bestiary, Vouched: c.Part != "",
		Answers: filepath.Join(g.engine.dir, "cache", "modules"), Anchors: g.anchorsFor(table),
	})
	if err == nil {
		err = g.reading.Recall(ctx, g.model, func(calls []*trace.Call) { g.report(ModuleProgress{Calls: calls}) })
	}
	return refusal(err)
}

func refusal(err error) error {
	if errors.Is(err, ErrNoAdventure) {
		return invalid(err)
	}
	return err
}

func (g *Game) readStep(ctx context.Context, waiting bool) error {
	g.report(ModuleProgress{Waiting: waiting})
	calls, err := g.reading.Step(ctx, g.model)
	g.report(ModuleProgress{Waiting: waiting, Calls: calls})
	return refusal(err)
}

// readOn reads the module while the player reads, until idle ends. A model that is loading goes on until ctx ends.
func (g *Game) readOn(ctx, idle context.Context) error {
	s, err := g.snapshot()
	if err != nil || s.Archived {
		return err
	}
	c, err := g.choiceOf(s.settings, false)
	if err != nil || !c.due() {
		return err
	}
	defer g.report(ModuleProgress{Stopped: true})
	err = g.openReading(ctx, s, c)
	for places := 0; err == nil; {
		// Whoever holds the world may be waiting for this work to end. The next action lays what is left.
		if now := g.reading.Places(); (g.reading.Done() || worthLaying(places, now)) && g.writing.TryLock() {
			_, err = g.lay()
			g.writing.Unlock()
			places = now
		}
		if err != nil || g.reading.Done() {
			break
		}
		if err = g.readStep(idle, false); err == nil {
			// This renews the next turn's anchors, which a passage after a passage would push out.
			err = g.prepare(ctx, idle)
		}
	}
	if errors.Is(err, ErrInvalid) {
		return nil // The next action meets the same refusal, and reports it.
	}
	return err
}
