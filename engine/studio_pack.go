package engine

import (
	"database/sql"
	"errors"
	"strings"

	"talekeep/engine/pack"
	"talekeep/engine/turn"
)

// ExportPack returns the world as a zipped World Pack: as it stands, or as it would be with
// every turn undone and the studio's edits kept. The story, its memories and imported books stay behind.
func (g *Game) ExportPack(asItStands bool) ([]byte, error) {
	s, err := g.snapshot()
	if err != nil {
		return nil, err
	}
	p := &pack.Pack{
		Name: s.settings.Title, Description: s.settings.Premise, Ruleset: s.settings.Ruleset, Language: s.settings.Lang, Style: s.settings.Style,
	}
	if !asItStands || s.Turn < 1 {
		if s.state, err = g.db.StateAt(0); err != nil {
			return nil, err
		}
		p.Opening = s.settings.Opening
	} else if s.state.Ending() != nil {
		return nil, fail(ErrConflict, "this story has ended: export it from its beginning, or undo the ending")
	}
	p.Start, p.Entities = s.state.Player().Location, s.state.All()
	sections, err := g.db.SectionsOfBooks(turn.ShelfLore)
	if err != nil {
		return nil, err
	}
	for _, section := range sections {
		heading := strings.Split(section.Heading, turn.HeadingSeparator)
		switch section.Shelf {
		case turn.ShelfLore:
			p.Lore = append(p.Lore, pack.Lore{Heading: heading, Text: section.Text})
		case turn.ShelfModule:
			// The first heading is the seal that the import put on it.
			p.Lore = append(p.Lore, pack.Lore{Heading: heading[1:], Text: section.Text, Secret: true})
		}
	}
	return p.Zip(func(name string) ([]byte, error) {
		data, err := g.db.Image(name)
		if errors.Is(err, sql.ErrNoRows) {
			return nil, nil
		}
		return data, err
	})
}
