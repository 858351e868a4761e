// Command release makes what players download: self-contained programs, their archives and the
// offline edition. Run it from the repository's root, through `make dist` or `make install`,
// which first build the page and fetch the libraries into build/cache.
package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const cache = "build/cache"

type release struct {
	version, commit string
	// stamp dates every file in an archive, so that one commit always gives the same bytes.
	stamp time.Time
	out   string
	// linuxWindow is false on a machine that cannot build against WebKitGTK.
	linuxWindow bool
}

func main() {
	var r release
	flag.StringVar(&r.version, "version", "", "version, such as 1.2.0")
	flag.StringVar(&r.commit, "commit", "", "commit that is built")
	flag.StringVar(&r.out, "out", "build/dist", "folder for the results")
	flag.BoolVar(&r.linuxWindow, "linux-window", true, "build the window program for Linux")
	seconds := flag.Int64("time", time.Now().Unix(), "time of that commit, in seconds since 1970")
	systems := flag.String("systems", "linux windows", "systems to build for")
	model := flag.String("model", "", "catalogue model of the offline edition")
	embedder := flag.String("embedder", "", "its embedder; by default the one that suits the model")
	local := flag.Bool("local", false, "build only the program that this machine would install, with its notices")
	flag.Parse()
	r.stamp = time.Unix(*seconds, 0).UTC()

	var err error
	if *local {
		err = r.local()
	} else {
		err = r.all(context.Background(), strings.Fields(*systems), *model, *embedder)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

func (r release) local() error {
	p := program{system: "linux", window: r.linuxWindow, file: "talekeep"}
	_, err := r.build([]program{p})
	return err
}

func (r release) all(ctx context.Context, systems []string, model, embedder string) error {
	// The download comes first: a wrong name or a refusal should not wait for the compiler.
	edition, err := offlineEdition(ctx, model, embedder)
	if err != nil {
		return err
	}
	for _, system := range systems {
		programs, err := r.programs(system)
		if err != nil {
			return err
		}
		members, err := r.build(programs)
		if err != nil {
			return err
		}
		members = append(members, extras(system)...)
		name := "talekeep-" + system + "-x64"
		if err := r.archive(system, name, members); err != nil {
			return err
		}
		if edition != nil {
			if err := r.archive(system, name+"-offline", append(members, edition...)); err != nil {
				return err
			}
		}
	}
	return writeChecksums(r.out)
}

// writeChecksums lists the downloads in dir as sha256sum does.
func writeChecksums(dir string) error {
	paths, err := filepath.Glob(filepath.Join(dir, "talekeep-*"))
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, path := range paths {
		digest, err := digestOf(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%s  %s\n", digest, filepath.Base(path))
	}
	fmt.Fprint(os.Stderr, sums.String())
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func digestOf(path string) (string, error) {
	hash := sha256.New()
	err := copyFile(hash, path)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}

func copyFile(to io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(to, file)
	return err
}

// create writes a file, and leaves none if that fails.
func create(path string, mode os.FileMode, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, mode)
	if err != nil {
		return err
	}
	if err = cmp.Or(write(file), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

func createText(path, text string) error {
	return create(path, 0o644, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
