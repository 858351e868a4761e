package llama

// Layout is how this package sets a context up. The memory planner reckons with the same numbers.
type Layout struct {
	// Sequences is also the most tokens of a batch whose logits a chat model keeps.
	Sequences          int
	CPUBatch, GPUBatch int
	// An embedder's batch is its window.
	EmbedWindow, EmbedTexts int
}

// Laid returns the layout of every context.
func Laid() Layout {
	return Layout{Sequences: maxForks + maxAnchors, CPUBatch: cpuBatch, GPUBatch: gpuBatch, EmbedWindow: embedWindow, EmbedTexts: embedTexts}
}
