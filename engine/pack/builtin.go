package pack

import (
	"fmt"
	"slices"
	"strings"

	"talekeep/engine/pack/starter"
)

// Info describes a built-in adventure.
type Info struct {
	// Name is what Builtin takes.
	Name        string `json:"name"`
	Title       string `json:"title"`
	Description string `json:"description"`
	Ruleset     string `json:"ruleset"`
	// Characters are the values of Options.Player, the default first.
	Characters []string `json:"characters"`
}

// Builtin loads a built-in adventure.
func Builtin(name string, o Options) (*Pack, error) {
	name = strings.ReplaceAll(slug(name), "_", "-")
	if !slices.Contains(starter.Names(), name) {
		return nil, fmt.Errorf("there is no built-in adventure %.60q; on offer: %s", name, strings.Join(starter.Names(), ", "))
	}
	b := builtinBuilder(name, Options{Player: o.Player, Language: o.Language})
	b.worldPack()
	return b.finish()
}

// Builtins lists the built-in adventures, the starter first.
func Builtins() []Info {
	var infos []Info
	for _, name := range starter.Names() {
		r := builtinBuilder(name, Options{}).readMeta()
		info := Info{Name: name, Title: r.Name, Description: r.Description, Ruleset: r.Ruleset}
		for _, c := range r.candidates() {
			info.Characters = append(info.Characters, c.name)
		}
		infos = append(infos, info)
	}
	return infos
}

func builtinBuilder(name string, o Options) *builder {
	b := newBuilder(newFolder(starter.Files(name), name), o)
	b.builtin = true
	return b
}
