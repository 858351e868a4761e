package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"talekeep/app/api"
	"talekeep/app/system"
	"talekeep/inference/native"
	"talekeep/inference/worker"
	"talekeep/models/host"
)

var errNoCUDA = errors.New("the CUDA runtime finds no card: it needs an NVIDIA card, its driver and the libraries of CUDA Toolkit 13")

// cuda switches the models between the built-in runtime and the optional one for NVIDIA cards.
type cuda struct {
	models *host.Host
	// build is nil on a platform that has none.
	build *native.Extra
}

func newCUDA(models *host.Host, dataDir string) *cuda {
	c := &cuda{models: models}
	if p, ok := native.CUDA(platform); ok {
		c.build = native.NewExtra(p, filepath.Join(dataDir, "runtime"))
	}
	return c
}

// inUse goes by the folder's name, so that a setting left by an older version, or by a data
// folder that has moved, can still be removed.
func (c *cuda) inUse() bool {
	return c.build != nil && strings.HasPrefix(filepath.Base(c.models.RuntimeDir()), c.build.Name+"-")
}

// Status starts no process.
func (c *cuda) Status() api.CUDA {
	if c.build == nil {
		return api.CUDA{}
	}
	nvidia := slices.ContainsFunc(system.Adapters(), func(a system.Adapter) bool { return strings.Contains(a.Name, "NVIDIA") })
	return api.CUDA{Available: true, Card: nvidia, Bytes: c.build.Bytes, Installed: c.build.Installed(), Active: c.inUse()}
}

// Use fetches the runtime if it is missing or damaged. It switches only if the runtime finds a
// card, since it has no Vulkan and would leave the model to the processor.
func (c *cuda) Use(ctx context.Context, progress func(done, total int64)) error {
	if c.build == nil {
		return errors.New("there is no CUDA runtime for " + platform)
	}
	builtIn, err := native.Find("")
	if err != nil {
		return err
	}
	// On Windows it needs the same C++ runtime as the built-in one.
	var cpp []string
	files, _ := os.ReadDir(builtIn)
	for _, file := range files {
		if name := file.Name(); strings.HasPrefix(name, "msvcp") || strings.HasPrefix(name, "vcruntime") {
			cpp = append(cpp, filepath.Join(builtIn, name))
		}
	}
	registry, err := c.models.Registry()
	if err != nil {
		return err
	}
	if err := c.build.Install(ctx, registry, cpp, progress); err != nil {
		return err
	}
	if devices, err := worker.Devices(ctx, c.build.Dir); err != nil {
		return err
	} else if len(devices) == 0 {
		return errNoCUDA
	}
	if err := c.models.SetRuntime(ctx, c.build.Dir); err != nil || c.inUse() {
		return err
	}
	return errors.New("CUDA works, but --runtime or TALEKEEP_RUNTIME names another runtime: start Talekeep without it")
}

// Remove goes back to the built-in runtime and deletes the other.
func (c *cuda) Remove(ctx context.Context) error {
	if c.build == nil {
		return nil
	}
	if c.inUse() {
		if err := c.models.SetRuntime(ctx, ""); err != nil {
			return err
		}
	}
	return c.build.Remove()
}

type cudaCommands struct {
	Get    cudaGetCommand    `cmd:"" help:"Download the CUDA runtime, and use it if it finds a card."`
	Remove cudaRemoveCommand `cmd:"" help:"Delete it and use the built-in runtime."`
}

type cudaGetCommand struct{}

func (cudaGetCommand) Run(ctx context.Context, s *session) error {
	bar := s.progress(0)
	err := s.cuda.Use(ctx, func(done, total int64) {
		bar.show("Downloading the CUDA runtime", done, total, size(done)+" of "+size(total))
	})
	if err != nil {
		return err
	}
	s.say(plain, "The CUDA runtime is in use.")
	return s.emit(s.cuda.Status())
}

type cudaRemoveCommand struct{}

func (cudaRemoveCommand) Run(ctx context.Context, s *session) error {
	if err := s.cuda.Remove(ctx); err != nil {
		return err
	}
	s.say(plain, "The CUDA runtime is removed.")
	return s.emit(s.cuda.Status())
}
