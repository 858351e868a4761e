package starter_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/action"
	"talekeep/engine/dice"
	"talekeep/engine/pack"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

const minutesPerTurn = 10

// move is a player's sentence once it has been understood.
type move struct {
	verb         world.Verb
	item, target string
}

// game plays moves through the real commands. It stands in for the turn: one triggered clue, then what unfolds.
type game struct {
	*action.Draft
	// lucky passes every check and wins every fight; otherwise all of them are lost.
	lucky bool
}

func newGame(t *testing.T, p *pack.Pack, lucky bool) game {
	t.Helper()
	system, err := action.NewSystem(p.Ruleset, action.DefaultBands())
	require.NoError(t, err)
	s := world.NewState(p.Entities...).Clone()
	for _, e := range s {
		action.Complete(system, e)
	}
	return game{&action.Draft{State: s, System: system, Dice: &dice.Source{Seed: 1}, Lang: "en"}, lucky}
}

func (g game) fork() game {
	return game{&action.Draft{State: g.State.Clone(), System: g.System, Dice: &dice.Source{Seed: 1}, Lang: g.Lang}, g.lucky}
}

func (g game) play(m move) (err error) {
	item, target := g.State[m.item], g.State[m.target]
	switch m.verb {
	case world.Go:
		if len(g.Enemies()) > 0 && target != g.CameFrom() {
			return fmt.Errorf("%s is in the way", g.Enemies()[0].Name)
		}
		err = g.Go(target)
	case world.Take:
		err = g.Take(target, g.lucky)
	case world.Give:
		err = g.Give(item, target)
	case world.Drop:
		err = g.Drop(item)
	case world.Open:
		err = g.Open(target, g.lucky)
	case world.Attack:
		if g.lucky {
			g.Overcome(target)
		}
	}
	if err != nil {
		return err
	}
	for _, clue := range g.Awaiting() {
		if t := clue.Trigger; t.On == m.verb && (t.Source == "" || t.Source == m.target) && (t.Item == "" || t.Item == m.item) {
			if t.Check == "" || g.lucky {
				err = g.Reveal(clue)
			}
			break
		}
	}
	g.Tick(minutesPerTurn)
	g.Unfold()
	return err
}

// moves lists what could change the plot. With careless, the player also gives and drops anything.
func (g game) moves(careless bool) []move {
	var moves []move
	scene, player := g.State.Scene(), g.State.Player()
	for _, clue := range g.Awaiting() {
		if t := clue.Trigger; t.Item == "" || g.Holds(g.State[t.Item]) == nil {
			moves = append(moves, move{t.On, t.Item, t.Source})
		}
	}
	for _, thing := range scene.Things {
		if thing.Has(world.Closed) {
			moves = append(moves, move{verb: world.Open, target: thing.ID})
		} else if thing.Kind == world.Item {
			moves = append(moves, move{verb: world.Take, target: thing.ID})
		}
	}
	for _, person := range scene.People {
		if person.Has(world.Hostile) {
			moves = append(moves, move{verb: world.Attack, target: person.ID})
		}
		for _, item := range g.State.In(player) {
			if careless || g.awaited(person, item) {
				moves = append(moves, move{world.Give, item.ID, person.ID})
			}
		}
		for _, item := range g.State.In(person) {
			moves = append(moves, move{verb: world.Take, target: item.ID})
		}
	}
	for _, item := range g.State.In(player) {
		if careless || g.awaited(scene.Place, item) {
			moves = append(moves, move{verb: world.Drop, item: item.ID})
		}
	}
	for _, way := range scene.Ways {
		moves = append(moves, move{verb: world.Go, target: way.ID})
	}
	return moves
}

// awaited reports whether some clue waits for the holder to have the item.
func (g game) awaited(holder, item *world.Entity) bool {
	condition := world.Condition("holds:" + holder.ID + ":" + item.ID)
	for _, e := range g.State {
		if e.Trigger != nil && slices.Contains(e.Trigger.Requires, condition) {
			return true
		}
	}
	return false
}

// wander plays seeded random moves until the story ends, with the clock stopped unless timed.
func (g game) wander(random *rand.Rand, turns int, careless, timed bool) {
	for range turns {
		if g.State.Ending() != nil {
			return
		}
		moves := g.moves(careless)
		_ = g.play(moves[random.IntN(len(moves))]) // A refusal only wastes the turn.
		if !timed {
			g.State.Story().SetStat(world.StatClock, 0)
		}
	}
}

// understand reads a walkthrough's "I VERB ..." by the names and aliases of the entities.
func (g game) understand(sentence string) move {
	sentence = strings.ToLower(sentence)
	m := move{verb: world.Verb(strings.Fields(sentence)[1])}
	for _, e := range g.State.Where(tangible) {
		named := slices.ContainsFunc(namesOf(e), func(name string) bool { return strings.Contains(sentence, " "+name) })
		switch {
		case !named || e.Has(world.Hidden) || (e.Kind == world.Location) != (m.verb == world.Go):
		case m.verb == world.Go && strings.Contains(sentence, strings.ToLower(e.Name)):
			m.target = e.ID
		case !g.InReach(e) || m.verb == world.Talk && !e.IsPerson():
		case g.Holds(e) == nil:
			m.item = e.ID
		default:
			m.target = e.ID
		}
	}
	return m
}

func TestWalkthroughReachesTheTrueEndingEvenIfEveryRollFails(t *testing.T) {
	eachAdventure(t, func(t *testing.T, name string, p *pack.Pack) {
		script, err := os.ReadFile("testdata/" + name + ".txt")
		require.NoError(t, err)
		g := newGame(t, p, false)
		for sentence := range strings.Lines(string(script)) {
			require.Nil(t, g.State.Ending(), sentence)
			g.Facts = nil
			require.NoError(t, g.play(g.understand(sentence)), sentence)
			t.Log(">", strings.TrimSpace(sentence))
			for _, fact := range g.Facts {
				t.Log(fact.Told)
			}
		}
		require.NotNil(t, g.State.Ending())
		assert.Equal(t, "true", g.State.Ending().Props[world.PropEndingType])
	})
}

func TestSearchReachesEveryEndingAndEveryClue(t *testing.T) {
	eachAdventure(t, func(t *testing.T, _ string, p *pack.Pack) {
		start, random := newGame(t, p, true), rand.New(rand.NewPCG(1, 2))
		unseen := start.State.Where(func(e *world.Entity) bool { return e.Has(world.Hidden) })
		for round := 0; round < 1000 && len(unseen) > 0; round++ {
			g := start.fork()
			g.wander(random, 300, false, round%3 == 0)
			unseen = slices.DeleteFunc(unseen, func(e *world.Entity) bool { return !g.State[e.ID].Has(world.Hidden) })
		}
		assert.Empty(t, world.Names(unseen))
	})
}

func TestCarelessPlayNeverShutsOutAGoodEnding(t *testing.T) {
	eachAdventure(t, func(t *testing.T, _ string, p *pack.Pack) {
		start, random := newGame(t, p, true), rand.New(rand.NewPCG(3, 4))
		for round := range 10 {
			g := start.fork()
			g.wander(random, 100, true, false)
			won := g.State.Ending() != nil
			for attempt := 0; attempt < 20 && !won; attempt++ {
				rest := g.fork()
				rest.wander(random, 1000, false, false)
				won = rest.State.Ending() != nil && rest.State.Ending().Props[world.PropEndingType] != "bad"
			}
			assert.True(t, won, "round %d is stuck after %v", round, world.Names(g.State.Clues()))
		}
	})
}

func TestEveryReadyCharacterUsuallyWinsEachFight(t *testing.T) {
	const fights = 100
	for _, c := range []struct{ adventure, place string }{
		{"one-too-many", "observatory"}, {"cold-forge", "mess"}, {"cold-forge", "pumps"}, {"cold-forge", "vault"},
	} {
		infos := pack.Builtins()
		for _, name := range infos[slices.IndexFunc(infos, func(i pack.Info) bool { return i.Name == c.adventure })].Characters {
			p, err := pack.Builtin(c.adventure, pack.Options{Player: name})
			require.NoError(t, err)
			start, wins := newGame(t, p, true), 0
			for _, e := range start.State {
				if e.Kind == world.Player || e.Has(world.Companion) {
					e.Location = c.place
				} else if e.ID == c.place || e.Location == c.place && e.IsPerson() {
					e.Tag(world.Hidden, false)
				}
			}
			for seed := range uint64(fights) {
				g := start.fork()
				g.Dice = &dice.Source{Seed: seed}
				require.NoError(t, g.StartFight(g.Enemies()[0]))
				for round := 0; g.Fighting() && round < 100; round++ {
					g.Round(rules.Move{Kind: rules.Attack})
				}
				if len(g.Enemies()) == 0 && g.CanAct(g.State.Player()) {
					wins++
				}
			}
			t.Logf("%s wins %d of %d in %s", name, wins, fights, c.place)
			assert.Greater(t, wins, fights*2/3, "%s in %s", name, c.place)
		}
	}
}
