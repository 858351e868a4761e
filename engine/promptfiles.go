package engine

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"

	"talekeep/engine/prompt"
	"talekeep/engine/turn"
)

const promptSuffix = ".tmpl"

// PromptsDir returns the folder whose files replace the built-in prompts of a language, in every world.
func (e *Engine) PromptsDir(lang string) string {
	return filepath.Join(e.dir, "prompts", promptLang(lang))
}

// promptLang keeps a language from a stranger's save out of paths.
func promptLang(lang string) string {
	if lang == "ru" || lang == "zh" {
		return lang
	}
	return "en"
}

// filePrompts lays the player's files over the built-in templates. A broken file gives way to its
// last good version, which is kept in the cache so that it outlasts the process.
func (e *Engine) filePrompts(lang string) (prompt.Templates, []turn.PipelineFault) {
	kept := filepath.Join(e.dir, "cache", "prompts", promptLang(lang))
	texts, faults := readPrompts(e.PromptsDir(lang))
	good, _ := readPrompts(kept)
	templates, broken := turn.Prompts(lang).Over(turn.FromFile, texts)
	for _, fault := range broken {
		faults = append(faults, turn.FaultOf(fault))
	}
	for _, fault := range faults {
		if delete(texts, fault.Name); good[fault.Name] != "" {
			texts[fault.Name] = good[fault.Name]
		}
	}
	if len(faults) > 0 {
		templates, _ = turn.Prompts(lang).Over(turn.FromFile, texts)
	}
	// Without the cache a broken file gives way to the built-in prompt, so a failure to write it is let pass.
	for name := range good {
		if _, stays := texts[name]; !stays {
			_ = os.Remove(filepath.Join(kept, name+promptSuffix))
		}
	}
	for _, source := range templates.Sources() {
		if text := texts[source.Name]; text != good[source.Name] && text != "" && os.MkdirAll(kept, 0o755) == nil {
			_ = os.WriteFile(filepath.Join(kept, source.Name+promptSuffix), []byte(text), 0o644)
		}
	}
	return templates, faults
}

func readPrompts(dir string) (map[string]string, []turn.PipelineFault) {
	texts := map[string]string{}
	var faults []turn.PipelineFault
	files, _ := os.ReadDir(dir) // Most players have no such folder.
	for _, file := range files {
		name, isPrompt := strings.CutSuffix(file.Name(), promptSuffix)
		// Editors keep their locks and backups under names that start with a dot.
		if !isPrompt || strings.HasPrefix(name, ".") {
			continue
		}
		var text bytes.Buffer
		opened, _, err := openOrdinary(filepath.Join(dir, file.Name()))
		if err == nil {
			_, err = text.ReadFrom(io.LimitReader(opened, 4*prompt.MaxSource))
			opened.Close()
		}
		if err != nil {
			faults = append(faults, turn.PipelineFault{Kind: turn.FromFile, Name: name, Message: pathless(err).Error()})
			continue
		}
		texts[name] = text.String()
	}
	return texts, faults
}

// BuiltinPrompts lists the built-in prompts of a language, from which a file can start.
func (e *Engine) BuiltinPrompts(lang string) []prompt.Source { return turn.Prompts(lang).Sources() }
