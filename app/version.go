package main

import (
	_ "embed"
	"runtime"
	"strings"

	"talekeep/inference/native"
)

// version is also read by the Makefile, and must match a release's tag.
const version = "0.1.0"

// commit is set by the linker in a release.
var commit string

// licenses is replaced by build/release with the terms of everything in the program.
//
//go:embed licenses.txt
var licenses string

const platform = runtime.GOOS + "/" + runtime.GOARCH

// buildInfo says which program this is.
type buildInfo struct {
	Version  string `json:"version"`
	Commit   string `json:"commit"`
	Platform string `json:"platform"`
	Window   bool   `json:"window"`
	Llama    string `json:"llama_cpp"`
}

func thisBuild() buildInfo { return buildInfo{version, commit, platform, hasWindow, native.Version} }

func (e buildInfo) String() string {
	kind := "console"
	if e.Window {
		kind = "window"
	}
	return "talekeep " + e.Version + " (" + strings.TrimPrefix(strings.Join([]string{e.Commit, e.Platform, kind, "llama.cpp " + e.Llama}, ", "), ", ") + ")"
}

func (c *console) showVersion() error {
	c.say(plain, "%s", thisBuild())
	return c.emit(thisBuild())
}

type licensesCommand struct{}

func (licensesCommand) Run(s *session) error {
	s.say(plain, "%s", strings.TrimSpace(licenses))
	return s.emit(map[string]string{"text": licenses})
}
