package main

import (
	"os/exec"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// layers says what lies directly below each package. A package may import whatever lies below it
// at any depth. A name that ends in /... takes in the subpackages that have no entry of their own.
var layers = map[string][]string{
	"app":             {"app/cli"},
	"app/cli":         {"app/cli/machine", "frontend"},
	"app/cli/machine": {"app/cli/session", "app/bench", "engine/eval"},
	"app/cli/session": {"app/cli/console", "app/api", "app/otlp"},
	"app/cli/console": {"app/system"},
	"app/api":         {"engine", "models/host"},
	"app/bench":       {"engine", "inference/worker"},
	"app/system":      {},
	"app/otlp":        {"engine", "inference/remote"},
	"frontend":        {},
	"build/...":       {"inference/native", "models/..."},

	"engine":           {"engine/debug", "engine/party", "engine/gathering", "engine/studio"},
	"engine/gathering": {"engine/play", "engine/intake"},
	"engine/debug":     {"engine/play"},
	"engine/play":      {"engine/party", "engine/seat", "engine/turn/scribe", "engine/memory/verdict"},
	"engine/party":     {"engine/prepare", "engine/sim/modelmind"},
	"engine/prepare":   {"engine/wiring", "engine/premise", "engine/author"},
	"engine/premise":   {"engine/module", "engine/story"},
	"engine/wiring":    {"engine/recall"},
	"engine/intake":    {"engine/recall", "engine/card"},
	"engine/recall":    {"engine/shelf"},
	"engine/shelf":     {"engine/core"},
	"engine/studio":    {"engine/author", "engine/core"},
	"engine/seat":      {"engine/core"},
	"engine/core":      {"engine/vault", "engine/library"},
	"engine/vault":     {"engine/turn", "engine/store"},
	"engine/eval":      {"engine"},
	"engine/library":   {"engine/story", "engine/store", "engine/pack/...", "retrieval/..."},
	"engine/story":     {"engine/action", "engine/trace"},
	"engine/turn":      {"engine/turn/emotion", "engine/turn/improv", "engine/module", "engine/judge"},
	"engine/sim":       {"engine/action", "engine/memory"},
	"engine/atlas":     {"engine/world"},
	"engine/module":    {"engine/pipeline", "engine/action", "engine/pack/...", "engine/creature", "retrieval/..."},
	"engine/creature":  {"engine/world"},
	"engine/reader":    {"engine/action", "engine/pipeline"},
	"engine/author":    {"engine/action"},
	"engine/pipeline":  {"engine/agent"},
	"engine/judge":     {"engine/pipeline", "engine/rules/..."},
	"engine/agent":     {"engine/prompt", "engine/trace", "inference"},
	"engine/prompt":    {"inference"},
	"engine/action":    {"engine/atlas"},
	"engine/store":     {"engine/world", "engine/memory", "engine/trace"},
	"engine/pack/...":  {"engine/world", "engine/creature"},
	"engine/card":      {"engine/world", "retrieval/document/...", "inference"},
	"engine/memory":    {"engine/world", "engine/prompt", "retrieval/..."},
	"engine/trace":     {},
	"engine/world":     {"engine/grid", "retrieval/terms"},
	"engine/grid":      {},
	"engine/lore":      {"retrieval/terms"},
	"engine/rules/...": {"engine/dice"},
	"engine/dice":      {},
	"engine/locale":    {},

	"engine/turn/scribe":    {"engine/turn"},
	"engine/turn/improv":    {"engine/turn/briefing"},
	"engine/turn/emotion":   {"engine/turn/briefing"},
	"engine/turn/briefing":  {"engine/story", "engine/pipeline", "engine/memory", "engine/reader"},
	"engine/memory/verdict": {"engine/memory", "engine/pipeline"},
	"engine/sim/modelmind":  {"engine/sim", "engine/pipeline"},

	"retrieval/...":              {"retrieval/document/...", "retrieval/terms"},
	"retrieval/document/...":     {"retrieval/document/archive"},
	"retrieval/document/archive": {"retrieval/document/text"},
	"retrieval/document/text":    {},
	"retrieval/terms":            {},

	"inference/native":  {"models/fetch"},
	"inference/worker":  {"inference/llama", "inference/native"},
	"inference/remote":  {"inference"},
	"inference/llama":   {"inference/grammar"},
	"inference/grammar": {"inference"},
	"inference":         {},
	"models/...":        {"models/fetch"},
	"models/fetch":      {},
	"models/host":       {"models/...", "inference/worker", "inference/remote"},
}

// leaves lie below every package of the engine that is not itself a leaf.
var leaves = []string{
	"engine/dice", "engine/lore", "engine/rules/...",
	"retrieval/terms", "retrieval/document/text", "retrieval/document/archive",
}

// confined lists the only packages that may import a library.
var confined = map[string][]string{
	"github.com/wailsapp/":        {"app", "app/system"},
	"github.com/hybridgroup/yzma": {"inference/llama", "models/convert"},
}

// supportsTests reports a package such as modeltest, which only tests may import.
func supportsTests(pkg string) bool { return strings.HasSuffix(pkg, "test") }

func layerOf(pkg string) string {
	if _, ok := layers[pkg]; ok {
		return pkg
	}
	for ; pkg != "."; pkg = path.Dir(pkg) {
		if _, ok := layers[pkg+"/..."]; ok {
			return pkg + "/..."
		}
	}
	return ""
}

// Whatever has something to tell a player may import locale.
func mayImport(from, to string) bool {
	if strings.HasPrefix(from, "engine") && !slices.Contains(leaves, from) && slices.Contains(leaves, to) {
		return true
	}
	return from == to || to == "engine/locale" || slices.ContainsFunc(layers[from], func(below string) bool { return mayImport(below, to) })
}

func TestImportsRunOneWay(t *testing.T) {
	for _, tags := range []string{"", "desktop,production,webkit2_41"} {
		list := exec.Command("go", "list", "-e", "-tags", tags, "-f", `{{.ImportPath}} {{join .Imports " "}}`, "./...")
		list.Dir = ".."
		listed, err := list.Output()
		require.NoError(t, err)
		require.Contains(t, string(listed), "talekeep/engine/dice")

		for line := range strings.Lines(string(listed)) {
			fields := strings.Fields(line)
			pkg := strings.TrimPrefix(fields[0], "talekeep/")
			if strings.Contains(pkg, "/node_modules/") || supportsTests(pkg) || !assert.NotEmpty(t, layerOf(pkg), "give %s a place in layers", pkg) {
				continue
			}
			for _, imported := range fields[1:] {
				if ours, ok := strings.CutPrefix(imported, "talekeep/"); ok {
					assert.True(t, mayImport(layerOf(pkg), layerOf(ours)) && !supportsTests(ours), "%s may not import %s", pkg, ours)
				}
				for library, users := range confined {
					if strings.HasPrefix(imported, library) {
						assert.Contains(t, users, pkg, "%s may not import %s", pkg, imported)
					}
				}
			}
		}
	}
}

func TestLayersKeepApartWhatMustNotMeet(t *testing.T) {
	for _, pair := range [][2]string{
		{"engine/turn", "engine/sim"}, {"engine/sim", "engine/turn"}, {"engine/turn", "engine/store"},
		{"engine/rules/coc7", "engine/world"}, {"engine/rules/d20", "engine/lore"}, {"engine/world", "engine/action"},
		{"engine", "inference/worker"}, {"engine", "models"}, {"retrieval", "engine/dice"}, {"app/api", "app"},
	} {
		assert.False(t, mayImport(layerOf(pair[0]), layerOf(pair[1])), "%s -> %s", pair[0], pair[1])
	}
}
