package fit

// design is a catalogue model as its published configuration describes it.
type design struct {
	layers, width, feedForward   int
	heads, cacheHeads, headSize  int
	vocabulary, context          int
	recurrentHeads               int // of Qwen 3.5, in which every fourth layer is attention
	experts, expertsUsed         int // each feedForward wide, beside one that is shared
	embedder, encoder, ownOutput bool

	quantization string
	// bytes is the size of the installed file.
	bytes int64
}

func designs() map[string]design {
	qwen := func(layers, width, feedForward, heads, cacheHeads, recurrentHeads int, quantization string, bytes int64) design {
		return design{
			layers: layers, width: width, feedForward: feedForward, heads: heads, cacheHeads: cacheHeads, headSize: 256,
			vocabulary: 248_320, context: 262_144, recurrentHeads: recurrentHeads, quantization: quantization, bytes: bytes,
		}
	}
	smol := func(layers, width, feedForward, cacheHeads int, bytes int64) design {
		return design{
			layers: layers, width: width, feedForward: feedForward, heads: width / 64, cacheHeads: cacheHeads, headSize: 64,
			vocabulary: 49_152, context: 8192, quantization: "Q8_0", bytes: bytes,
		}
	}
	nine := qwen(32, 4096, 12288, 16, 4, 32, "Q4_K_M", 5_680_522_464)
	mixture := qwen(40, 2048, 512, 16, 2, 32, "Q4_K_M", 22_016_023_168)
	nine.ownOutput, mixture.ownOutput, mixture.experts, mixture.expertsUsed = true, true, 256, 8
	return map[string]design{
		"qwen3.5-35b-a3b": mixture,
		"qwen3.5-9b":      nine,
		"qwen3.5-4b":      qwen(32, 2560, 9216, 16, 4, 32, "Q4_K_M", 2_740_937_888),
		"qwen3.5-2b":      qwen(24, 2048, 6144, 8, 2, 16, "Q4_K_M", 1_280_835_840),
		"qwen3.5-0.8b":    qwen(24, 1024, 3584, 8, 2, 16, "Q8_0", 811_843_840),
		"smol-3b": {
			layers: 36, width: 2048, feedForward: 11008, heads: 16, cacheHeads: 4, headSize: 128,
			vocabulary: 128_256, context: 65_536, quantization: "Q4_K_M", bytes: 1_915_305_152,
		},
		"smol-1.7b": smol(24, 2048, 8192, 32, 1_820_414_080),
		"smol-360m": smol(32, 960, 2560, 5, 386_404_448),
		"smol-135m": smol(30, 576, 1536, 3, 144_810_528),
		"qwen3-embedding-0.6b": {
			layers: 28, width: 1024, feedForward: 3072, heads: 16, cacheHeads: 8, headSize: 128,
			vocabulary: 151_669, context: 32_768, embedder: true, quantization: "Q8_0", bytes: 639_000_000,
		},
		"minilm": {
			layers: 6, width: 384, feedForward: 1536, heads: 12, cacheHeads: 12, headSize: 32,
			vocabulary: 30_522, context: 512, embedder: true, encoder: true, quantization: "F16", bytes: 46_223_200,
		},
	}
}

// Known returns the shape of a catalogue model without its file. The file's size is known but not
// the type of each tensor, so the layers share by their counts of weights what the rest leaves.
func Known(name string) (Shape, bool) {
	d, ok := designs()[name]
	if !ok {
		return Shape{}, false
	}
	const state, keyHeads, kernel = 128, 16, 4
	s := Shape{
		Embedder: d.embedder, Quantization: d.quantization, Context: d.context, Vocabulary: d.vocabulary, Width: d.width,
		FeedForward: d.feedForward, Heads: d.heads, KeySize: d.headSize, ValueSize: d.headSize, Layers: make([]Layer, d.layers),
	}
	inner := state * d.recurrentHeads
	if inner > 0 {
		s.Channels = inner + 2*keyHeads*state
	}
	if d.experts > 0 {
		s.ExpertsUsed, s.ExpertWidth = d.expertsUsed, d.feedForward
	}
	d.ends(&s)

	// Weights and Experts are counts at first, and become bytes below.
	var dense, experts float64
	for i := range s.Layers {
		l := &s.Layers[i]
		queries, rows := d.heads*d.headSize, 3*d.feedForward
		switch cache := 2 * d.cacheHeads * d.headSize; {
		case d.encoder:
			rows = 2*d.feedForward + 2*queries + cache
		case inner == 0:
			rows, l.Cache = rows+2*queries+cache, cache
		case i%4 == 3:
			rows, l.Cache = rows+3*queries+cache, cache // each query has a gate
		default:
			rows, l.State = rows+s.Channels+2*inner, int64(4*((kernel-1)*s.Channels+state*inner))
		}
		l.Weights, l.Experts = int64(d.width*(rows+d.experts)), int64(d.width*3*d.feedForward*d.experts)
		dense, experts = dense+float64(l.Weights), experts+float64(l.Experts)
	}
	const headerPerToken = 40
	left := float64(d.bytes - s.Input - s.Output - int64(headerPerToken*d.vocabulary))
	denseBytes, expertBytes := left/dense, 0.0
	if experts > 0 {
		denseBytes, expertBytes = q8Bytes, (left-dense*q8Bytes)/experts
	}
	s.Bits = 8 * left / (dense + experts)
	for i := range s.Layers {
		l := &s.Layers[i]
		l.Weights, l.Experts = int64(float64(l.Weights)*denseBytes), int64(float64(l.Experts)*expertBytes)
		l.Largest = l.Experts / 3
	}
	return s, true
}

// The bytes that one number takes.
const (
	f16Bytes = 2.0
	q8Bytes  = 34.0 / 32
	q6Bytes  = 210.0 / 256
	q4Bytes  = 18.0 / 32
)

// ends sizes the token table and the output. Q4_K_M keeps whatever gives the logits at Q6_K.
// A mixture is taken to keep all but its experts at Q8_0, which errs towards more on the GPU.
func (d design) ends(s *Shape) {
	input, output := q8Bytes, q8Bytes
	switch {
	case d.quantization == "F16":
		input = f16Bytes
	case d.quantization == "Q8_0", d.experts > 0:
	case d.ownOutput:
		input, output = q4Bytes, q6Bytes
	default:
		input = q6Bytes
	}
	table := float64(d.vocabulary * d.width)
	switch s.Input = int64(table * input); {
	case d.ownOutput:
		s.Output = int64(table * output)
	case !d.encoder:
		s.Tied = s.Input
	}
}
