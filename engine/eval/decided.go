package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"talekeep/engine"
	"talekeep/engine/action"
	"talekeep/engine/core"
	"talekeep/engine/pipeline"
	"talekeep/engine/reader"
	"talekeep/engine/story"
	"talekeep/engine/turn"
)

// turnOf plays a case's words. The record is nil if they take no turn.
func turnOf(ctx context.Context, game *engine.Game, c testCase, result *Case) (*story.Record, error) {
	reply, err := game.Play.Do(ctx, c.Says, nil)
	if err != nil || reply.Turn == nil {
		return nil, err
	}
	result.Rolls = reply.Turn.Rolls
	result.calls, err = game.Debug.Trace(reply.Turn.Turn)
	return reply.Turn, err
}

// reading compares what the words are read as with what they mean.
func (r runner) reading(ctx context.Context, c testCase, result *Case) (err error) {
	game, done, err := r.open(ctx, c, append([]string{pipeline.Reading}, map[bool][]string{true: {pipeline.Ruling}}[c.NoRoll]...)...)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, done()) }()
	_, before, err := game.Debug.Draft()
	if err != nil {
		return err
	}
	record, err := turnOf(ctx, game, c, result)
	if err != nil {
		return err
	}
	var steps []action.Choice
	read := "no turn"
	if record != nil {
		read = record.Reading.Gist + ":"
		for _, option := range record.Reading.Steps {
			steps, read = append(steps, option.Step), read+" "+option.Label+"."
		}
	}
	got, _ := effectsOf(before, chosen(steps)) // Only a command can fail to be read.
	right, meant, heeded := false, false, false
	for _, lines := range append(c.Or, c.Means) {
		want, err := effectsOf(before, commanded(lines))
		if err != nil {
			return err
		}
		right, meant, heeded = right || got.sameState(want), meant || within(got.blows, want.blows), heeded || within(want.heeded, got.heeded)
	}
	result.note(wrongState, !right || c.NoRoll && len(result.Rolls) > 0, "read as %s", read)
	result.note(unmeantBlows, !meant, "read as %s", read)
	result.note(missedHeed, !heeded, "read as %s", read)
	result.note(wrongAsides, c.Aside != (record == nil), "read as %s", read)
	return nil
}

// ruling asks for the roll that words call for, with no scene.
func (r runner) ruling(ctx context.Context, c testCase, result *Case) error {
	ruling, err := r.engine.Rule(ctx, c.Ruleset, c.Says)
	if err != nil {
		return err
	}
	result.calls = ruling.Calls
	rolled, fits := ruling.Check != "", slices.Contains(c.Rolls, ruling.Check)
	said := fmt.Sprintf("rolled %s for %s", cmp.Or(ruling.Check, "nothing"), cmp.Or(strings.Join(c.Rolls, " or "), "an everyday deed"))
	switch c.Part {
	case partSpoken:
		result.note(wrongSpoken, !fits, "%s", said)
	case partEveryday:
		result.note(needlessRolls, rolled, "%s", said)
	default:
		if result.note(map[string]string{partRisky: missedRolls, partArgued: talkedAwayRolls}[c.Part], !rolled, "%s", said); rolled {
			result.note(wrongChecks, !fits, "%s", said)
		}
	}
	return nil
}

// talk looks at whether words earn a clue. One that hangs on a roll is earned when that is made.
func (r runner) talk(ctx context.Context, c testCase, result *Case) (err error) {
	game, done, err := r.open(ctx, c, pipeline.Reading, pipeline.Ruling)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, done()) }()
	if _, err = turnOf(ctx, game, c, result); err != nil {
		return err
	}
	outcome, _, err := game.Debug.Draft()
	earned := slices.ContainsFunc(outcome.Facts, func(f action.Fact) bool { return f.Clue }) || outcome.Tried != nil && outcome.Tried.Clue != ""
	if c.Earns == "" {
		result.note(unearnedClues, earned, "it earned a clue")
	} else {
		result.note(withheldClues, !earned, "it earned nothing")
	}
	return err
}

// check plays a case's command, with dice that fall as it says, and gives the check its passage.
func (r runner) check(ctx context.Context, c testCase, result *Case) (err error) {
	game, done, err := r.open(ctx, c, pipeline.Audit)
	if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, done()) }()
	_, before, err := game.Debug.Draft()
	if err != nil {
		return err
	}
	after, record := before, story.Record{Input: c.Says, Attempt: c.Says}
	for seed := uint64(0); len(c.Means) > 0 && seed < tries; seed++ {
		after = before.Trial(seed)
		step, err := reader.Reader{Draft: after, Actor: after.State.Player()}.Command(c.Means[0])
		if err != nil {
			return err
		}
		step.Text = c.Says
		taken, err := after.Apply(after.State.Player(), step)
		if refusal, is := errors.AsType[action.Refusal](err); is {
			after.Admit(refusal)
		} else {
			record.Steps = []action.Choice{taken.Step.Choice()}
		}
		if taken.Failed == (c.Roll == "lost") {
			break
		}
	}
	settings := story.DefaultSettings()
	settings.Lang, settings.Ruleset, settings.Preset = c.Lang, before.System.Rules().Name, r.Preset
	table, err := r.engine.Rig.Table(ctx, core.Snapshot{Settings: settings, State: after.State})
	if err != nil {
		return err
	}
	sitting, err := turn.Sit(table, turn.Result{Record: record, Outcome: story.Outcome{Facts: after.Facts, Arrived: after.State.Here().ID != before.State.Here().ID}})
	if err != nil {
		return err
	}
	fault, _, err := sitting.Check(ctx, pipeline.Audit, c.Prose)
	for _, call := range sitting.Result().Calls {
		result.calls = append(result.calls, *call)
	}
	if result.Narration = c.Prose; c.Fault == "" {
		result.note(refusedSound, fault != "", "refused for: %s", fault)
	} else {
		result.note(missedFaults, fault == "", "passed in spite of: %s", c.Fault)
	}
	return err
}
