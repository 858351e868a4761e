package llama

import (
	"errors"
	"maps"
	"slices"
	"unsafe"

	yz "github.com/hybridgroup/yzma/pkg/llama"
	"github.com/hybridgroup/yzma/pkg/loader"
	"github.com/jupiterrider/ffi"
)

// Survey is Devices, with what the best GPU Lacks. It starts that GPU's driver.
func (r *Runtime) Survey() ([]Device, error) {
	devices := r.Devices()
	if len(devices) == 0 {
		return nil, nil
	}
	attends, err := r.attentionProbe(yz.GGMLBackendDeviceByName(devices[0].Name))
	if err != nil {
		return nil, err
	}
	const block, widest = 32, 512
	devices[0].Lacks = map[string][]int{}
	for _, kv := range slices.Sorted(maps.Keys(kvTypes)) {
		for head := block; head <= widest && kv != "f16"; head += block {
			if !attends(kvTypes[kv], head) {
				devices[0].Lacks[kv] = append(devices[0].Lacks[kv], head)
			}
		}
	}
	return devices, nil
}

// attentionProbe asks a back end whether it has flash attention for a cache type and head size.
// A quantized cache needs it, and where it is missing llama.cpp says nothing and attends on the CPU.
func (r *Runtime) attentionProbe(device yz.GGMLBackendDevice) (func(cache yz.GGMLType, head int) bool, error) {
	lib, err := loader.LoadLibrary(r.dir, "ggml-base")
	if err != nil {
		return nil, err
	}
	pointer, long, float := &ffi.TypePointer, &ffi.TypeSint64, &ffi.TypeFloat
	initParams := ffi.NewType(&ffi.TypeUint64, pointer, &ffi.TypeUint8)
	begin, err1 := lib.Prep("ggml_init", pointer, &initParams)
	end, err2 := lib.Prep("ggml_free", &ffi.TypeVoid, pointer)
	newTensor, err3 := lib.Prep("ggml_new_tensor_3d", pointer, pointer, &ffi.TypeSint32, long, long, long)
	attention, err4 := lib.Prep("ggml_flash_attn_ext", pointer, pointer, pointer, pointer, pointer, pointer, float, float, float)
	supports, err5 := lib.Prep("ggml_backend_dev_supports_op", &ffi.TypeUint8, pointer, pointer)
	if err := errors.Join(err1, err2, err3, err4, err5); err != nil {
		return nil, err
	}
	return func(cache yz.GGMLType, head int) bool {
		params := struct {
			size    uint64
			buffer  uintptr
			noAlloc bool
		}{size: 1 << 14, noAlloc: true}
		var graph uintptr
		begin.Call(&graph, unsafe.Pointer(&params))
		defer end.Call(nil, &graph)
		tensor := func(kind yz.GGMLType, a, b, c int64) (t uintptr) {
			newTensor.Call(&t, &graph, &kind, &a, &b, &c)
			return t
		}
		const tokens, cells, heads, cacheHeads = 64, 256, 16, 2
		query, mask := tensor(yz.GGMLTypeF32, int64(head), tokens, heads), tensor(yz.GGMLTypeF16, cells, tokens, 1)
		keys, values := tensor(cache, int64(head), cells, cacheHeads), tensor(cache, int64(head), cells, cacheHeads)
		var op uintptr
		scale, zero := float32(1), float32(0)
		attention.Call(&op, &graph, &query, &keys, &values, &mask, &scale, &zero, &zero)
		var supported ffi.Arg
		supports.Call(&supported, &device, &op)
		return supported.Bool()
	}, nil
}
