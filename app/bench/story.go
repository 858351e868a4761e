package bench

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"talekeep/engine"
	"talekeep/engine/prompt"
	"talekeep/engine/reader"
	"talekeep/inference"
)

//go:embed story
var pack embed.FS

// turnsText holds a paragraph for each turn: the action, then its prose. The last action is the one measured.
//
//go:embed turns.txt
var turnsText string

const (
	world = "bench"
	seed  = 1

	mystery       = "one-too-many"
	mysteryAction = "I go through the papers on the table, looking for anything with Nora's name on it."
)

type exchange struct{ action, prose string }

func exchanges() (past []exchange, measured string) {
	for paragraph := range strings.SplitSeq(strings.ReplaceAll(turnsText, "\r", ""), "\n\n") {
		action, prose, _ := strings.Cut(strings.TrimSpace(paragraph), "\n")
		past = append(past, exchange{action, prose})
	}
	return past[:len(past)-1], past[len(past)-1].action
}

// tell makes the world in a data folder and plays it up to the measured turn. The engine plays every
// stage, so the history, recap and memories are those of a real game. Only the words are written in advance.
func tell(ctx context.Context, dir string, like inference.Info, embedder inference.Embedder) error {
	source := filepath.Join(dir, "pack")
	files, err := fs.Sub(pack, "story")
	if err == nil {
		err = os.CopyFS(source, files)
	}
	if err != nil {
		return err
	}
	r := &reciter{context: like.Context}
	e := engineOf(dir, r, embedder)
	if _, err := e.Create(ctx, world, engine.NewWorld{Pack: source, Seed: new(uint64(seed))}); err != nil {
		return err
	}
	return withGame(e, func(g *engine.Game) error {
		_, err := g.Play.Begin(ctx, nil)
		past, _ := exchanges()
		for _, turn := range past {
			if err == nil {
				_, err = g.Play.Settle(ctx)
			}
			if err == nil {
				r.prose = turn.prose
				_, err = g.Play.Do(ctx, turn.action, nil)
			}
		}
		return err
	})
}

func withGame(e *engine.Engine, use func(*engine.Game) error) error {
	g, err := e.Open(world)
	if err != nil {
		return err
	}
	return errors.Join(use(g), g.Close())
}

// engineOf returns an engine in which every action takes a turn, however the model reads it.
func engineOf(dir string, model inference.Model, embedder inference.Embedder) *engine.Engine {
	e := engine.New(dir, seated{inStory{model}, embedder}, nil)
	e.Rig.NeverAsk()
	return e
}

// inStory is a model that cannot take an action for a remark out of character.
type inStory struct{ inference.Model }

func (m inStory) Generate(ctx context.Context, requests []inference.Request, onText func(int, string)) ([]inference.Response, error) {
	requests = slices.Clone(requests)
	for i := range requests {
		requests[i].Schema = slices.Clone(requests[i].Schema)
		for n, field := range requests[i].Schema {
			requests[i].Schema[n].Options = slices.DeleteFunc(slices.Clone(field.Options), func(call string) bool { return call == reader.AsideCall || call == reader.AsideKind })
		}
	}
	return m.Model.Generate(ctx, requests, onText)
}

// seated gives an engine one model for everything.
type seated struct {
	model    inference.Model
	embedder inference.Embedder
}

func (s seated) Chat(context.Context) (inference.Model, error)        { return s.model, nil }
func (s seated) Narrator(context.Context) (inference.Model, error)    { return s.model, nil }
func (s seated) Embedder(context.Context) (inference.Embedder, error) { return s.embedder, nil }

// reciter answers the turns before the measured one from their written prose. Nothing that it does is timed.
type reciter struct {
	context int
	prose   string
}

func (r *reciter) Info() inference.Info {
	return inference.Info{ID: "recited", Name: "recited", Context: r.context}
}

func (r *reciter) Count(_ context.Context, texts []string) ([]int, error) {
	counts := make([]int, len(texts))
	for i, text := range texts {
		counts[i] = prompt.Tokens(text)
	}
	return counts, nil
}

// Generate goes on from the sentence that starts as the stage has begun: the narration from its first
// words, a character's memory from its name. A stage that finds none takes its fallback.
func (r *reciter) Generate(_ context.Context, requests []inference.Request, _ func(int, string)) ([]inference.Response, error) {
	responses := make([]inference.Response, len(requests))
	for i, request := range requests {
		switch {
		case len(request.Choices) > 0:
			// The first choice is no roll, and these change nothing and find no fault.
			harmless := func(choice string) bool { return choice == "No" || choice == "mentioned" || choice == "true" }
			responses[i].LogProbs = slices.Repeat([]float64{-20}, len(request.Choices))
			responses[i].LogProbs[max(0, slices.IndexFunc(request.Choices, harmless))] = 0
		case len(request.Schema) > 0:
			responses[i].Text = "{}"
		case request.Avoid != "" && request.Stop != nil:
			// The written prose has the bystanders' reactions already.
		case request.Prefill != "":
			_, responses[i].Text, _ = strings.Cut(". "+r.prose, ". "+request.Prefill)
		}
	}
	return responses, nil
}
