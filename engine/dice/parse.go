package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// The limits keep a roll quick and its total far inside an int.
const (
	maxLength = 500
	maxTerms  = 20
	maxDice   = 1000
	maxSides  = 10_000
	maxNumber = 1_000_000
)

// Parse reads a sum of dice and constants: "3d6+2", "2d20kh1", "4d6kl3", "d%",
// "1d6+1d4-1", "7", "3d6*5", "(2d6+6)*5". Letter case, spaces, full-width
// characters and the Cyrillic д or к for d make no difference.
//
// An expression holds at most 500 characters, 20 terms and 1000 dice of up to
// 10,000 sides. Numbers go up to 1,000,000, and brackets do not nest.
func Parse(text string) (Expr, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return Expr{}, fmt.Errorf("dice expression is longer than %d characters", maxLength)
	}
	p := parser{rest: strings.Map(fold, width.Fold.String(text))}
	if p.done() {
		return Expr{}, errors.New("dice expression is empty: write something like 3d6+2")
	}
	terms, err := p.sum(false)
	if err == nil && !p.done() {
		err = p.expected("+ or -")
	}
	if err == nil {
		err = withinLimits(terms)
	}
	if err != nil {
		return Expr{}, fmt.Errorf("dice %q: %w", strings.TrimSpace(text), err)
	}
	return Expr{terms}, nil
}

// MustParse is Parse for expressions written in code. It panics on an error.
func MustParse(text string) Expr {
	e, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return e
}

func fold(r rune) rune {
	switch r = unicode.ToLower(r); r {
	case 'д', 'к':
		return 'd'
	case '−', '–', '—':
		return '-'
	case '×', 'x', 'х':
		return '*'
	case '\ufeff':
		return ' '
	}
	return r
}

func withinLimits(terms []term) error {
	if len(terms) > maxTerms {
		return fmt.Errorf("more than %d terms", maxTerms)
	}
	count := 0
	for _, t := range terms {
		count += t.count
	}
	if count > maxDice {
		return fmt.Errorf("too many dice: the limit is %d", maxDice)
	}
	return nil
}

// parser skips spaces between tokens only, so "1d6 2" is an error rather than 1d62.
type parser struct {
	rest string
}

func (p *parser) done() bool {
	p.rest = strings.TrimSpace(p.rest)
	return p.rest == ""
}

func (p *parser) take(token string) (ok bool) {
	p.rest, ok = strings.CutPrefix(strings.TrimSpace(p.rest), token)
	return ok
}

func (p *parser) expected(what string) error {
	if p.done() {
		return fmt.Errorf("expected %s at the end", what)
	}
	return fmt.Errorf("expected %s at %q", what, p.rest)
}

// number stops counting just past maxNumber, so that the caller's limit names the cause.
func (p *parser) number() (n int, ok bool) {
	p.rest = strings.TrimSpace(p.rest)
	for p.rest != "" && p.rest[0] >= '0' && p.rest[0] <= '9' {
		n, ok = min(n*10+int(p.rest[0]-'0'), maxNumber+1), true
		p.rest = p.rest[1:]
	}
	return n, ok
}

func (p *parser) sum(nested bool) ([]term, error) {
	var terms []term
	for {
		sign := 1
		if p.take("-") {
			sign = -1
		} else if !p.take("+") && terms != nil {
			return terms, nil
		}
		group, err := p.operand(nested)
		if err != nil {
			return nil, err
		}
		times := 1
		if p.take("*") {
			if times, _ = p.number(); times == 0 {
				return nil, errors.New("* needs a multiplier of 1 or more")
			}
		}
		for _, t := range group {
			if max(t.factor, -t.factor) > maxNumber/times {
				return nil, fmt.Errorf("a number is too large: the limit is %d", maxNumber)
			}
			t.factor *= sign * times
			terms = append(terms, t)
		}
	}
}

func (p *parser) operand(nested bool) ([]term, error) {
	if !p.take("(") {
		t, err := p.term()
		return []term{t}, err
	}
	if nested {
		return nil, errors.New("brackets do not nest")
	}
	group, err := p.sum(true)
	if err == nil && !p.take(")") {
		err = p.expected(")")
	}
	return group, err
}

func (p *parser) term() (term, error) {
	count, counted := p.number()
	if !p.take("d") {
		if !counted {
			return term{}, p.expected("a number or dice such as 3d6")
		}
		return term{factor: count}, nil
	}
	if !counted {
		count = 1
	}
	sides, ok := p.number()
	if !ok {
		if !p.take("%") {
			return term{}, p.expected("the number of sides")
		}
		sides = 100
	}
	if count < 1 {
		return term{}, errors.New("roll at least 1 die")
	}
	if sides < 1 || sides > maxSides {
		return term{}, fmt.Errorf("a die has 1 to %d sides", maxSides)
	}
	t := term{factor: 1, count: count, sides: sides, keep: count}
	if t.lowest = p.take("kl"); t.lowest || p.take("kh") || p.take("k") {
		if t.keep, ok = p.number(); !ok {
			t.keep = 1
		}
		if t.keep < 1 || t.keep > count {
			return term{}, fmt.Errorf("cannot keep %d of %d dice", t.keep, count)
		}
	}
	return t, nil
}
