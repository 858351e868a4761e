package api

import (
	"context"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"talekeep/engine"
)

// Prose is a narration in the player's own words.
type Prose struct {
	Expected
	Text string `json:"text"`
}

// Telling picks a stored version of a turn's prose.
type Telling struct {
	Expected
	Telling int `json:"telling" minimum:"1"`
}

type turnCommand[T any] struct {
	InWorld
	Turn int `path:"turn" minimum:"0"`
	Body T
}

func (s *Server) routePast() {
	read(s, "GET /worlds/{world}/journal", "List the story in brief, by place",
		func(_ context.Context, g *engine.Game, _ *InWorld) ([]engine.Chapter, error) { return g.Journal() })
	read(s, "GET /worlds/{world}/suggestions", "List actions to try",
		func(_ context.Context, g *engine.Game, _ *InWorld) ([]string, error) { return g.Suggestions() })

	answer(s, "POST /worlds/{world}/turns/{turn}/replay", "Start a past turn again with another action; if it commits, the later turns are taken back", s.replayTurn)
	perform(s, "POST /worlds/{world}/turns/{turn}/return", "Take back every turn after this one", s.returnTo)
	perform(s, "PUT /worlds/{world}/turns/{turn}/narration", "Rewrite a turn's prose", func(_ context.Context, in *turnCommand[Prose]) error {
		return s.change(in.World, &in.Body.Version, func(_ context.Context, g *engine.Game) error { return g.Revise(in.Turn, in.Body.Text) })
	})
	perform(s, "PUT /worlds/{world}/turns/{turn}/telling", "Show another version of a turn's prose", func(_ context.Context, in *turnCommand[Telling]) error {
		return s.change(in.World, &in.Body.Version, func(_ context.Context, g *engine.Game) error { return g.Flip(in.Turn, in.Body.Telling) })
	})
}

func (s *Server) replayTurn(_ context.Context, in *turnCommand[Line]) (Started, error) {
	play := Play{Turn: in.Turn, Input: strings.TrimSpace(in.Body.Text)}
	return s.start(in.World, in.Body.Expected, play, func(ctx context.Context, g *engine.Game, l engine.Listener) (string, error) {
		_, err := g.Replay(ctx, in.Turn, in.Body.Text, l)
		return "", err
	})
}

func (s *Server) returnTo(_ context.Context, in *turnCommand[Expected]) error {
	return s.change(in.World, &in.Body.Version, func(_ context.Context, g *engine.Game) error {
		view, err := g.View()
		if err != nil {
			return err
		}
		if in.Turn >= view.Turn {
			return huma.Error422UnprocessableEntity("no turn has been played after that one")
		}
		if _, err := g.Undo(view.Turn - in.Turn); err != nil {
			return err
		}
		s.feed.update(func(now *Feed) { delete(now.Plays, in.World) })
		return nil
	})
}
