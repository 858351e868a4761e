package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAtATableABlockShootsOnlyIfThatDealsFarMore(t *testing.T) {
	fist := Strike{Name: "Fist", Harm: Harm{Damage: "4"}}
	for damage, want := range map[string]string{"6": "Fist", "7": "Gun"} {
		w, _ := Block{Attacks: []Strike{{Name: "Gun", Harm: Harm{Damage: damage}, Range: 60}, fist}}.Close()
		assert.Equal(t, want, w.Name)
	}
}

func TestAnActionWithASaveIsUsedOnlyInAMultiattackOrForWantOfAnother(t *testing.T) {
	bite, crush := Strike{Name: "Bite", Harm: Harm{Damage: "1"}}, Strike{Name: "Crush", Harm: Harm{Damage: "9", Save: "str", DC: 12}}
	turn := func(b Block) []Strike {
		w, _ := b.Close()
		return w.Strikes
	}
	assert.Equal(t, []Strike{bite}, turn(Block{Attacks: []Strike{bite, crush}}))
	assert.Equal(t, []Strike{bite, crush}, turn(Block{Attacks: []Strike{bite, crush}, Multiattack: [][]string{{"Bite", "Crush", "Unknown"}}}))
	assert.Equal(t, []Strike{crush}, turn(Block{Attacks: []Strike{crush}}))
}
