package main

import (
	"fmt"
	"strings"

	"github.com/rivo/uniseg"
)

// measure is the longest line that is comfortable to read.
const measure = 96

// prose prints one passage as it arrives. On a terminal it breaks lines between words.
type prose struct {
	console *console
	style   string

	// text is all that was added, and pending the end of it that has not been printed.
	text, pending string
	column, rows  int
}

func (p *prose) add(piece string) {
	piece = printable(piece)
	if p.text == "" {
		piece = strings.TrimLeft(piece, " \t\n")
	}
	p.text += piece
	p.pending += piece
	for {
		word, rest, _, _ := uniseg.FirstLineSegmentInString(p.pending, -1)
		if rest == "" {
			return // the last word may still grow
		}
		p.put(word)
		p.pending = rest
	}
}

// put prints a word with the space or line end that follows it.
func (p *prose) put(word string) {
	out := p.console.out
	word = strings.ReplaceAll(word, "\t", " ")
	if out.terminal() {
		columns, _ := out.size()
		if p.column > 0 && p.column+uniseg.StringWidth(word) >= min(columns, measure) {
			p.newLine()
		}
		p.rows += max(uniseg.StringWidth(word)-1, 0) / columns
	}
	word, ends := strings.CutSuffix(word, "\n")
	if word != "" {
		p.console.write(out.paint(p.style, word))
		p.column += uniseg.StringWidth(word)
	}
	if ends {
		p.newLine()
	}
}

func (p *prose) newLine() {
	p.console.write("\n")
	p.column = 0
	p.rows++
}

// flush prints the last word and ends its line.
func (p *prose) flush() {
	p.put(p.pending)
	p.pending = ""
	if p.column > 0 {
		p.newLine()
	}
}

// keep ends the passage and leaves it on the screen.
func (p *prose) keep() {
	p.flush()
	p.text, p.rows = "", 0
}

// withdraw takes the passage back: it is erased while it is all on the screen, and else marked.
func (p *prose) withdraw() {
	if p.text == "" {
		return
	}
	p.flush()
	if p.erasable() {
		p.console.write(fmt.Sprintf("\x1b[%dA\r\x1b[J\x1b[A\n", p.rows))
	} else {
		p.console.say(dim, "(The passage above is withdrawn.)")
	}
	p.text, p.rows = "", 0
}

func (p *prose) erasable() bool {
	if !p.console.out.terminal() {
		return false
	}
	_, rows := p.console.out.size()
	return p.rows < rows-1
}

// finish ends the passage so that the reader is left with exactly the committed text.
func (p *prose) finish(committed string) {
	committed = strings.TrimSpace(printable(committed))
	if rest, ok := strings.CutPrefix(committed, p.text); ok {
		p.add(rest)
	} else if oneLine(committed) != oneLine(p.text) {
		p.withdraw()
		p.add(committed)
	}
	p.keep()
}

// paragraph prints a whole passage for a person. With --json it prints nothing.
func (c *console) paragraph(style, text string) {
	if !c.json {
		p := prose{console: c, style: style}
		p.finish(text)
	}
}
