package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// work is something of another's inside a program, and the files that give its terms.
type work struct {
	name  string
	files []string
	// declared is the licence that a package names when it ships no text.
	declared string
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents|unlicense)([-_.][^.]*)?(\.(md|txt))?$`)

func licencesIn(dir string) (paths []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if name := entry.Name(); !entry.IsDir() && licenceFile.MatchString(name) && filepath.Ext(name) != ".go" {
			paths = append(paths, filepath.Join(dir, name))
		}
	}
	return paths
}

// notices returns the terms of everything in the programs of one system.
func notices(programs []program) (string, error) {
	system := programs[0].system
	works := []work{
		{name: "Talekeep", files: []string{"LICENSE"}},
		{name: "Game rules", files: []string{"build/notices/rules.txt"}},
		{name: "llama.cpp and ggml", files: []string{"build/notices/llama.cpp.txt"}},
		{name: "node-llama-cpp, which built them", files: licencesIn(runtimeDir(system))},
		{name: "PDFium", files: []string{"build/notices/pdfium.txt"}},
		{name: "Apache License 2.0", files: []string{apache}},
	}
	if system == "windows" {
		works = append(works, work{name: "Microsoft Visual C++ runtime " + cppVersion, files: []string{cppLicence}})
	}
	modules, err := goModules(programs)
	if err != nil {
		return "", err
	}
	packages, err := npmPackages("frontend")
	if err != nil {
		return "", err
	}
	return render(slices.Concat(works, modules, packages))
}

// render fails on a work without terms, so that none is shipped unnoticed. A text that has been
// given is not repeated.
func render(works []work) (string, error) {
	var out strings.Builder
	given := map[string]string{}
	for _, w := range works {
		fmt.Fprintf(&out, "%s\n%s\n%[1]s\n\n", strings.Repeat("=", 78), w.name)
		if len(w.files) == 0 && w.declared == "" {
			return "", fmt.Errorf("%s has no licence", w.name)
		} else if len(w.files) == 0 {
			fmt.Fprintf(&out, "The package declares the licence %s, and holds no text of it.\n\n", w.declared)
		}
		for _, path := range w.files {
			data, err := os.ReadFile(path)
			if err != nil {
				return "", err
			}
			text := strings.Trim(strings.ReplaceAll(strings.ToValidUTF8(string(data), "?"), "\r", ""), "\n")
			if first, ok := given[text]; ok {
				text = "The same text as for " + first + "."
			} else {
				given[text] = w.name
			}
			out.WriteString(text + "\n\n")
		}
	}
	return out.String(), nil
}

// goModules lists Go itself and each module that is linked. A module's terms are the licence files
// from a linked package's folder up to its root, and beside the files that the package embeds.
func goModules(programs []program) ([]work, error) {
	files := map[string][]string{}
	for _, p := range programs {
		listed, err := p.goCommand("list", "-deps", "-json=Dir,Root,Standard,Module,EmbedFiles", "./app").Output()
		if err != nil {
			return nil, err
		}
		for decoder := json.NewDecoder(bytes.NewReader(listed)); decoder.More(); {
			var pkg struct {
				Dir, Root  string
				Standard   bool
				EmbedFiles []string
				Module     struct {
					Path, Version, Dir string
					Main               bool
				}
			}
			if err := decoder.Decode(&pkg); err != nil {
				return nil, err
			}
			name, root := pkg.Module.Path+" "+pkg.Module.Version, pkg.Module.Dir
			if pkg.Standard {
				name, root = "Go", pkg.Root
			} else if pkg.Module.Main {
				continue
			}
			found := files[name]
			for dir := pkg.Dir; len(dir) >= len(root); dir = filepath.Dir(dir) {
				found = append(found, licencesIn(dir)...)
			}
			for _, embedded := range pkg.EmbedFiles {
				found = append(found, licencesIn(filepath.Dir(filepath.Join(pkg.Dir, embedded)))...)
			}
			slices.Sort(found)
			files[name] = slices.Compact(found)
		}
	}
	var works []work
	for _, name := range slices.Sorted(maps.Keys(files)) {
		works = append(works, work{name: name, files: files[name]})
	}
	return works, nil
}

// npmPackages lists what the page depends on, fonts included, but not the tools that build it.
func npmPackages(dir string) ([]work, error) {
	var lock struct {
		Packages map[string]struct {
			Version, License string
			Dev, DevOptional bool
		}
	}
	data, err := os.ReadFile(filepath.Join(dir, "package-lock.json"))
	if err = cmp.Or(err, json.Unmarshal(data, &lock)); err != nil {
		return nil, err
	}
	var works []work
	for _, path := range slices.Sorted(maps.Keys(lock.Packages)) {
		entry := lock.Packages[path]
		_, err := os.Stat(filepath.Join(dir, path))
		if path == "" || entry.Dev || entry.DevOptional || errors.Is(err, fs.ErrNotExist) {
			continue
		}
		name := path[strings.LastIndex(path, "node_modules/")+len("node_modules/"):]
		works = append(works, work{name + " " + entry.Version + " (npm)", licencesIn(filepath.Join(dir, path)), entry.License})
	}
	return works, nil
}
