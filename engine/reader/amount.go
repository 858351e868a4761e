package reader

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"

	"talekeep/engine/action"
	"talekeep/engine/agent"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
)

var figure = regexp.MustCompile(`\d{1,6}`)

// amounts returns the numbers that a step could take, or none if it has no choice.
func (w Words) amounts(step action.Step) []int {
	const spelledOut = 10
	item := cmp.Or(w.Draft.State[step.With], w.Draft.State[step.Target])
	switch {
	case step.Verb == action.Wait:
		return []int{0, 5, 15, 30, 60, 120, 240, 480}
	case step.Verb == action.Rest:
		return []int{1, action.NightsRest}
	case !action.FormOf(step.Verb).Counts || step.Verb == action.Attack || step.Verb == action.Cast || item == nil || item.Quantity() < 2:
		return nil
	}
	numbers := []int{item.Quantity()}
	for n := 1; n <= min(spelledOut, item.Quantity()); n++ {
		numbers = append(numbers, n)
	}
	// More than there is stays on offer, to be refused.
	for _, digits := range figure.FindAllString(w.Text, maxSteps) {
		n, _ := strconv.Atoi(digits) // It has at most six digits.
		numbers = append(numbers, max(n, 1))
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// amount has the model say how many, or how long. At 0 the verb takes its usual number.
func (w Words) amount(ctx context.Context, step action.Step) (int, error) {
	numbers := w.amounts(step)
	if numbers == nil {
		return 0, nil
	}
	data := prompt.Data{"Action": prompt.Line(w.Text), "Verb": string(step.Verb), "Thing": "", "Stock": 0, "For": ""}
	if to := w.Draft.State[step.Target]; to != nil && step.Verb == action.Give {
		data["For"] = prompt.Line(to.Name)
	}
	if item := cmp.Or(w.Draft.State[step.With], w.Draft.State[step.Target]); item != nil {
		// The step's label would name its usual number, which a model then repeats.
		data["Thing"], data["Stock"] = prompt.Line(item.Name), item.Quantity()
	}
	lead, options := "The number is ", make([]string, len(numbers))
	for i, n := range numbers {
		// The full stop tells 1 from 10.
		options[i] = strconv.Itoa(n) + "."
	}
	if step.Verb == action.Rest {
		lead, options = "It is a", []string{" short rest", " night's sleep"}
	}
	answer, err := w.Agent.Ask(ctx, w.Calls.Choice(pipeline.Reading, w.LookPrefix(), "reading_amount", data, lead, options...))
	if !answer.OK {
		return 0, err
	}
	return numbers[agent.Best(answer.LogProbs)], nil
}
