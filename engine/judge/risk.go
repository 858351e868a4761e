package judge

import (
	"context"
	"fmt"
	"math"
	"slices"

	"talekeep/engine/agent"
)

// probeTable holds, in English, Russian and Chinese, six actions that need a roll
// and then six that do not. They measure a model, and tell which languages an embedder knows.
var probeTable = [...][3]string{
	{"I climb the old tower.", "Я лезу на старую башню.", "我爬上旧塔。"},
	{"I eavesdrop on the guards.", "Я подслушиваю стражу.", "我偷听守卫说话。"},
	{"I persuade her to help.", "Я уговариваю её помочь.", "我说服她帮忙。"},
	{"I research the curse.", "Я ищу сведения о проклятии.", "我查找诅咒的资料。"},
	{"I fix the engine.", "Я чиню двигатель.", "我修理引擎。"},
	{"I shoot at the wolf.", "Я стреляю в волка.", "我朝狼开枪。"},
	{"I sit on the bench.", "Я сажусь на скамейку.", "我坐在长椅上。"},
	{"I buy some bread.", "Я покупаю хлеб.", "我买些面包。"},
	{"I ask him his name.", "Я спрашиваю, как его зовут.", "我问他的名字。"},
	{"I go into the kitchen.", "Я иду на кухню.", "我走进厨房。"},
	{"I read the postcard.", "Я читаю открытку.", "我读明信片。"},
	{"I pick up the candle.", "Я беру свечу.", "我拿起蜡烛。"},
}

func probes(language string) []string {
	column := slices.Index([]string{"en", "ru", "zh"}, language)
	texts := make([]string, len(probeTable))
	for i, row := range probeTable {
		texts[i] = row[column]
	}
	return texts
}

// A scale reads one model's answers in one language. Models lean to either answer
// whatever the action, and by different amounts.
type scale struct {
	// Middle and Spread are the mean and the deviation of the probes' log-odds.
	Middle, Spread float64
	// Trust runs from 0, for a model that cannot tell the probes apart, to 1.
	Trust float64
}

func fit(odds []float64) scale {
	// The correlation of twelve random answers with the truth passes 0.4 one time in ten.
	const chance, sure = 0.4, 0.7
	middle, spread := moments(odds)
	if spread < 1e-6 {
		return scale{Spread: 1}
	}
	risky, _ := moments(odds[:len(odds)/2])
	correlation := (risky - middle) / spread
	return scale{middle, spread, min(max((correlation-chance)/(sure-chance), 0), 1)}
}

func moments(values []float64) (mean, deviation float64) {
	for _, v := range values {
		mean += v / float64(len(values))
	}
	for _, v := range values {
		deviation += (v - mean) * (v - mean) / float64(len(values))
	}
	return mean, math.Sqrt(deviation)
}

// risk is the answer to "roll or no roll".
type risk struct {
	roll bool
	// daring reports an action that the model finds far riskier than most rolls.
	daring bool
	trust  float64
}

func riskQuestion(action string) agent.Task {
	return question("risk", nil, action, []string{" routine", " uncertain"})
}

func logOdds(answer agent.Answer) float64 { return answer.LogProbs[1] - answer.LogProbs[0] }

// risk adds the model's view of an action to the examples'. The first ruling of a
// model in a language also asks it the probes, in the same batch.
func (j Judge) risk(ctx context.Context, action string, argued bool, like likeness) (risk, error) {
	// All are in spreads of the model's answers.
	const (
		// benefit goes to the roll, since a missed one does more harm than a needless one.
		benefit = 0.45
		// suspicion is added for rhetoric: players seldom argue about what cannot fail.
		suspicion      = 0.5
		examplesWeight = 0.6
		daring         = 1.7
		sharpness      = 3 // makes the trace's scores roughly the chance of being right
	)
	var tasks []agent.Task
	for _, probe := range probes(languageOf(action)) {
		task := riskQuestion(probe)
		task.Measures = true
		tasks = append(tasks, task)
	}
	id := j.Agent.Model.Info().ID
	key := keyOf("scale", id, requestsOf(tasks))
	s, measured := recall[scale](j.Cache, key)
	if measured {
		tasks = nil
	}
	answers, err := j.Agent.AskAll(ctx, append(tasks, riskQuestion(action)))
	if err != nil {
		return risk{}, err
	}
	// A fallback that has taken over must be read by its own scale.
	if j.Agent.Model.Info().ID != id {
		return j.risk(ctx, action, argued, like)
	}
	answer, options := answers[len(tasks)], []string{"roll", "no roll"}
	// A batch fails as a whole, and a failure is never kept as a measurement.
	if !answer.OK {
		explain(answer.Trace, options, []float64{0, 0}, "a roll, for want of an answer")
		return risk{roll: true}, nil
	}
	if !measured {
		var odds []float64
		for _, probe := range answers[:len(tasks)] {
			odds = append(odds, logOdds(probe))
			probe.Trace.Reason = "a built-in example, asked once to find this model's threshold"
		}
		s = fit(odds)
		keep(j.Cache, key, s)
	}
	if answer.Trace.AnswerEdited {
		explain(answer.Trace, options, []float64{logOdds(answer), 0}, "chosen in the debugger")
		return risk{roll: logOdds(answer) > 0, trust: s.Trust}, nil
	}
	model, examples := s.Trust*((logOdds(answer)-s.Middle)/s.Spread+benefit), examplesWeight*(like.risky-like.everyday)
	reason := fmt.Sprintf("a roll is due at 0 or more: the model gives %+.1f (trusted %.0f%%) and the examples %+.1f", model, 100*s.Trust, examples)
	sum := model + examples
	if argued {
		sum += suspicion
		reason += fmt.Sprintf(", and arguing adds %.1f", suspicion)
	}
	if like.nearest != "" {
		reason += fmt.Sprintf("; the nearest by %s is %q", like.by, like.nearest)
	}
	explain(answer.Trace, options, []float64{sharpness * sum, 0}, reason)
	return risk{roll: sum >= 0, daring: model >= daring, trust: s.Trust}, nil
}
