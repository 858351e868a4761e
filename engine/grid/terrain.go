package grid

// Terrain is what a tile is made of. Its value is the letter that Map.Rows shows.
type Terrain byte

// Terrain that can be walked on.
const (
	Grass      Terrain = '.'
	Flowers    Terrain = '*'
	TallGrass  Terrain = '"'
	Road       Terrain = ':'
	Cobbles    Terrain = 'o'
	Field      Terrain = ';'
	Sand       Terrain = 's'
	Bridge     Terrain = '='
	Floor      Terrain = '_'
	Rug        Terrain = 'r'
	Flagstones Terrain = '-'
	Dirt       Terrain = ','
	Rubble     Terrain = '%'
)

// Terrain that stops feet but not sight.
const (
	Water   Terrain = '~'
	Bush    Terrain = 'b'
	Fence   Terrain = 'f'
	Well    Terrain = 'w'
	Table   Terrain = 't'
	Crate   Terrain = 'c'
	Rock    Terrain = 'k'
	Brazier Terrain = 'l'
)

// Terrain that stops both.
const (
	Tree   Terrain = 'T'
	Pine   Terrain = 'P'
	Wall   Terrain = '#'
	Cliff  Terrain = 'X'
	Pillar Terrain = 'I'
	Roof   Terrain = '^'
	Facade Terrain = 'H'
	Door   Terrain = 'D'
	Void   Terrain = ' '
)

var terrainNames = [256]string{
	Grass: "grass", Flowers: "flowers", TallGrass: "tall_grass", Road: "road", Cobbles: "cobbles", Field: "field", Sand: "sand",
	Bridge: "bridge", Floor: "floor", Rug: "rug", Flagstones: "flagstones", Dirt: "dirt", Rubble: "rubble",
	Water: "water", Bush: "bush", Fence: "fence", Well: "well", Table: "table", Crate: "crate", Rock: "rock", Brazier: "brazier",
	Tree: "tree", Pine: "pine", Wall: "wall", Cliff: "cliff", Pillar: "pillar", Roof: "roof", Facade: "facade", Door: "door", Void: "void",
}

// String returns the terrain's name, such as tall_grass.
func (t Terrain) String() string { return terrainNames[t] }

// Walkable reports whether someone can stand on it.
func (t Terrain) Walkable() bool {
	switch t {
	case Grass, Flowers, TallGrass, Road, Cobbles, Field, Sand, Bridge, Floor, Rug, Flagstones, Dirt, Rubble:
		return true
	}
	return false
}

// Opaque reports whether it hides what lies behind it.
func (t Terrain) Opaque() bool {
	switch t {
	case Tree, Pine, Wall, Cliff, Pillar, Roof, Facade, Door, Void:
		return true
	}
	return false
}
