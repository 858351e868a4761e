package llama

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/inference"
	"talekeep/models/modeltest"
)

func in(folder string, request inference.Request) inference.Request {
	request.Folder = folder
	return request
}

func newFolder(t *testing.T, root, name string) string {
	folder := filepath.Join(root, name)
	require.NoError(t, os.Mkdir(folder, 0o700))
	return folder
}

func filesIn(t *testing.T, folder string) []string {
	paths, err := filepath.Glob(filepath.Join(folder, "*"))
	require.NoError(t, err)
	return paths
}

// scene has an anchor after its rules, and another that shares their cells.
func scene(place string) inference.Request {
	request := ask(rules, "")
	request.Messages[1].Parts = []inference.Part{{Text: strings.Repeat(place, 8), Anchor: true}, {Text: "Go."}}
	return request
}

func TestAnchorsComeBackFromDiskAsTheyWere(t *testing.T) {
	for name, write := range map[string]func(testing.TB) string{"hybrid": modeltest.Hybrid, "attention": modeltest.Attention} {
		t.Run(name, func(t *testing.T) {
			plan, folder := Plan{Path: write(t), Context: 1024}, newFolder(t, t.TempDir(), "мир")
			requests := []inference.Request{scene("The door. "), scene("The night. "), ask(rules, "Who is here?")}
			before := load(t, plan)
			generate(t, before, in(folder, requests[0]), requests[1])
			before.Save()
			want, wantReused := logits(t, before, requests...)

			after := load(t, plan)
			after.visit(folder)
			got, reused := logits(t, after, requests...)
			assert.Equal(t, wantReused, reused)
			for i := range want {
				assert.Less(t, relativeError(got[i], want[i]), 0.02)
			}
			assert.Same(t, after.cache.anchors[0].runs[0], after.cache.anchors[1].runs[0], "shared cells are counted once")
		})
	}
}

func TestAStaleOrDamagedFileIsNeverUsed(t *testing.T) {
	plan, folder := Plan{Path: modeltest.Hybrid(t), Context: 1024}, newFolder(t, t.TempDir(), "w")
	reused := func(plan Plan, system string) int {
		return generate(t, load(t, plan), in(folder, ask(system, "Go.")))[0].ReusedTokens
	}
	m := load(t, plan)
	generate(t, m, in(folder, ask(rules, "Go.")))
	m.Save()
	path := filesIn(t, folder)[0]
	whole, err := os.ReadFile(path)
	require.NoError(t, err)

	assert.Positive(t, reused(plan, rules))
	assert.Zero(t, reused(plan, "Other rules. "+rules))
	assert.Zero(t, reused(Plan{Path: plan.Path, Context: 1024, KV: "q8_0"}, rules))
	assert.Zero(t, reused(Plan{Path: plan.Path, Context: 512}, rules))
	assert.Zero(t, reused(Plan{Path: modeltest.Attention(t), Context: 1024}, rules))

	flipped := append([]byte{}, whole...)
	flipped[len(flipped)/2] ^= 1
	for _, damaged := range [][]byte{flipped, whole[:len(whole)/2], {}} {
		require.NoError(t, os.WriteFile(path, damaged, 0o600))
		assert.Zero(t, reused(plan, rules))
		assert.NoFileExists(t, path)
	}
}

func TestEachStoryKeepsOnlyItsOwnAnchors(t *testing.T) {
	root := t.TempDir()
	one, two := newFolder(t, root, "one"), newFolder(t, root, "two")
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 1024})
	generate(t, m, in(one, ask("One. "+rules, "Go.")))
	generate(t, m, in(two, ask("Two. "+rules, "Go.")))
	assert.Positive(t, generate(t, m, in(one, ask("One. "+rules, "Go.")))[0].ReusedTokens)
	assert.Zero(t, generate(t, m, in(two, ask("One. "+rules, "Go.")))[0].ReusedTokens)

	m.Save()
	assert.Len(t, filesIn(t, two), 1, "a new file replaces the old")
	generate(t, m, in(two, ask("Three.", "Go.")))
	require.NoError(t, os.RemoveAll(two))
	m.Save()
	assert.NoDirExists(t, two, "a deleted story does not come back")
}

func TestANewStoryBorrowsWhatItSharesWithAnotherAndKeepsNoMore(t *testing.T) {
	plan, root := Plan{Path: modeltest.Hybrid(t), Context: 1024}, t.TempDir()
	old, young := newFolder(t, root, "old"), newFolder(t, root, "young")
	m := load(t, plan)
	generate(t, m, in(old, scene("The door. ")))
	m.Save()

	m = load(t, plan)
	assert.Positive(t, generate(t, m, in(young, scene("The night. ")))[0].ReusedTokens)
	m.Save()
	require.NoError(t, os.RemoveAll(old))

	m = load(t, plan)
	answers := generate(t, m, in(young, scene("The door. ")), scene("The night. "))
	assert.Less(t, answers[0].ReusedTokens, answers[1].ReusedTokens, "the other story's scene is gone")
}

func TestOldFilesAndThoseBeyondTheLimitAreRemoved(t *testing.T) {
	root := t.TempDir()
	write := func(world, name string, age time.Duration) string {
		path := filepath.Join(newFolder(t, root, world), name)
		require.NoError(t, os.WriteFile(path, make([]byte, 100), 0o600))
		require.NoError(t, os.Chtimes(path, time.Now(), time.Now().Add(-age)))
		return path
	}
	newest, older := write("a", "k.anchors", 0), write("b", "k.anchors", time.Hour)
	aged, foreign := write("c", "k.anchors", maxKeptAge+time.Minute), write("d", "notes.txt", 2*maxKeptAge)
	prune(root, 1000)
	assert.NoFileExists(t, aged)
	assert.FileExists(t, older)
	prune(root, 199)
	assert.NoFileExists(t, older)
	assert.FileExists(t, newest)
	assert.FileExists(t, foreign)
}

func TestWarmingGivesWayAfterAFewTokens(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 1024})
	warm := ask(rules+rules, "")
	warm.MaxTokens = 0
	_, err := m.Generate(&countdown{t.Context(), 1}, []inference.Request{warm}, nil)
	require.Error(t, err)
	assert.Equal(t, tile, generate(t, m, ask(rules+rules, "Go."))[0].ReusedTokens)
}

func TestAFreshRequestNeitherUsesNorLeavesAnchors(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 1024})
	plain, requests := inference.Handicap{Model: m, NoReuse: true}, []inference.Request{ask(rules, "Go."), ask(rules, "Stay.")}
	for anchors := range 2 {
		responses, err := plain.Generate(t.Context(), requests, nil)
		require.NoError(t, err)
		assert.Zero(t, responses[0].ReusedTokens+responses[1].ReusedTokens)
		assert.Len(t, m.cache.anchors, anchors)
		generate(t, m, requests...)
	}
}

func TestProseStopsWhenItIsEnoughOrRunsToItsExactLength(t *testing.T) {
	m := load(t, Plan{Path: modeltest.Hybrid(t), Context: 1024})
	request := ask(rules, "Go.")
	request.MaxTokens, request.Exact, request.Temperature = 200, true, 1
	whole := generate(t, m, request)[0]
	assert.Equal(t, 200, whole.OutputTokens)

	object := request
	object.Schema = []inference.Field{{Name: "text", Type: inference.Text, MaxTokens: 150}}
	assert.Greater(t, generate(t, m, object)[0].OutputTokens, 150)

	request.Enough = `(?s).{10}`
	cut := generate(t, m, request)[0]
	assert.Less(t, cut.OutputTokens, 50)
	assert.Regexp(t, request.Enough, cut.Text)
	assert.False(t, cut.Truncated)

	request.Enough = "("
	_, err := m.Generate(t.Context(), []inference.Request{request}, nil)
	assert.Error(t, err)
}
