package turn

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/judge"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/rules/coc7"
	"talekeep/engine/story"
	"talekeep/engine/trace"
	"talekeep/engine/turn/briefing"
	"talekeep/engine/world"
)

func (t *turn) judge() judge.Judge {
	// Only what the book says of this place: the rest would cost more time than it tells.
	const mostNotes = 2
	local := t.local()
	book, _ := t.notes.Quote(local[:min(len(local), mostNotes)])
	return judge.Judge{
		Calls: t.Calls, Agent: t.Agent, Embedder: t.Table.Embedder, Rules: t.Draft.System.Rules(), Checks: judge.Offered(t.Draft.System.Rules().Checks()), Scene: t.words().Scene, Book: book,
	}
}

// Rule returns the ruling that a turn would make on an action that names nothing in its world, and the calls that made it.
func Rule(ctx context.Context, table Table, text string) (verdict judge.Verdict, calls []trace.Call, err error) {
	t, err := begin(table, Result{Record: story.Record{Input: text}})
	if err != nil || prompt.Line(text) == "" {
		return verdict, nil, err
	}
	t.input.Text = text
	deed := judge.Deed{Text: text}
	if err = t.fit(ctx); err == nil {
		deed.Gist, err = t.words().Gist(ctx)
	}
	if j := t.judge(); err == nil {
		j.Scene = ""
		verdict, err = j.Rule(ctx, deed, judge.Open)
	}
	return verdict, t.log.Copy(), err
}

// weigh gives a step that was read what the model finds that it hangs on: a companion's consent, a clue that it earns, and a roll.
func (r *ruling) weigh(ctx context.Context, step action.Step) (action.Step, error) {
	if step.Verb == action.Try || !action.FormOf(step.Verb).Ruled {
		step.Text = prompt.Line(r.input.Text)
	}
	if !r.Calls.On(pipeline.Ruling) {
		return step, nil
	}
	if step.Verb == action.Order && r.Draft.Legal(r.Actor, step) == nil {
		return step, r.consent(ctx, step)
	}
	var err error
	if step.Clue == "" {
		if step.Clue, err = r.earned(ctx, step, r.Draft.Awaiting(r.Actor)); err != nil {
			return step, err
		}
	}
	least, deed := judge.Open, judge.Deed{Text: r.input.Text, Gist: r.reading.Gist}
	switch step.Verb {
	case action.Try, action.Search:
	case action.Talk, action.Look, action.Examine:
		least = judge.Even
	case action.Go, action.Take, action.Use, action.Open:
		// What someone else holds comes only by a roll.
		if r.Draft.Legal(r.Actor, step) == nil {
			least = judge.Sure
		}
	case action.Improvise, action.Ruin:
		// Only handiwork and force can go wrong.
		if least = judge.Sure; step.Text != action.Made && step.Text != world.Broken {
			return step, nil
		}
	default:
		return step, nil
	}
	ruled := step
	ruled.Check = action.PlainCheck
	rollable := r.Draft.Legal(r.Actor, ruled) == nil
	if r.judged || r.reading.Authors || !rollable || r.Draft.Settled(r.Actor, step) {
		return step, nil
	}
	r.judged = true
	// The judge reads the player's own words too: the gist might drop the danger.
	verdict, err := r.judge().Rule(ctx, deed, least)
	// Words whose every step named the wrong thing may be about one that is not there, and no roll can make it so.
	if err == nil && verdict.Roll && step.Verb == action.Try && len(r.reading.Steps) == 0 && len(r.reading.Dropped) > 0 {
		if ordinary, err := r.isScenery(ctx); err != nil || !ordinary {
			return step, cmp.Or[error](err, r.Draft.Refuse(r.Actor, "refusal.no_such_thing"))
		}
	}
	if name, unknown := r.Draft.System.Find(verdict.Check); verdict.Roll && unknown == nil {
		step.Check, step.Difficulty = name, verdict.Difficulty
	}
	if err == nil && step.Check != "" {
		step.Bonus, err = r.dread(ctx)
	}
	return step, err
}

// dread returns the penalty die of someone insane whose deed brings them up against a phobia.
func (r *ruling) dread(ctx context.Context) (bonus int, err error) {
	sheet := action.SheetOf(r.Draft.System, r.Actor)
	fears := sheet.Tagged(coc7.PhobiaPrefix)
	if len(fears) == 0 || !coc7.Insane(sheet) {
		return 0, nil
	}
	answer, err := r.Agent.Ask(ctx, r.Calls.YesOrNo(pipeline.Ruling, r.judge().Prefix(), "ruling_phobia", prompt.Data{"Action": prompt.Line(r.input.Text), "Fears": fears}))
	if answer.OK && answer.LogProbs[0] > answer.LogProbs[1] {
		bonus = -1
	}
	return bonus, err
}

// stake has the model say, before a roll is pushed, what failing it again would cost.
func (r *ruling) stake(ctx context.Context, step action.Step) (string, error) {
	if step.Verb != action.Push || !r.Calls.On(pipeline.Ruling) {
		return "", nil
	}
	if trusted, err := r.trusted(ctx); !trusted {
		return "", err
	}
	stakes := r.Draft.Stakes(r.Actor, step.Tried.Roll)
	words := make([]string, len(stakes))
	for i, stake := range stakes {
		words[i] = " " + stake
	}
	answer, err := r.Agent.Ask(ctx, r.Calls.Choice(pipeline.Ruling, r.judge().Prefix(), "ruling_stakes",
		prompt.Data{"Action": prompt.Line(r.Record.Attempt), "Skill": step.Tried.Roll.Check, "Stakes": stakes}, "Cost:", words...))
	if !answer.OK {
		return "", err
	}
	return stakes[agent.Best(answer.LogProbs)], nil
}

// earned returns the one among some clues that talk or a free deed gets at, or action.NoClue. Any other step meets what the author has it meet.
// The call reads secrets, and so only scores.
func (r *ruling) earned(ctx context.Context, step action.Step, among []*world.Entity) (string, error) {
	if step.Verb != action.Talk && step.Verb != action.Try || r.reading.Authors {
		return "", nil
	}
	var clues []*world.Entity
	var finds []judge.Find
	named := world.Mentions(r.input.Text, r.atHand())
	for _, clue := range among {
		trigger := clue.Awaits()
		// A deed with no verb can only stand in for one that is open to many ways: a check, a use of the place itself,
		// or a look at a thing that the words name.
		looks := trigger.On == action.Examine && slices.Contains(named, r.Draft.State[trigger.Source])
		open := step.Verb == action.Talk || clue.Kind == world.Clue && trigger.On != action.Talk && (trigger.Check != "" || trigger.On == action.Use || looks)
		if step.Clue = clue.ID; !open || r.Draft.Awaits(r.Actor, step) != clue || len(clues) == briefing.MaxPeople {
			continue
		}
		// A word in passing stakes nothing on a roll, whose loss would also stop the deeds after it.
		if step.Verb == action.Talk && trigger.Check != "" && len(r.reading.Steps) > 1 {
			continue
		}
		// A story ends only by a step that has had its second look.
		read := func(s action.Step) bool { return s.Verb == action.Talk && s.Target == step.Target }
		if (step.Verb == action.Try || !slices.ContainsFunc(r.reading.Steps, read)) && r.Draft.Ends(r.Actor, step) {
			continue
		}
		find := judge.Find{Text: r.Clip(clue.Description, briefing.DescriptionBudget), Told: step.Verb == action.Talk}
		find.Sought = find.Told || slices.Contains(named, r.Draft.State[trigger.Source])
		if source := r.Draft.State[trigger.Source]; source != nil {
			find.Source = prompt.Line(source.Name)
		}
		clues, finds = append(clues, clue), append(finds, find)
	}
	// A free deed has had no second look, and its clue may give a thing or end the story.
	if step.Verb == action.Try && len(finds) > 0 {
		if trusted, err := r.trusted(ctx); !trusted {
			return action.NoClue, err
		}
	}
	at, err := r.judge().Earned(ctx, r.input.Text, finds)
	if at < 0 {
		return action.NoClue, err
	}
	return clues[at].ID, err
}

// consent has a companion decide whether to follow an order, as the person that it is.
func (r *ruling) consent(ctx context.Context, step action.Step) error {
	companion := r.Draft.State[step.Target]
	self := r.Draft.View(companion).Self
	task := r.Calls.YesOrNo(pipeline.Ruling, r.judge().Prefix(), "ruling_order", prompt.Data{
		"Name": prompt.Line(self.Name), "Personality": r.Clip(self.Personality, briefing.DescriptionBudget),
		"Goal": r.Clip(self.Goal, briefing.DescriptionBudget), "Action": prompt.Line(r.input.Text), "Gist": r.reading.Gist,
	})
	task.Entity = companion.ID
	answer, err := r.Agent.Ask(ctx, task)
	// A friend goes along unless it plainly would not.
	const refuses = 0.1
	if err == nil && (agent.Scale{}).Chance(answer) < refuses {
		return r.Draft.RefuseFor(r.Actor, companion, "refusal.disobeys")
	}
	return err
}

// meant returns the steps of the reading as they apply now.
func (r *ruling) meant() []action.Step {
	steps := slices.Clone(r.reading.Steps)
	for i, step := range steps {
		if step.Verb == action.Go && r.Draft.State.Fighting() {
			steps[i] = action.Step{Verb: action.Flee}
		}
		// A model writes this for trying a key too, and nobody picks a lock that would simply open.
		if opening := (action.Step{Verb: action.Open, Target: step.Target}); step.Verb == action.Pick && r.input.Choice == nil && r.Draft.Legal(r.Actor, opening) == nil {
			steps[i] = opening
		}
	}
	if len(steps) > 0 {
		return steps
	}
	return []action.Step{{Verb: action.Try}}
}

// missed reports a refusal that only shows the words to have missed their mark. They are then told, where a command would be refused.
func missed(err error) bool {
	refusal, is := errors.AsType[action.Refusal](err)
	return is && slices.Contains([]string{
		"refusal.incomplete", "refusal.not_that", "refusal.not_shut", "refusal.here_already", "refusal.no_foe", "refusal.no_aid", "refusal.no_effect",
	}, refusal.Key)
}
