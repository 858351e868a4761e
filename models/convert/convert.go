// Package convert turns a Hugging Face checkpoint into a GGUF file: the llama and smollm3
// architectures to Q8_0 and bert to F16. It streams rows, so its memory does not grow with the
// weights.
package convert

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"talekeep/models/gguf"
)

const (
	configFile          = "config.json"
	tokenizerFile       = "tokenizer.json"
	tokenizerConfigFile = "tokenizer_config.json"
	// TemplateFile holds the chat template in newer checkpoints. Older ones have it in the tokenizer's config.
	TemplateFile = "chat_template.jinja"

	maxJSONBytes = 64 << 20
	maxLayers    = 1024
)

// Files names what the folder of a checkpoint in so many shards must hold, the weights first.
func Files(shards int) []string {
	return append(shardNames(shards), configFile, tokenizerFile, tokenizerConfigFile)
}

// config is the part of config.json that the architectures need.
type config struct {
	Architecture string  `json:"model_type"`
	Layers       int     `json:"num_hidden_layers"`
	Context      int     `json:"max_position_embeddings"`
	Width        int     `json:"hidden_size"`
	FeedForward  int     `json:"intermediate_size"`
	Heads        int     `json:"num_attention_heads"`
	KVHeads      int     `json:"num_key_value_heads"`
	Vocabulary   int     `json:"vocab_size"`
	RopeBase     float32 `json:"rope_theta"`
	RopeScaling  any     `json:"rope_scaling"`
	RopeLayers   []int   `json:"no_rope_layers"` // despite its name, 1 for a layer that rotates
	RMSEpsilon   float32 `json:"rms_norm_eps"`
	NormEpsilon  float32 `json:"layer_norm_eps"`
	TokenTypes   int     `json:"type_vocab_size"`
}

// mapping says where a checkpoint's tensor goes.
type mapping struct {
	from, to string
	// matrix is the type to store it in. Vectors are always F32.
	matrix gguf.Type
	// rotaryHeads is set on the projections whose rows must be reordered within each head.
	rotaryHeads int
	optional    bool
}

// recipe is how one architecture is converted.
type recipe struct {
	fields  []gguf.Field
	tensors []mapping
	// unused holds the prefixes of tensors that llama.cpp has no use for.
	unused []string
}

// ToGGUF writes the checkpoint in dir to w, as a model called name. After each row it reports
// how many bytes of the weights it has read.
func ToGGUF(ctx context.Context, w io.Writer, dir, name string, progress func(done, total int64)) error {
	plan, err := readRecipe(dir, name)
	if err != nil {
		return err
	}
	sources, closeAll, err := openWeights(dir)
	if err != nil {
		return err
	}
	defer closeAll()
	var done, total int64
	var tensors []gguf.Tensor
	for _, m := range plan.tensors {
		source, found := sources[m.from]
		if !found && m.optional {
			continue
		} else if !found {
			return fmt.Errorf("the checkpoint lacks the tensor %s", m.from)
		}
		delete(sources, m.from)
		tensor, err := m.tensor(source, func(bytes int64) error {
			done += bytes
			progress(done, total)
			return ctx.Err()
		})
		if err != nil {
			return fmt.Errorf("tensor %s: %w", m.from, err)
		}
		total += source.end - source.start
		tensors = append(tensors, tensor)
	}
	// Dropping a tensor that the model uses would give a file that loads and writes nonsense.
	for left := range sources {
		if !slices.ContainsFunc(plan.unused, func(prefix string) bool { return strings.HasPrefix(left, prefix) }) {
			return fmt.Errorf("the tensor %q is not part of a supported architecture", left)
		}
	}
	return gguf.Write(w, plan.fields, tensors)
}

func (m mapping) tensor(source stored, didRead func(bytes int64) error) (gguf.Tensor, error) {
	rows, err := newRowReader(source)
	if err != nil {
		return gguf.Tensor{}, err
	}
	tensor := gguf.Tensor{Name: m.to, Type: gguf.F32, Shape: []int{rows.length}}
	if len(source.shape) == 2 {
		tensor.Type, tensor.Shape = m.matrix, []int{rows.length, rows.count}
	}
	if m.rotaryHeads > 0 && rows.count%(2*m.rotaryHeads) != 0 {
		return gguf.Tensor{}, fmt.Errorf("%d rows do not divide among %d heads", rows.count, m.rotaryHeads)
	}
	tensor.Row = func(i int, dst []float32) error {
		if m.rotaryHeads > 0 {
			i = rotaryRow(i, rows.count/m.rotaryHeads)
		}
		if err := rows.read(i, dst); err != nil {
			return err
		}
		return didRead(int64(len(rows.raw)))
	}
	return tensor, nil
}

func readRecipe(dir, name string) (recipe, error) {
	var c config
	if err := readJSON(dir, configFile, &c); err != nil {
		return recipe{}, err
	}
	var build func(dir string, c config) (recipe, error)
	switch c.Architecture {
	case "llama":
		build = llama
	case "smollm3":
		build = smolLM3
	case "bert":
		build = bert
	default:
		return recipe{}, fmt.Errorf("the architecture %q cannot be converted: only llama, smollm3 and bert can", c.Architecture)
	}
	if min(c.Layers, c.Context, c.Width, c.FeedForward, c.Heads, c.Vocabulary) <= 0 || c.Layers > maxLayers || c.Vocabulary > maxVocabulary {
		return recipe{}, fmt.Errorf("%s has a size that is missing or out of range", configFile)
	}
	plan, err := build(dir, c)
	plan.fields = append([]gguf.Field{
		{Key: "general.architecture", Value: c.Architecture},
		{Key: "general.name", Value: name},
		{Key: c.Architecture + ".block_count", Value: c.Layers},
		{Key: c.Architecture + ".context_length", Value: c.Context},
		{Key: c.Architecture + ".embedding_length", Value: c.Width},
		{Key: c.Architecture + ".feed_forward_length", Value: c.FeedForward},
		{Key: c.Architecture + ".attention.head_count", Value: c.Heads},
	}, plan.fields...)
	return plan, err
}

// addLayers repeats the mappings of one layer for every layer.
func (r *recipe) addLayers(count int, prefix string, layer []mapping) {
	for i := range count {
		for _, m := range layer {
			m.from = prefix + strconv.Itoa(i) + "." + m.from
			m.to = "blk." + strconv.Itoa(i) + "." + m.to
			r.tensors = append(r.tensors, m)
		}
	}
}

func readJSON(dir, name string, into any) error {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	if err := json.NewDecoder(io.LimitReader(file, maxJSONBytes)).Decode(into); err != nil {
		return fmt.Errorf("%s is damaged or over %d MiB: %w", name, maxJSONBytes>>20, err)
	}
	return nil
}
