package llama

import (
	"os"
	"strings"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"
	yz "github.com/hybridgroup/yzma/pkg/llama"
	"github.com/hybridgroup/yzma/pkg/loader"
	"github.com/stretchr/testify/require"
)

// These let ggml use Mesa's software Vulkan device, and spare that the optimizing of its shaders.
// They are read once, when the runtime opens.
func init() {
	os.Setenv("GALLIVM_PERF", "nopt")
	if os.Getenv("GGML_VK_VISIBLE_DEVICES") == "" {
		os.Setenv("GGML_VK_VISIBLE_DEVICES", "0")
	}
}

// buffers is llama.cpp's llama_memory_breakdown_data.
type buffers struct{ model, context, compute int64 }

func (b buffers) total() int64 { return b.model + b.context + b.compute }

// breakdown returns llama.cpp's own account of a context's memory, and the names of the kinds of
// buffer in it. The call returns a std::map, which is walked here as libstdc++ lays it out.
func breakdown(t *testing.T, r *Runtime, context yz.Context) (gpu, host buffers, kinds string) {
	type node struct {
		_           [2]uintptr
		left, right *node
		kind        uintptr
		buffers
	}
	type tree struct {
		_    [2]uintptr
		root *node
		_    [3]uintptr
	}
	lib, err := purego.Dlopen(loader.GetLibraryFilename(r.dir, "llama"), purego.RTLD_NOW)
	require.NoError(t, err)
	var account func(unsafe.Pointer, yz.Context)
	var nameOf func(uintptr) string
	purego.RegisterLibFunc(&account, lib, "_Z26llama_get_memory_breakdownPK13llama_context")
	purego.RegisterLibFunc(&nameOf, lib, "ggml_backend_buft_name")
	var walk func(*node)
	walk = func(n *node) {
		if n == nil {
			return
		}
		name, sum := nameOf(n.kind), &gpu
		if strings.HasPrefix(name, "CPU") || strings.HasSuffix(name, "_Host") || name == "AMX" {
			sum = &host
		}
		*sum, kinds = buffers{sum.model + n.model, sum.context + n.context, sum.compute + n.compute}, kinds+" "+name
		walk(n.left)
		walk(n.right)
	}
	all := new(tree)
	account(unsafe.Pointer(all), context)
	walk(all.root)
	return gpu, host, kinds
}

// dryContext sets a context up as Model.start and LoadEmbedder do, on weights with no tokenizer.
func dryContext(t *testing.T, r *Runtime, w weights, tokens int, kv string, embedder bool) yz.Context {
	layout, params := Laid(), contextParams(Plan{Threads: 1}, tokens)
	params.NBatch = uint32(layout.CPUBatch)
	if w.info.GPULayers > 0 {
		params.NBatch = uint32(layout.GPUBatch)
	}
	params.NSeqMax, params.NOutputsMax = uint32(layout.Sequences), uint32(layout.Sequences)
	if embedder {
		params.NBatch, params.NSeqMax, params.NOutputsMax, params.Embeddings = params.NCtx, uint32(layout.EmbedTexts), 0, 1
	}
	params.NUbatch, params.TypeK, params.TypeV = params.NBatch, kvTypes[kv], kvTypes[kv]
	context, err := r.newContext(w, params)
	require.NoError(t, err)
	return context
}
