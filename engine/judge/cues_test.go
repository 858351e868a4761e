package judge

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestACueIsMatchedByStemAndSharedAmongItsChecks(t *testing.T) {
	pointed := func(action, system string) map[string]float64 {
		found := map[string]float64{}
		for i, strength := range cued(action, systems[system]) {
			if strength > 0 {
				found[systems[system][i].Name] = strength
			}
		}
		return found
	}
	assert.Equal(t, map[string]float64{"Locksmith": 1}, pointed("Padlocks!", "coc7"))
	assert.Equal(t, map[string]float64{"Sleight of Hand": 1}, pointed("Padlocks!", "d20"))
	assert.InDeltaMapValues(t, map[string]float64{"Firearms (Handgun)": 0.71, "Firearms (Rifle/Shotgun)": 0.71}, pointed("I shoot.", "coc7"), 0.01)
	assert.Equal(t, map[string]float64{"Dexterity": 1}, pointed("I shoot.", "d20"))
	assert.Empty(t, pointed("Good morning.", "coc7"))
}
