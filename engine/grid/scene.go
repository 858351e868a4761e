package grid

import (
	"slices"
	"strings"
	"unicode"
)

// The values of Map.Kind.
const (
	Village    = "village"
	Wilderness = "wilderness"
	Dungeon    = "dungeon"
	Cave       = "cave"
	Interior   = "interior"
	// Drawn is a map made in Tiled.
	Drawn = "tiled"
)

// Scene is what an author says about a place. Everything but ID may be left out.
type Scene struct {
	// ID seeds the map.
	ID string
	// Type is a word such as town, forest or crypt. Without a known one, the words of ID decide.
	Type          string
	Width, Height int
	Spawn         *Point
	// The ID of an exit is that of the scene that it leads to.
	Landmarks, Exits, Objects []Mark
}

// Mark is something that needs a tile.
type Mark struct {
	ID string
	// Type is a word such as well, market or trap, which shapes the ground around it as the words of ID do.
	Type string
	// At is nil when the author leaves the choice to the map.
	At *Point
	// Exit is the ID of the exit that a door stands on.
	Exit string
}

// is reports whether the mark's type, or else its id, has one of the space-separated words.
func (k Mark) is(words string) bool {
	if k.Type != "" {
		return mentions(k.Type, words)
	}
	return mentions(k.ID, words)
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func mentions(text, words string) bool {
	known := strings.Fields(words)
	return slices.ContainsFunc(wordsOf(text), func(word string) bool {
		return slices.Contains(known, word) || slices.Contains(known, strings.TrimSuffix(word, "s"))
	})
}

const caveWords = "cave cavern mine grotto tunnel lair den пещера шахта 洞穴"

// KindOf returns the kind of map that a scene's type asks for, or "" if it has no known word.
func KindOf(sceneType string) string {
	for _, kind := range [][2]string{
		{Interior, "interior indoor room house inn tavern shop hall library office workshop kitchen cabin study комната дом таверна 室内"},
		{Dungeon, "dungeon crypt tomb cellar vault temple castle tower keep prison sewer barrow catacomb подземелье 地牢 地下城"},
		{Cave, caveWords},
		{Village, "village town city hamlet settlement square market street harbour harbor port farm деревня город 村庄 城镇"},
		{Wilderness, "wilderness wild outdoor forest wood road field plain hill mountain swamp marsh moor garden coast beach лес глушь 森林 荒野"},
	} {
		if mentions(sceneType, kind[1]) {
			return kind[0]
		}
	}
	return ""
}

// joinDoors gives an exit the position of its door, where the door has one.
func (s Scene) joinDoors() Scene {
	s.Exits = slices.Clone(s.Exits)
	for _, door := range slices.Backward(s.Objects) {
		for i, exit := range s.Exits {
			if door.Exit == exit.ID && door.At != nil {
				s.Exits[i].At = door.At
			}
		}
	}
	return s
}

func newMap(kind string, width, height int) *Map {
	return &Map{
		Kind: kind, Width: width, Height: height, Tiles: make([]Terrain, width*height),
		Landmarks: map[string]Point{}, Exits: map[string]Point{}, Objects: map[string]Point{},
	}
}

// edge returns the tile on the border for the nth exit that has no position.
func (m *Map) edge(n int) Point {
	along := func(length int) int { return 1 + (length/2-1+n/4*5)%max(length-2, 1) }
	return []Point{{m.Width - 1, along(m.Height)}, {0, along(m.Height)}, {along(m.Width), 0}, {along(m.Width), m.Height - 1}}[n%4]
}

// settle gives an open tile to each mark that has none yet: the nearest to its position, or else a free one.
func (m *Map) settle(s Scene) {
	used := map[Point]bool{m.Spawn: true}
	for _, placed := range []map[string]Point{m.Landmarks, m.Exits, m.Objects} {
		for _, p := range placed {
			used[p] = true
		}
	}
	put := func(placed map[string]Point, k Mark, fallback Point) {
		if _, done := placed[k.ID]; done {
			return
		}
		p, found := Point{}, false
		if k.At != nil {
			fallback = *k.At
		} else {
			p, found = m.Nearest(fallback, func(p Point) bool { return used[p] })
		}
		if !found {
			p, _ = m.Nearest(fallback, nil)
		}
		placed[k.ID], used[p] = p, true
	}
	for i, k := range s.Exits {
		put(m.Exits, k, m.edge(i))
	}
	for _, k := range s.Landmarks {
		put(m.Landmarks, k, m.Spot(k.ID))
	}
	for _, k := range s.Objects {
		if exit, isDoor := m.Exits[k.Exit]; isDoor {
			m.Objects[k.ID] = exit
		}
		put(m.Objects, k, m.Spot(k.ID))
	}
}
