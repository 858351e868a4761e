package worker

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"runtime"

	"talekeep/inference/llama"
	libraries "talekeep/inference/native"
)

// Main turns this process into a worker if it was started as one, and otherwise
// returns at once. Call it first in main and in TestMain.
func Main() {
	if len(os.Args) != 2 || os.Args[1] != childFlag {
		return
	}
	// Ctrl-C means "stop this turn", and the parent says so itself.
	signal.Notify(make(chan os.Signal, 1), os.Interrupt)
	// GPU back ends keep state for each thread.
	runtime.LockOSThread()

	type task struct {
		ctx context.Context
		command
	}
	tasks := make(chan task, 1)
	go func() {
		cancel := func() {}
		for decoder := json.NewDecoder(os.Stdin); ; {
			var c command
			if decoder.Decode(&c) != nil {
				os.Exit(0) // the pipe closes however the parent ends
			}
			cancel()
			if c.Op != opCancel {
				ctx, stop := context.WithCancel(context.Background())
				cancel = stop
				tasks <- task{ctx, c}
			}
		}
	}()

	var c child
	for t := range tasks {
		result, err := c.do(t.ctx, t.command)
		result.Final, result.Failure = true, newFailure(err)
		send(result)
	}
}

func send(r reply) {
	line, err := json.Marshal(r)
	if err != nil {
		line, _ = json.Marshal(reply{Final: true, Failure: newFailure(err)})
	}
	fmt.Printf("\n%s%s\n", replyMark, line)
}

// child holds what a worker has loaded. It is never freed: the process ends instead.
type child struct {
	model    *llama.Model
	embedder *llama.Embedder
}

func (c *child) do(ctx context.Context, cmd command) (r reply, err error) {
	switch cmd.Op {
	case opGenerate:
		r.Responses, err = c.model.Generate(ctx, cmd.Requests, func(request int, text string) {
			send(reply{Request: request, Text: text})
		})
	case opCount:
		r.Counts, err = c.model.Count(ctx, cmd.Texts)
	case opBare:
		r.Baseline, err = c.model.Bare(ctx)
	case opStray:
		r.Stray, err = c.model.Stray(ctx, cmd.Plan.Path)
	case opSave:
		c.model.Save()
	case opEmbed:
		r.Vectors, err = c.embedder.Embed(ctx, cmd.Texts)
	default:
		return c.open(cmd)
	}
	return r, err
}

func (c *child) open(cmd command) (r reply, err error) {
	dir, err := libraries.Find(cmd.Runtime)
	if err != nil {
		return r, err
	}
	native, err := llama.Open(dir)
	if err != nil {
		return r, err
	}
	// Sent ahead, so that the parent knows whether a GPU was in play if the load kills us.
	r.Devices = native.Devices()
	send(r)
	switch cmd.Op {
	case opDevices:
		r.Devices, err = native.Survey()
	case opQuantize:
		err = native.Quantize(cmd.Quantization)
	case opLoad:
		if c.model, err = native.Load(cmd.Plan); err == nil {
			r.Info = c.model.Info()
		}
	case opLoadEmbedder:
		if c.embedder, err = native.LoadEmbedder(cmd.Plan); err == nil {
			r.Info = c.embedder.Info()
		}
	}
	return r, err
}
