package otlp

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"strings"

	common "go.opentelemetry.io/proto/slim/otlp/common/v1"
	resource "go.opentelemetry.io/proto/slim/otlp/resource/v1"
	spans "go.opentelemetry.io/proto/slim/otlp/trace/v1"

	"talekeep/inference/remote"
)

// spansOf makes a trace of a turn, with a generation for each call. The attributes are OpenTelemetry's
// for generative AI, and the few of their own by which Langfuse and LangSmith group and show them.
// On the wire, TracesData is an ExportTraceServiceRequest.
func spansOf(b batch) *spans.TracesData {
	root := &spans.Span{
		TraceId: randomID(16), SpanId: randomID(8), Name: fmt.Sprintf("turn %d", b.turn.Turn), Kind: spans.Span_SPAN_KIND_INTERNAL,
		StartTimeUnixNano: uint64(b.calls[0].At) * 1e3,
		Attributes: attributes(
			"langsmith.span.kind", "chain", "session.id", b.world, "langsmith.metadata.session_id", b.world,
			"talekeep.turn", b.turn.Turn, "input.value", b.turn.Input, "output.value", b.turn.Narration,
		),
	}
	all := []*spans.Span{root}
	for _, call := range b.calls {
		provider := "llama.cpp"
		if strings.Contains(call.Model, "@") {
			provider = remote.Device
		}
		model, _, _ := strings.Cut(call.Model, " @")
		span := &spans.Span{
			TraceId: root.TraceId, SpanId: randomID(8), ParentSpanId: root.SpanId, Name: call.Stage, Kind: spans.Span_SPAN_KIND_CLIENT,
			StartTimeUnixNano: uint64(call.At) * 1e3, EndTimeUnixNano: uint64(call.At+call.MS*1e3) * 1e3,
			Attributes: attributes(
				"gen_ai.operation.name", "chat", "gen_ai.provider.name", provider, "gen_ai.system", provider,
				"gen_ai.request.model", model, "gen_ai.conversation.id", b.world, "gen_ai.prompt", call.Prompt, "gen_ai.completion", call.Output,
				"gen_ai.usage.input_tokens", call.PromptTokens, "gen_ai.usage.output_tokens", call.OutputTokens,
				"gen_ai.usage.cache_read.input_tokens", call.ReusedTokens, "gen_ai.usage.cost", call.Price,
				"langfuse.observation.type", "generation", "langsmith.span.kind", "llm", "session.id", b.world,
				"talekeep.model", call.Model, "talekeep.entity", call.Entity, "talekeep.thinking", call.Thinking, "talekeep.reason", call.Reason,
			),
		}
		if call.Fallback {
			span.Status = &spans.Status{Code: spans.Status_STATUS_CODE_ERROR, Message: strings.ToValidUTF8(cmp.Or(call.Reason, "fell back"), "")}
		}
		all, root.EndTimeUnixNano = append(all, span), max(root.EndTimeUnixNano, span.EndTimeUnixNano)
	}
	return &spans.TracesData{ResourceSpans: []*spans.ResourceSpans{{
		Resource:   &resource.Resource{Attributes: attributes("service.name", "talekeep")},
		ScopeSpans: []*spans.ScopeSpans{{Scope: &common.InstrumentationScope{Name: "talekeep"}, Spans: all}},
	}}}
}

// attributes takes keys and values in turn. It leaves out an empty text, and a price of 0, which a receiver may then work out itself.
func attributes(pairs ...any) (all []*common.KeyValue) {
	for i := 0; i < len(pairs); i += 2 {
		value := &common.AnyValue{}
		switch v := pairs[i+1].(type) {
		case string:
			if v != "" {
				value.Value = &common.AnyValue_StringValue{StringValue: strings.ToValidUTF8(v, "")}
			}
		case int:
			value.Value = &common.AnyValue_IntValue{IntValue: int64(v)}
		case float64:
			if v != 0 {
				value.Value = &common.AnyValue_DoubleValue{DoubleValue: v}
			}
		}
		if value.Value != nil {
			all = append(all, &common.KeyValue{Key: pairs[i].(string), Value: value})
		}
	}
	return all
}

func randomID(size int) []byte {
	id := make([]byte, size)
	_, _ = rand.Read(id) // It never fails.
	return id
}
