package main

import (
	"archive/tar"
	"archive/zip"
	"cmp"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// member is a file of an archive. There are no links or folders: FAT and exFAT have no links.
type member struct {
	name, path string
	executable bool
}

func (m member) mode() os.FileMode {
	if m.executable {
		return 0o755
	}
	return 0o644
}

// Weights hardly compress, and are gigabytes.
func (m member) isModel() bool { return path.Ext(m.name) == ".gguf" }

func extras(system string) []member {
	members := []member{{name: "LICENSE.txt", path: "LICENSE"}, {name: "README.txt", path: "build/package/README-" + system + ".txt"}}
	if system == "linux" {
		members = append(members, member{name: "icon.png", path: "build/icon.png"}, member{"start.sh", "build/package/start.sh", true})
	}
	return members
}

// archive writes members, inside one folder, in the form that the system unpacks by itself.
func (r release) archive(system, name string, members []member) error {
	write, extension := r.writeTar, ".tar.gz"
	if system == "windows" {
		write, extension = r.writeZip, ".zip"
	}
	fmt.Fprintf(os.Stderr, "Packing %s%s.\n", name, extension)
	return create(filepath.Join(r.out, name+extension), 0o644, func(w io.Writer) error {
		return write(w, "talekeep-"+r.version, members)
	})
}

func (r release) writeTar(to io.Writer, folder string, members []member) error {
	level := gzip.DefaultCompression
	if slices.ContainsFunc(members, member.isModel) {
		level = gzip.BestSpeed
	}
	zipped, _ := gzip.NewWriterLevel(to, level) // both levels are valid
	archive := tar.NewWriter(zipped)
	for _, m := range members {
		info, err := os.Stat(m.path)
		if err != nil {
			return err
		}
		header := tar.Header{Name: path.Join(folder, m.name), Size: info.Size(), Mode: int64(m.mode()), ModTime: r.stamp}
		if err := cmp.Or(archive.WriteHeader(&header), copyFile(archive, m.path)); err != nil {
			return err
		}
	}
	return cmp.Or(archive.Close(), zipped.Close())
}

func (r release) writeZip(to io.Writer, folder string, members []member) error {
	archive := zip.NewWriter(to)
	for _, m := range members {
		header := zip.FileHeader{Name: path.Join(folder, m.name), Method: zip.Deflate, Modified: r.stamp}
		header.SetMode(m.mode())
		if m.isModel() {
			header.Method = zip.Store
		}
		entry, err := archive.CreateHeader(&header)
		if err == nil {
			err = copyFile(entry, m.path)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}
