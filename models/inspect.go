package models

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	parser "github.com/gpustack/gguf-parser-go"
)

// Info is what the header of a usable GGUF file says.
type Info struct {
	Architecture string `json:"architecture"`
	Kind         Kind   `json:"kind"`
	Parameters   uint64 `json:"parameters"`
	// Context is the number of tokens that the model was trained to read.
	Context int   `json:"context"`
	Bytes   int64 `json:"bytes"`
}

// Inspect checks a model file by its header alone. Its error is one line that names the file
// and the cause, where llama.cpp would abort or print a page of log.
func Inspect(path string) (Info, error) {
	if err := checkSignature(path); err != nil {
		return Info{}, err
	}
	file, err := parser.ParseGGUFFile(path, parser.SkipLargeMetadata(), parser.UseMMap())
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return Info{}, fmt.Errorf("%s is one part of a split model, and another part is missing", path)
	case err != nil && strings.Contains(err.Error(), "unsupported"): // the parser has no typed error for these
		return Info{}, fmt.Errorf("%s is in a form of GGUF that Talekeep cannot read (%w)", path, err)
	case err != nil || isCut(file):
		return Info{}, fmt.Errorf("%s is cut short or damaged: download it again", path)
	}
	info, err := describe(file)
	if err != nil {
		return Info{}, fmt.Errorf("%s %w", path, err)
	}
	return info, nil
}

// checkKind is Inspect for a file that must serve a given purpose.
func checkKind(path string, want Kind) error {
	info, err := Inspect(path)
	switch {
	case err != nil || info.Kind == want:
		return err
	case want == Chat:
		return fmt.Errorf("%s is an embedding model and cannot write: give it to --embedder", path)
	}
	return fmt.Errorf("%s is a chat model, not an embedding model: give it to --model", path)
}

func checkSignature(path string) error {
	stat, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("the model file %s does not exist", path)
	case err != nil:
		return fmt.Errorf("cannot read the model: %w", err)
	case stat.IsDir():
		return fmt.Errorf("%s is a folder, not a GGUF file", path)
	case stat.Size() == 0:
		return fmt.Errorf("%s is empty, not a GGUF file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("cannot read the model: %w", err)
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 64))
	switch {
	case err != nil:
		return fmt.Errorf("cannot read the model: %w", err)
	case bytes.HasPrefix(head, []byte("GGUF")):
		return nil
	// These two are what people get by the wrong link on a model's page.
	case bytes.HasPrefix(head, []byte("version https://git-lfs")):
		return fmt.Errorf("%s is a Git LFS pointer, not a GGUF file: download the file that it points to", path)
	case bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")):
		return fmt.Errorf("%s is a web page, not a GGUF file: use the page's download link", path)
	}
	return fmt.Errorf("%s is not a GGUF file", path)
}

// isCut catches what the parser misses: it leaves out the padding between tensors, and does not
// measure the parts of a split model.
func isCut(file *parser.GGUFFile) bool {
	var needed uint64
	for _, tensor := range file.TensorInfos {
		if len(file.SplitSizes) == 1 {
			needed = max(needed, tensor.Offset+tensor.Bytes())
		} else {
			needed += tensor.Bytes()
		}
	}
	for _, start := range file.SplitTensorDataStartOffsets {
		needed += uint64(start)
	}
	return needed > uint64(file.Size)
}

// describe's errors complete a sentence that starts with the file's path.
func describe(file *parser.GGUFFile) (Info, error) {
	const poolingRank = 4
	value := func(key string) any {
		field, _ := file.Header.MetadataKV.Get(key)
		return field.Value
	}
	arch, _ := value("general.architecture").(string)
	pooling, _ := value(arch + ".pooling_type").(uint32)
	context, _ := value(arch + ".context_length").(uint32)
	sections, _ := value(arch + ".rope.dimension_sections").(parser.GGUFMetadataKVArrayValue)
	switch {
	case arch == "clip":
		return Info{}, errors.New("is a vision projector (mmproj), not a model: use the larger file beside it")
	case value("general.type") == "adapter":
		return Info{}, errors.New("is a LoRA adapter, not a whole model")
	case arch == "" || len(file.TensorInfos) == 0:
		return Info{}, errors.New("is a GGUF file that holds no model")
	case pooling == poolingRank:
		return Info{}, errors.New("is a reranker, neither a chat model nor an embedding model")
	case strings.HasPrefix(arch, "qwen35") && sections.Len == 3: // llama.cpp's own converter writes 4
		return Info{}, errors.New("is Ollama's own form of Qwen 3.5, which llama.cpp cannot load: " +
			"run `talekeep model get qwen3.5-9b`, or use a file such as unsloth's Qwen3.5-9B-Q4_K_M.gguf")
	}
	info := Info{Architecture: arch, Kind: Chat, Parameters: uint64(file.ModelParameters), Context: int(context), Bytes: int64(file.Size)}
	if pooling != 0 || value(arch+".attention.causal") == false {
		info.Kind = Embedding
	}
	return info, nil
}
