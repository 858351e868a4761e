package store

import (
	"fmt"
	"path"
	"strings"
)

// Numbered returns a name if it is free, or else the first free one of the form "notes (2).md".
func Numbered(name string, taken func(string) bool) string {
	free := name
	for n := 2; taken(free); n++ {
		free = Marked(name, fmt.Sprint(n))
	}
	return free
}

// Marked puts a mark in brackets before a name's extension. What follows a dot and a space, as in "Dr. Vane", is no extension.
func Marked(name, mark string) string {
	extension := path.Ext(name)
	if strings.Contains(extension, " ") {
		extension = ""
	}
	return strings.TrimSuffix(name, extension) + " (" + mark + ")" + extension
}
