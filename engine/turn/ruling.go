package turn

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/judge"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

const minutesPerTurn = 5

// ruling decides what the action achieves: its check, the roll, its effects, a
// round of any fight, and whatever the Director adds.
func (t *turn) ruling(ctx context.Context) error {
	t.emit(Event{Type: "stage", Stage: StageRuling})
	from, threatened := t.draft.State.Here(), len(t.draft.Enemies()) > 0
	t.move = rules.Move{Kind: rules.Improvise}
	if err := t.consult(ctx, t.Record.Attempt); err != nil {
		return err
	}
	act := (*turn).act
	if t.input.isCommand() {
		act = (*turn).command
	}
	if err := act(t, ctx); err != nil {
		return err
	}
	if threatened && from == t.draft.State.Here() && !t.parley && t.draft.State.Ending() == nil {
		if enemies := t.draft.Enemies(); len(enemies) > 0 && t.draft.HasFights() {
			t.allowed(t.draft.StartFight(enemies[0]))
		}
	}
	if t.draft.Fighting() && !t.parley {
		t.draft.Round(t.move)
	} else if slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool { return !f.Setback && !f.Result }) {
		// Talk and failed tries are free, so that a story's deadline never punishes role-play.
		t.draft.Tick(minutesPerTurn)
	}
	t.draft.Unfold()
	t.Outcome.Arrived = from != t.draft.State.Here()
	t.rememberRoll()
	err := t.director(ctx)
	t.draft.Unfold()
	return err
}

// allowed states a refusal as a fact of the turn, and reports whether there was none.
func (t *turn) allowed(err error) bool {
	if refusal, ok := errors.AsType[action.Refusal](err); ok {
		t.draft.Facts = append(t.draft.Facts, refusal.Fact)
	}
	return err == nil
}

// act takes the action's steps in order, until one fails or uses up the turn.
func (t *turn) act(ctx context.Context) error {
	if !t.allowed(t.lacking) {
		return nil
	}
	for _, step := range intent.Steps(t.input.Text) {
		if err := t.bringIn(ctx, t.aimOf(step)); err != nil {
			return err
		}
		a, err := t.propose(ctx, t.aimOf(step))
		if err != nil {
			return err
		}
		t.focus(a.near...)
		t.Outcome.Verb = a.Verb
		if !t.allowed(t.possible(&a)) || t.fight(a) {
			return nil
		}
		clue := t.clueFor(a)
		verdict, err := t.verdict(ctx, a, clue)
		if err != nil {
			return err
		}
		if verdict.Roll && !t.roll(a, clue, verdict) {
			return nil
		}
		if !t.allowed(t.achieve(a, clue, verdict.Roll)) || clue != nil {
			return nil
		}
	}
	return nil
}

// verdict says what a step must roll. The author's word comes first, then what
// code can tell; the model is asked about the rest.
func (t *turn) verdict(ctx context.Context, a aim, clue *world.Entity) (judge.Verdict, error) {
	if clue != nil {
		trigger := action.TriggerOf(clue)
		name, err := t.draft.System.Find(trigger.Check)
		if trigger.Check == "" || err == nil {
			return judge.Verdict{Roll: trigger.Check != "", Check: name, Difficulty: trigger.Difficulty}, nil
		}
	}
	if lock := t.lock(a); lock != nil {
		return t.lockVerdict(a, lock), nil
	}
	if a.Verb == intent.Heal && t.draft.System.Name() == action.CoC7 {
		return judge.Verdict{Roll: true, Check: "First Aid"}, nil
	}
	if t.judged || t.routine(a) {
		return judge.Verdict{}, nil
	}
	t.judged = true
	if a.Verb == world.Attack && !t.draft.HasFights() {
		return judge.Verdict{Roll: true}, nil
	}
	if !t.stages[StageRuling].On {
		return judge.Verdict{}, nil
	}
	// The judge reads the player's own words: a model's restatement might drop the danger.
	return t.judge().Rule(ctx, t.input.Text, t.draft.System.Checks())
}

func (t *turn) judge() judge.Judge {
	return judge.Judge{Agent: t.agentOf(StageRuling), Embedder: t.Embedder, Cache: t.Rulings, Thinking: t.thinking(StageRuling)}
}

// Rule returns the ruling that a turn would make on an action that names nothing in its world.
func Rule(ctx context.Context, table Table, text string) (judge.Verdict, error) {
	t, err := begin(table, Result{Record: Record{Input: text}})
	if err != nil {
		return judge.Verdict{}, err
	}
	t.input.Text = text
	if err := t.fit(ctx); err != nil {
		return judge.Verdict{}, err
	}
	return t.judge().Rule(ctx, text, t.draft.System.Checks())
}

// routine reports a step that cannot go wrong: a plain verb, a known object, and little else said.
func (t *turn) routine(a aim) bool {
	const spareWords = 4
	named := a.near
	switch {
	case a.spell != "", a.Verb == world.Rest, a.Verb == intent.Wait, a.Verb == intent.Summon:
		return true
	case a.Bold || a.Verb == "":
		return false
	case a.Verb == world.Examine && len(intent.Words(a.Text)) <= 2:
		return true
	case a.Verb == world.Talk:
		return t.person(a) != nil
	case a.Verb == world.Use && !slices.ContainsFunc(named, func(e *world.Entity) bool { return !e.IsPerson() }):
		// "I use Persuade on Marta" names no thing to use.
		return false
	case a.Verb == world.Go:
		if to := t.destination(a); to != nil {
			named = append(slices.Clone(named), to)
		}
	}
	spare := len(intent.Words(a.Text))
	for _, e := range named {
		spare -= intent.Overlap(a.Text, e.Name)
	}
	return len(named) > 0 && (spare <= spareWords || a.Verb != world.Go)
}

// lock returns the lock that a step tries to open without its key, or nil.
func (t *turn) lock(a aim) *world.Entity {
	if a.Verb != world.Open || !a.Bold {
		return nil
	}
	locked := func(e *world.Entity) bool {
		return e.Has(world.Locked) && t.draft.KeyTo(e) == nil && action.Forceable(e)
	}
	return first(t.openable(a), locked)
}

func (t *turn) lockVerdict(a aim, lock *world.Entity) judge.Verdict {
	verdict := judge.Verdict{Roll: true}
	picks := a.says("pick lockpick tools hairpin взламываю взломать отмычка 撬锁 撬开")
	dc := action.LockDC(lock)
	switch t.draft.System.Name() {
	case action.D20:
		verdict.Check, verdict.Difficulty = "Athletics", strconv.Itoa(dc)
		if picks {
			verdict.Check = "Sleight of Hand"
		}
	case action.CoC7:
		verdict.Check = "STR"
		if picks {
			verdict.Check = "Locksmith"
		}
		if dc >= 20 {
			verdict.Difficulty = "hard"
		}
	}
	return verdict
}

// roll makes the player's check and reports its success. A check already made this turn stands.
func (t *turn) roll(a aim, clue *world.Entity, verdict judge.Verdict) bool {
	name, err := t.draft.System.Find(verdict.Check)
	if err != nil {
		return true
	}
	roll, rolled := t.draft.Rolled(t.player(), name)
	if !rolled {
		if roll, err = t.draft.Check(t.player(), name, verdict.Difficulty); err != nil {
			// A pack's difficulty that this ruleset does not know is a regular one.
			roll, _ = t.draft.Check(t.player(), name, "")
		}
	}
	t.Outcome.Tried = &Tried{Roll: roll, Step: a.Step, Attempt: t.Record.Attempt}
	if clue != nil {
		t.Outcome.Tried.Clue = clue.ID
	}
	t.address(a)
	return roll.Success
}

// rememberRoll keeps a roll that the action did not ask for, so that a push can be refused by its rule.
func (t *turn) rememberRoll() {
	for _, roll := range t.draft.Rolls {
		if t.Outcome.Tried == nil && roll.Entity == t.player().ID && roll.Outcome != rules.Rolled {
			t.Outcome.Tried = &Tried{Roll: roll}
		}
	}
}
