// Package judge has the model decide, before any die exists, whether an action needs a roll, of what, and how
// hard. It is shown the scene, the ruleset's glosses, what the book says here, and the nearest earlier rulings.
package judge

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/rules"
	"talekeep/engine/trace"
	"talekeep/inference"
)

// Judge rules in one scene.
type Judge struct {
	Calls *pipeline.Caller
	Agent *agent.Agent
	// Embedder may be nil.
	Embedder inference.Embedder
	Rules    *rules.Ruleset
	// Checks are those that can be called for. A freeform game has none.
	Checks []rules.Skill
	// Scene is the actor's view, and Book the module's notes on it. Either may be empty.
	Scene string
	Book  []string
}

// Verdict is a ruling. Check and Difficulty are empty in a ruleset that has no skills.
type Verdict struct {
	Roll              bool
	Check, Difficulty string
}

// How likely it must be that a roll is due.
const (
	// Open is for a deed that only a ruling decides. It is low, as a small model calls routine whatever it does not follow.
	Open = 0.2
	// Even is for one that tells the actor something without a roll too, such as talk or a look.
	Even = 0.5
	// Sure is for one that the rules let happen unless it is plainly a feat, such as taking a thing or a way.
	Sure = 0.95
)

const (
	// plainCheck stands for a roll in a ruleset that has no skills.
	plainCheck = "Dice"
	// blankWeight is how much of a model's lean to a skill, whatever the action, is taken off.
	blankWeight = 0.5
	// noneWeight is how much the question on the skill counts towards whether to roll at all. It is easily talked out
	// of a roll, and calls for Library Use on the way to a library.
	noneWeight = 0.2
)

// Offered leaves out Sanity, which is lost to what one sees and is never what one does.
func Offered(checks []rules.Skill) []rules.Skill {
	return slices.DeleteFunc(slices.Clone(checks), func(s rules.Skill) bool { return s.Name == "Sanity" })
}

// label returns a check's name as a model would begin to write it: "Handgun"
// for "Firearms (Handgun)". Names that begin alike cost a decoding step to tell apart.
func label(check string) string {
	if kind, is := strings.CutPrefix(strings.TrimSuffix(check, ")"), "Firearms ("); is {
		kind, _, _ = strings.Cut(kind, "/")
		return kind
	}
	return check
}

// Prefix is how every ruling in this scene starts.
func (j Judge) Prefix() prompt.Prefix {
	var skills []prompt.Data
	for _, check := range j.Checks {
		skills = append(skills, prompt.Data{"Name": prompt.Line(label(check.Name)), "Gloss": prompt.Line(check.Gloss)})
	}
	return j.Calls.Taught("ruling", prompt.Data{"Skills": skills}).With(j.Scene)
}

// briefed is Prefix with the book's notes, which the questions on one deed share.
func (j Judge) briefed() prompt.Prefix {
	return j.Prefix().With(j.Calls.Render("ruling_notes", prompt.Data{"Notes": j.Book}))
}

// Deed is an action in the player's words, with the reader's few English words on it.
type Deed struct{ Text, Gist string }

// sort returns the question on what kind a deed is. Its first choice needs no roll, and the others do.
func (j Judge) sort(deed Deed) agent.Task {
	return j.Calls.Choice(pipeline.Ruling, j.briefed(), "ruling_kind", prompt.Data{"Action": prompt.Line(deed.Text), "Gist": deed.Gist}, "", "routine", "feat", "insight", "sway")
}

// ask returns the question on a deed. Its first choice is no roll, and the others are the checks.
func (j Judge) ask(ctx context.Context, deed Deed) agent.Task {
	choices := []string{" none"}
	for _, check := range j.Checks {
		choices = append(choices, " "+label(check.Name))
	}
	if len(j.Checks) == 0 {
		choices = append(choices, " "+plainCheck)
	}
	data := prompt.Data{"Action": prompt.Line(deed.Text), "Gist": deed.Gist, "Earlier": []Precedent(nil)}
	if deed.Gist+deed.Text != blank {
		data["Earlier"] = j.nearest(ctx, slices.DeleteFunc([]string{deed.Text, deed.Gist}, func(s string) bool { return s == "" })...)
	}
	return j.Calls.Choice(pipeline.Ruling, j.briefed(), "ruling", data, "Roll:", choices...)
}

// Rule judges a deed, and calls for a roll if one is due with at least the given probability. It fails only when the turn cannot go on: it was cancelled, or the model is unavailable.
func (j Judge) Rule(ctx context.Context, deed Deed, least float64) (Verdict, error) {
	lean, err := j.lean(ctx)
	if err != nil {
		return Verdict{}, err
	}
	kind, err := j.Agent.Ask(ctx, j.sort(deed))
	if !kind.OK {
		return Verdict{}, err
	}
	feat := riskOf(kind.LogProbs) - lean.feat
	// So far below the mark, the longer question would hardly make up for it.
	if feat < min(logit(least), 0)-1 {
		kind.Trace.Reason = "it is plainly routine, so no roll is due"
		return Verdict{}, nil
	}
	// Nor would it undo so plain a feat, and with no skills it has nothing else to say.
	if len(j.Checks) == 0 && feat > max(logit(least), 0)+1 {
		kind.Trace.Reason = "it is plainly a feat, so a roll is due"
		return Verdict{Roll: true}, nil
	}
	answer, err := j.Agent.Ask(ctx, j.ask(ctx, deed))
	if !answer.OK {
		return Verdict{}, err
	}
	risk := 1 / (1 + math.Exp(-feat-noneWeight*(riskOf(answer.LogProbs)-lean.roll)))
	verdict := Verdict{Roll: risk >= least}
	scores := slices.Clone(answer.LogProbs[1:])
	for i, toward := range lean.skills {
		scores[i] -= blankWeight * toward
	}
	explain(answer.Trace, risk, scores, least)
	if !verdict.Roll || len(j.Checks) == 0 {
		return verdict, nil
	}
	verdict.Check = j.Checks[agent.Best(scores)].Name
	verdict.Difficulty, err = j.difficulty(ctx, deed, verdict.Check)
	return verdict, err
}

func logit(chance float64) float64 { return math.Log(chance / (1 - chance)) }

// explain puts the scores that decided, in place of the model's own, in a call's trace.
func explain(call *trace.Call, risk float64, scores []float64, least float64) {
	for i, chance := range agent.Softmax(scores) {
		call.Scores[i+1].Score = risk * chance
	}
	if call.Output = call.Scores[0].Option; risk >= least {
		call.Output = call.Scores[1+agent.Best(scores)].Option
	}
	call.Reason = fmt.Sprintf("a roll is due with probability %.2f, and is made from %.2f", risk, least)
}

// difficulty returns how hard a deed is, in the words of the ruleset.
func (j Judge) difficulty(ctx context.Context, deed Deed, check string) (string, error) {
	ladder := j.Rules.Ladder()
	if ladder[0] == ladder[2] {
		return ladder[0], nil
	}
	answer, err := j.Agent.Ask(ctx, j.Calls.Choice(pipeline.Ruling, j.briefed(), "ruling_difficulty",
		prompt.Data{"Action": prompt.Line(deed.Text), "Skill": label(check)}, "", "usual", "harder", "nearly impossible"))
	if !answer.OK {
		return ladder[0], err
	}
	// A harder roll takes more than an even chance that it is at least so hard, as a wrong one costs the player.
	const sure = 0.7
	switch chances := agent.Softmax(answer.LogProbs); {
	case chances[2] >= sure:
		return ladder[2], nil
	case chances[1]+chances[2] >= sure:
		return ladder[1], nil
	}
	return ladder[0], nil
}
