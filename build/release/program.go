package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"talekeep/inference/native"
)

// program is one executable.
type program struct {
	system string
	window bool
	// file is its name as a download, and member its name in an archive.
	file, member string
}

func (r release) programs(system string) ([]program, error) {
	switch system {
	case "windows":
		return []program{
			{system, true, "talekeep-windows-x64.exe", "talekeep.exe"},
			{system, false, "talekeep-windows-x64-console.exe", "talekeep-console.exe"},
		}, nil
	case "linux":
		// In an archive the console program has the plain name, since it starts anywhere: see host.HandOver.
		programs := []program{{system, false, "talekeep-linux-x64-console", "talekeep"}}
		if r.linuxWindow {
			programs = append(programs, program{system, true, "talekeep-linux-x64", "talekeep-window"})
		}
		return programs, nil
	}
	return nil, fmt.Errorf("there is no release for %q: SYSTEMS takes linux and windows", system)
}

// goCommand runs a go command with the settings that p is built with.
func (p program) goCommand(verb string, args ...string) *exec.Cmd {
	tags, cgo := "release", "0"
	if p.window {
		tags += ",desktop,production"
		if p.system == "linux" {
			tags, cgo = tags+",webkit2_41", "1"
		}
	}
	command := exec.Command("go", append([]string{verb, "-trimpath", "-buildvcs=false", "-tags", tags}, args...)...)
	command.Env = append(os.Environ(), "GOOS="+p.system, "GOARCH=amd64", "CGO_ENABLED="+cgo)
	command.Stderr = os.Stderr
	return command
}

// build makes the programs of one system, and returns them and their notices for an archive.
func (r release) build(programs []program) ([]member, error) {
	system := programs[0].system
	work := filepath.Join(cache, "release", system)
	libraries, err := filepath.Glob(filepath.Join(runtimeDir(system), "*ggml*"))
	llama, _ := filepath.Glob(filepath.Join(runtimeDir(system), "*llama*"))
	if libraries = append(libraries, llama...); err != nil || len(llama) == 0 {
		return nil, fmt.Errorf("%s has no llama.cpp: run this through make", runtimeDir(system))
	}
	if system == "windows" {
		cpp, err := cppRuntime()
		if err != nil {
			return nil, err
		}
		libraries = slices.Concat(libraries, cpp)
	}
	bundle, licences := filepath.Join(work, "runtime.zip"), filepath.Join(work, "THIRD-PARTY-LICENSES.txt")
	if err := create(bundle, 0o644, func(w io.Writer) error { return native.Pack(w, libraries) }); err != nil {
		return nil, err
	}
	text, err := notices(programs)
	if err != nil {
		return nil, err
	}
	// An overlay fills the two embedded files without touching the checkout.
	overlay, _ := json.Marshal(map[string]map[string]string{"Replace": {"inference/native/runtime.zip": bundle, "app/licenses.txt": licences}})
	if err := cmp.Or(createText(licences, text), createText(filepath.Join(work, "overlay.json"), string(overlay))); err != nil {
		return nil, err
	}
	members := []member{{name: filepath.Base(licences), path: licences}}
	for _, p := range programs {
		if err := r.compile(p, work); err != nil {
			return nil, fmt.Errorf("%s: %w", p.file, err)
		}
		members = append(members, member{name: p.member, path: filepath.Join(r.out, p.file), executable: true})
	}
	return members, nil
}

func runtimeDir(system string) string { return filepath.Join(cache, "runtime-"+system) }

func (r release) compile(p program, work string) error {
	fmt.Fprintf(os.Stderr, "Compiling %s; the first time takes a few minutes.\n", p.file)
	flags := "-s -w -checklinkname=0 -X main.commit=" + r.commit
	if p.system == "windows" && p.window {
		flags += " -H windowsgui"
	}
	linked := filepath.Join(work, p.file)
	if err := p.goCommand("build", "-overlay", filepath.Join(work, "overlay.json"), "-ldflags", flags, "-o", linked, "./app").Run(); err != nil {
		return err
	}
	return create(filepath.Join(r.out, p.file), 0o755, func(w io.Writer) error {
		if p.system == "windows" {
			return r.withResources(w, linked, p.member)
		}
		return copyFile(w, linked)
	})
}
