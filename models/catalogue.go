// Package models owns the model files on the player's disk: which ones are on offer, fetching
// and verifying them, and checking a file before llama.cpp opens it. It never loads weights.
package models

import (
	"strings"

	"talekeep/models/convert"
)

// Kind is what a model is for.
type Kind string

// A Chat model runs the game. An Embedding model turns text into vectors for search.
const (
	Chat      Kind = "chat"
	Embedding Kind = "embedding"
)

// Starter names the small model to fall back on when a better one cannot be had.
const Starter = "starter"

// Entry describes a model.
type Entry struct {
	Name string `json:"name"`
	Kind Kind   `json:"kind"`
	// Bytes is the size of the download, or of the file if the player added it.
	Bytes int64 `json:"bytes"`
	// Note says in one line what the model is good for.
	Note string `json:"note"`

	// parameters is approximate. It ranks the installed models.
	parameters uint64
	repository string
	source
}

// source is what to take from a repository: a GGUF file, or else a checkpoint to convert.
type source struct {
	file string
	// shards counts the checkpoint's files of weights, and 0 means one.
	shards int
	// templateApart marks a checkpoint that keeps its chat template in a file of its own.
	templateApart bool
	// quantized is the type that the converted file is shrunk to, if any.
	quantized string
}

// files names what to download.
func (s source) files() []string {
	switch {
	case s.file != "":
		return []string{s.file}
	case s.templateApart:
		return append(convert.Files(s.shards), convert.TemplateFile)
	}
	return convert.Files(s.shards)
}

// Catalogue returns the models that Get can fetch, the strongest of each kind first.
func Catalogue() []Entry {
	return []Entry{
		{"qwen3.5-35b-a3b", Chat, 22_016_023_168, "The strongest; for a 24 GB graphics card, or one of 12 GB with 32 GB of memory",
			35e9, "unsloth/Qwen3.5-35B-A3B-GGUF", source{file: "Qwen3.5-35B-A3B-Q4_K_M.gguf"}},
		{"qwen3.5-9b", Chat, 5_680_522_464, "The usual choice for a graphics card of 8 to 20 GB",
			9e9, "unsloth/Qwen3.5-9B-GGUF", source{file: "Qwen3.5-9B-Q4_K_M.gguf"}},
		{"qwen3.5-4b", Chat, 2_740_937_888, "For a 6 GB graphics card",
			4e9, "unsloth/Qwen3.5-4B-GGUF", source{file: "Qwen3.5-4B-Q4_K_M.gguf"}},
		{"smol-3b", Chat, 6_150_235_008, "The best without Qwen; knows some Russian and Chinese, and is 1.9 GB once installed",
			3.1e9, "HuggingFaceTB/SmolLM3-3B", source{shards: 2, templateApart: true, quantized: "Q4_K_M"}},
		{"qwen3.5-2b", Chat, 1_280_835_840, "For a small graphics card, or a processor with 8 GB of memory",
			2e9, "unsloth/Qwen3.5-2B-GGUF", source{file: "Qwen3.5-2B-Q4_K_M.gguf"}},
		{"smol-1.7b", Chat, 3_422_777_952, "English only; the best judge among the SmolLM2 models",
			1.7e9, "HuggingFaceTB/SmolLM2-1.7B-Instruct", source{}},
		{"qwen3.5-0.8b", Chat, 811_843_840, "The smallest Qwen, for a slow processor or little memory",
			0.8e9, "unsloth/Qwen3.5-0.8B-GGUF", source{file: "Qwen3.5-0.8B-Q8_0.gguf"}},
		{"smol-360m", Chat, 723_674_912, "The starter: quick, English only, with plain prose and shaky rulings",
			360e6, "HuggingFaceTB/SmolLM2-360M-Instruct", source{}},
		{"smol-135m", Chat, 269_060_552, "For tests: too small to judge an action",
			135e6, "HuggingFaceTB/SmolLM2-135M-Instruct", source{}},
		{"qwen3-embedding-0.6b", Embedding, 639_000_000, "Search by meaning in many languages",
			0.6e9, "Qwen/Qwen3-Embedding-0.6B-GGUF", source{file: "Qwen3-Embedding-0.6B-Q8_0.gguf"}},
		{"minilm", Embedding, 90_868_376, "Search by meaning in English; small and quick",
			23e6, "sentence-transformers/all-MiniLM-L6-v2", source{}},
	}
}

// Find looks a name up in the catalogue, in any letter case.
func Find(name string) (Entry, bool) {
	name = canonical(name)
	for _, entry := range Catalogue() {
		if entry.Name == name {
			return entry, true
		}
	}
	return Entry{}, false
}

func canonical(name string) string {
	name = strings.ToLower(strings.TrimSpace(name))
	if name == Starter {
		return "smol-360m"
	}
	return name
}

// ram8GB is the least that a machine of 8 GB reports.
const ram8GB = 7 << 30

// Fallbacks lists what to try, in order, when the hub refuses a model on a machine with so many
// bytes of system memory.
func Fallbacks(refused string, ram uint64) []Entry {
	wanted, _ := Find(refused)
	starter, _ := Find(Starter)
	switch {
	case wanted.Kind != Chat || wanted == starter:
		return nil
	case strings.HasPrefix(wanted.Name, "qwen") && ram >= ram8GB:
		middle, _ := Find("smol-3b")
		return []Entry{middle, starter}
	}
	return []Entry{starter}
}

// Suggest returns the best Qwen for a machine with so many bytes of graphics and system memory.
// Pass a vram of 0 when there is no GPU.
func Suggest(vram, ram uint64) Entry {
	// A 32,768-token context takes about 1 GiB, and as much again must stay free: past
	// that, Windows spills to RAM without a word and runs ten times slower.
	const overhead = 2 << 30
	for _, name := range []string{"qwen3.5-35b-a3b", "qwen3.5-9b", "qwen3.5-4b", "qwen3.5-2b"} {
		if entry, _ := Find(name); uint64(entry.Bytes)+overhead <= vram {
			return entry
		}
	}
	// A turn makes about ten calls, so on a processor speed rules out the larger models long
	// before memory does.
	name := "qwen3.5-0.8b"
	if ram >= ram8GB {
		name = "qwen3.5-2b"
	}
	entry, _ := Find(name)
	return entry
}
