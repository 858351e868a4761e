package atlas_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/atlas"
	"talekeep/engine/pack"
	"talekeep/engine/world"
)

const kennel = `
name: Kennel
starting_scene: lane
scenes:
  - {id: lane, name: Lane, exits: [den, vault]}
  - {id: den, name: Den, hidden: true}
  - {id: vault, name: Vault, hidden: true}
player_characters: [{id: ash, name: Ash, inventory: [bone, coin, seal]}]
actors: [{id: dog, name: Dog, scene_id: lane}]
items: [{id: bone, name: Bone}, {id: coin, name: Coin}, {id: seal, name: Seal}]
clues:
  - {id: fed, name: Fed, source: dog, item: bone, text: It trots to its den., reveals: [den]}
  - {id: coaxed, name: Coaxed, source: dog, text: It trots to its den., reveals: [den]}
  - {id: paid, name: Paid, source: dog, item: coin, text: It digs., reveals: [vault]}
endings:
  - {id: home, name: Home, type: happy, requires: ["has:seal", "at:den"], text: Done.}
`

func TestAStoryDoesWithoutOnlyWhatItHasAnotherWayRound(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "meta.yaml"), []byte(kennel), 0o600))
	p, err := pack.Load(dir, pack.Options{})
	require.NoError(t, err)
	state := world.NewState(p.Entities...)
	for id, spare := range map[string]bool{"bone": true, "coin": false, "seal": false, "dog": false} {
		assert.Equal(t, spare, atlas.DoesWithout(state, state[id]), id)
	}
}
