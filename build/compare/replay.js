// Replays the calls that `talekeep bench --calls FILE` wrote on node-llama-cpp: the same model, prompts
// and output lengths, with the library's own prefix cache. docs/performance.md has the method.
import console from "node:console";
import { readFile } from "node:fs/promises";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { parseArgs } from "node:util";

import { getLlama } from "node-llama-cpp";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { anchors: { type: "boolean", default: false } },
});
if (positionals.length !== 1) {
  console.error("usage: node replay.js [--anchors] FILE");
  process.exit(2);
}
const { path, report, calls: recorded } = JSON.parse(await readFile(positionals[0], "utf8"));

// The start of the next turn takes checkpoints to keep.
const calls = recorded.filter((call) => options.anchors || !call.warms);

const { threads } = report.hardware;
const layers = report.model.gpu_layers;
const llama = await getLlama({ gpu: layers > 0 ? "auto" : false, build: "never", maxThreads: threads });
const model = await llama.loadModel({ modelPath: path, gpuLayers: layers });

// The library keeps one prompt in a sequence. With --anchors, calls that start differently each have their own,
// and so have those that part from the story after its system text.
const branchOf = (call) => (["plans", "memory"].includes(call.stage) ? call.prompt[1] : "");
const startOf = (call) => (options.anchors ? call.prompt[0] + branchOf(call) : "");
const piecesOf = (call) => call.prompt.map((piece) => model.tokenize(piece, true));
const starts = [...new Set(calls.map(startOf))];
const contextSize = 256 + Math.max(...calls.map((call) => piecesOf(call).flat().length + call.output_tokens));
const context = await model.createContext({ contextSize, sequences: starts.length, threads });
const sequences = new Map(starts.map((start) => [start, context.getSequence()]));

// checkpoint evaluates the first pieces of a prompt, and keeps a hybrid model's state after each.
async function checkpoint(sequence, pieces) {
  const tokens = pieces.flat();
  let end = 0;
  for (const piece of pieces) {
    end += piece.length;
    if (end > sequence.nextTokenIndex) {
      await sequence.evaluateWithoutGeneratingNewTokens(tokens.slice(sequence.nextTokenIndex, end));
      await sequence.takeCheckpoint();
    }
  }
}

// LlamaChat would render the prompts its own way, so this takes its steps on the exact text: keep the longest
// common prefix, and checkpoint a hybrid model after the prompt and after the answer. With --anchors it
// also takes a checkpoint wherever Talekeep keeps an anchor, which the library cannot know to do.
async function answer(call, onFirstToken) {
  const sequence = sequences.get(startOf(call));
  const pieces = piecesOf(call);
  const tokens = pieces.flat();
  await sequence.adaptStateToTokens(tokens.slice(0, -1), false);
  if (call.warms) return checkpoint(sequence, pieces);
  if (options.anchors && sequence.needsCheckpoints) await checkpoint(sequence, pieces.slice(0, -1));
  // A scored choice writes nothing, and costs the logits of one token.
  const length = Math.max(1, call.output_tokens);
  const sampling = { temperature: 0.7, topK: 20, topP: 0.8, seed: 1, yieldEogToken: true };
  const written = [];
  for await (const token of sequence.evaluate(tokens.slice(sequence.nextTokenIndex), sampling)) {
    if (written.push(token) === 1) {
      onFirstToken();
      await sequence.takeCheckpoint();
    }
    if (written.length === length) break;
  }
  await sequence.takeCheckpoint();
}

// Talekeep tokenizes a prompt in smaller parts, so its counts may be this far off.
const boundary = 8;

// The turn before would have ended as this one does, so its last call fills the cache, untimed.
// With --anchors each sequence starts with all that Talekeep had ready for its first call.
if (options.anchors) {
  for (const [start, sequence] of sequences) {
    const first = calls.find((call) => startOf(call) === start);
    let length = 0;
    await checkpoint(
      sequence,
      piecesOf(first).filter((piece) => (length += piece.length) <= first.reused_tokens + boundary),
    );
  }
} else {
  await answer(calls.at(-1), () => {});
}

const turn = { ms: 0, first_word_ms: 0, wait_ms: 0, evaluated_tokens: 0, stages: {} };
const start = performance.now();
const elapsed = () => Math.round(performance.now() - start);
for (const call of calls) {
  const meter = sequences.get(startOf(call)).tokenMeter;
  const before = meter.getState();
  await answer(call, () => {
    if (call.stage === "narration") turn.first_word_ms ||= elapsed();
  });
  // The meter counts a token that gives logits as output, and one of those is the prompt's last.
  const evaluated = meter.diff(before).usedInputTokens + (call.warms ? 0 : 1);
  const stage = (turn.stages[call.stage] ??= { ms: 0, evaluated_tokens: 0 });
  const now = elapsed();
  stage.ms += now - turn.ms;
  stage.evaluated_tokens += evaluated;
  turn.evaluated_tokens += evaluated;
  turn.ms = now;
  if (!call.background) turn.wait_ms = now;
}

const times = (field) => Number((turn[field] / report.storyteller[field]).toFixed(2));
console.log(
  JSON.stringify({
    llama_cpp: llama.llamaCppRelease.release,
    anchors: options.anchors,
    turn,
    times_talekeep: { first_word: times("first_word_ms"), wait: times("wait_ms"), all: times("ms") },
  }),
);
await llama.dispose();
