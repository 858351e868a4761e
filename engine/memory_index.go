package engine

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"talekeep/engine/memory"
	"talekeep/inference"
	"talekeep/retrieval"
)

// memoryIndex is a world's memories in searchable form. It is loaded by the first turn or search, and not by Open.
type memoryIndex struct {
	remembered memory.Index
	// wordsOnly is set once the embedder has failed.
	wordsOnly atomic.Bool
	compared  sync.Once
	notified  sync.Map
}

func (g *Game) notifyOnce(subject, notice string) {
	if _, repeated := g.notified.LoadOrStore(subject, true); !repeated {
		g.engine.notify(notice)
	}
}

// usableEmbedder returns nil if there is no embedder, or it has failed.
func (g *Game) usableEmbedder(ctx context.Context) inference.Embedder {
	if g.wordsOnly.Load() {
		return nil
	}
	embedder, err := g.engine.models.Embedder(ctx)
	if err != nil {
		g.loseEmbedder(ctx, err)
		return nil
	}
	return embedder
}

func (g *Game) loseEmbedder(ctx context.Context, cause error) {
	if ctx.Err() == nil {
		g.wordsOnly.Store(true)
		g.notifyOnce("embedder", "the embedder cannot be used, so search and recall match words only (BM25): "+cause.Error())
	}
}

// embedTexts returns nil if only words can be matched.
func (g *Game) embedTexts(ctx context.Context, texts []string) [][]float32 {
	embedder := g.usableEmbedder(ctx)
	if embedder == nil {
		return nil
	}
	vectors, err := embedder.Embed(ctx, texts)
	if err == nil && len(vectors) != len(texts) {
		err = fmt.Errorf("it gave %d vectors for %d texts", len(vectors), len(texts))
	}
	if err != nil {
		g.loseEmbedder(ctx, err)
		return nil
	}
	return vectors
}

func (g *Game) embedQuery(ctx context.Context, text string) []float32 {
	const task = "Given a moment of a story, retrieve the earlier events that bear on it"
	embedder := g.usableEmbedder(ctx)
	if embedder == nil {
		return nil
	}
	if vectors := g.embedTexts(ctx, []string{embedder.Info().Query(task, g.remembered.Topic(text))}); vectors != nil {
		return vectors[0]
	}
	return nil
}

// syncMemories brings the index up to date, and returns the embedder whose vectors it holds, or nil.
func (g *Game) syncMemories(ctx context.Context) (embedder inference.Embedder, err error) {
	id := ""
	if embedder = g.usableEmbedder(ctx); embedder != nil {
		id = embedder.Info().ID
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	g.compared.Do(func() {
		var earlier string
		switch earlier, err = g.db.MemoryEmbedder(); {
		case earlier == "" || earlier == id:
		case id == "":
			g.notifyOnce("embedder", "this world was indexed with an embedder and there is none now, so recall matches words only (BM25)")
		default:
			g.notifyOnce("reindex", "the embedder has changed, so recall matches words only (BM25) until the memories are indexed again")
		}
	})
	if err != nil {
		return nil, err
	}
	return embedder, g.remembered.Sync(g.db, id)
}

// embedSome gives vectors to the newest n memories that lack one, and reports whether more may be waiting.
func (g *Game) embedSome(ctx context.Context, n int) (more bool, err error) {
	embedder, err := g.syncMemories(ctx)
	if err != nil || embedder == nil {
		return false, err
	}
	missing := g.remembered.Unembedded(n)
	if len(missing) == 0 {
		return false, nil
	}
	texts := make([]string, len(missing))
	for i, m := range missing {
		texts[i] = m.Gist()
	}
	var packed [][]byte
	for _, vector := range g.embedTexts(ctx, texts) {
		packed = append(packed, retrieval.EncodeVector(vector))
	}
	if packed == nil {
		return false, ctx.Err()
	}
	return true, g.db.PutMemoryVectors(embedder.Info().ID, missing, packed)
}

// embedMemories gives every memory a vector. Each batch is stored, so that stopping loses little.
func (g *Game) embedMemories(ctx context.Context) (err error) {
	const batch = 32
	for more := true; more && err == nil; {
		more, err = g.embedSome(ctx, batch)
	}
	return err
}

func (g *Game) embedLibrary(ctx context.Context) (err error) {
	embedder := g.usableEmbedder(ctx)
	for done := embedder == nil; !done && err == nil && ctx.Err() == nil; {
		done, err = g.library.Embed(ctx, embedder)
	}
	return err
}
