package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"text/tabwriter"
	"unicode"

	"github.com/mattn/go-colorable"
	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

const (
	plain = ""
	bold  = "\x1b[1m"
	dim   = "\x1b[2m"
	red   = "\x1b[31m"
	green = "\x1b[32m"
	reset = "\x1b[0m"

	clearLine = "\r\x1b[K"
)

// stream is standard output or standard error.
type stream struct {
	io.Writer
	// size returns the columns and rows of the terminal. It is nil for a pipe or a file.
	size  func() (columns, rows int)
	color bool
}

func newStream(f *os.File) stream {
	fd := int(f.Fd())
	if !term.IsTerminal(fd) || os.Getenv("TERM") == "dumb" {
		return stream{Writer: f}
	}
	size := func() (int, int) {
		if columns, rows, err := term.GetSize(fd); err == nil && columns > 0 {
			return columns, rows
		}
		return 80, 24
	}
	return stream{Writer: colorable.NewColorable(f), size: size, color: os.Getenv("NO_COLOR") == ""}
}

func (s stream) terminal() bool { return s.size != nil }

func (s stream) paint(style, text string) string {
	if !s.color || style == plain {
		return text
	}
	return style + text + reset
}

// console is the only writer of standard output and standard error, so that no text from a model
// or a book reaches a terminal unfiltered. It is safe for concurrent use.
type console struct {
	out, log stream
	json     bool
	// unwatched is set if there is no terminal and no pipe, and served once a browser was served.
	unwatched, served bool

	mu sync.Mutex
	// statusShown reports a status line on the screen, which the next write erases.
	statusShown bool
	// midLine reports that standard output ends inside a line of a terminal.
	midLine bool
	// failure is the first error in writing standard output.
	failure error
}

// write sends text that is already printable to standard output.
func (c *console) write(text string) {
	if text == "" {
		return
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eraseStatus()
	if _, err := io.WriteString(c.out, text); err != nil && c.failure == nil {
		c.failure = fmt.Errorf("the output could not be written: %w", err)
	}
	c.midLine = c.out.terminal() && !strings.HasSuffix(text, "\n")
}

func (c *console) err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.failure
}

// say prints a line for a person. With --json it prints nothing.
func (c *console) say(style, format string, args ...any) {
	if !c.json {
		c.write(c.out.paint(style, printable(fmt.Sprintf(format, args...))) + "\n")
	}
}

// table prints rows in aligned columns, or ifEmpty in place of a lone heading. With --json it
// prints nothing.
func (c *console) table(rows [][]string, ifEmpty string) {
	if len(rows) == 1 {
		c.say(plain, "%s", ifEmpty)
		return
	}
	var text strings.Builder
	w := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = oneLine(cell)
		}
		fmt.Fprintln(w, strings.Join(cells, "\t"))
	}
	_ = w.Flush() // a strings.Builder cannot fail
	for line := range strings.Lines(text.String()) {
		c.say(plain, "%s", strings.TrimRight(line, " \n"))
	}
}

// emit prints a value as one line of JSON. Without --json it prints nothing.
func (c *console) emit(value any) error {
	if !c.json {
		return c.err()
	}
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// The encoder escapes only the controls below the space.
	var line strings.Builder
	for _, r := range encoded.String() {
		if steersTerminal(r) {
			fmt.Fprintf(&line, `\u%04x`, r)
		} else {
			line.WriteRune(r)
		}
	}
	c.write(line.String())
	return c.err()
}

// notify prints one line on standard error.
func (c *console) notify(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eraseStatus()
	if c.midLine && c.log.terminal() {
		fmt.Fprintln(c.log)
		c.midLine = false
	}
	fmt.Fprintln(c.log, oneLine(text))
}

// fail prints the line that names the cause of a failure.
func (c *console) fail(err error) { c.notify("talekeep: " + err.Error()) }

// warn prints warnings, unless the JSON carries them.
func (c *console) warn(warnings []string) {
	if c.json {
		return
	}
	for _, warning := range warnings {
		c.notify("warning: " + warning)
	}
}

// status shows what is going on until the next write, if standard error is a terminal.
func (c *console) status(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.eraseStatus()
	if text == "" || c.midLine || !c.log.terminal() {
		return
	}
	// A status that wrapped could not be erased.
	columns, _ := c.log.size()
	fmt.Fprint(c.log, c.log.paint(dim, clip(oneLine(text), columns-1)))
	c.statusShown = true
}

func (c *console) eraseStatus() {
	if c.statusShown {
		fmt.Fprint(c.log, clearLine)
		c.statusShown = false
	}
}

// steersTerminal reports a character that moves the cursor, starts an escape sequence or
// reorders the text around it.
func steersTerminal(r rune) bool {
	return r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r))
}

func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if steersTerminal(r) {
			return -1
		}
		return r
	}, text)
}

func oneLine(text string) string {
	return strings.Join(strings.Fields(printable(text)), " ")
}

// clip shortens a line to at most that many columns.
func clip(line string, columns int) string {
	if uniseg.StringWidth(line) <= columns {
		return line
	}
	end := 0
	for g := uniseg.NewGraphemes(line); g.Next(); {
		if columns -= g.Width(); columns < 1 {
			break
		}
		_, end = g.Positions()
	}
	return line[:end] + "…"
}
