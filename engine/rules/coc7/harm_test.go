package coc7

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine/dice/dicetest"
	"talekeep/engine/rules"
)

func TestSanityLossAndTheThreeInsanities(t *testing.T) {
	for name, c := range map[string]struct {
		san      int
		loss     string
		faces    []int
		lost     int
		insanity string
	}{
		"success loses the first amount": {60, "1/1d6", []int{60}, 1, ""},
		"failure rolls the second":       {60, "１／１Ｄ６", []int{61, 4}, 4, ""},
		"one amount is for failure":      {60, "1d6", []int{10}, 0, ""},
		"a fumble loses the maximum":     {40, "0/1d4", []int{96}, 4, ""},
		"five and a passed INT roll":     {60, "1/1d6", []int{61, 5, 50}, 5, TemporaryInsanity},
		"five and a failed INT roll":     {60, "1/1d6", []int{61, 5, 51}, 5, ""},
		"a fifth at once":                {60, "1/1d20", []int{61, 12, 51}, 12, IndefiniteInsanity},
		"the last point":                 {3, "1/1d6", []int{61, 6}, 3, PermanentInsanity},
	} {
		s := sheet(map[string]int{"san": c.san}, nil)
		shock, err := SanityCheck(dicetest.Faces(t, c.faces...), s, c.loss)
		require.NoError(t, err)
		assert.Equal(t, []any{c.lost, c.insanity, c.san - c.lost}, []any{shock.Lost, shock.Insanity, s.Stats["san"]}, name)
		assert.Len(t, shock.Rolls, len(c.faces), name)
	}
	_, err := SanityCheck(dicetest.Faces(t), sheet(nil, nil), "1/2/3")
	assert.ErrorContains(t, err, "looks like 1/1d6")
}

func TestSmallLossesAddUpWithinADayOnly(t *testing.T) {
	s, r := sheet(map[string]int{"san": 50}, nil), dicetest.Faces(t)
	for _, loss := range []int{4, 4, 1} {
		assert.Empty(t, LoseSanity(r, s, loss).Insanity)
	}
	NewDay(r, s)
	assert.Empty(t, LoseSanity(r, s, 4).Insanity)
	assert.Equal(t, IndefiniteInsanity, LoseSanity(r, s, 4).Insanity, "8 is a fifth of 41")
	assert.Equal(t, 66, GainSanity(s, 500))
}

func TestWoundsFollowTheSizeOfOneBlow(t *testing.T) {
	for name, c := range map[string]struct {
		blows, faces []int
		hp           int
		tags         []string
	}{
		"under half":            {[]int{5}, nil, 7, nil},
		"half, CON passed":      {[]int{6}, []int{50}, 6, []string{MajorWound}},
		"half, CON failed":      {[]int{6}, []int{51}, 6, []string{MajorWound, rules.Unconscious}},
		"worn down":             {[]int{5, 5, 5}, nil, 0, []string{rules.Unconscious}},
		"zero with a wound":     {[]int{7, 5}, []int{10}, 0, []string{MajorWound, rules.Unconscious, rules.Dying}},
		"exactly the maximum":   {[]int{12}, nil, 0, []string{MajorWound, rules.Unconscious, rules.Dying}},
		"more than the maximum": {[]int{13}, nil, 0, []string{rules.Dead}},
		"negative":              {[]int{-3}, nil, 12, nil},
	} {
		s, r := sheet(nil, nil), dicetest.Faces(t, c.faces...)
		for _, blow := range c.blows {
			Damage(r, s, blow)
		}
		assert.Equal(t, c.hp, s.Stats["hp"], name)
		assert.ElementsMatch(t, c.tags, s.Tags, name)
	}
}

func TestTheDyingRollCONUntilTheyFail(t *testing.T) {
	s, r := sheet(nil, nil), dicetest.Faces(t, 50, 51)
	Damage(r, s, 12)
	Recover(r, s)
	assert.True(t, s.Has(rules.Dying))
	Recover(r, s)
	assert.True(t, s.Has(rules.Dead))
	assert.Zero(t, Heal(s, 5))
}

func TestFirstAidThenMedicineEachHelpOnce(t *testing.T) {
	doctor, patient, r := sheet(nil, map[string]int{medicine: 60}), sheet(nil, nil), dicetest.Faces(t, 30, 60, 3)
	Damage(r, patient, 12)
	_, err := Medicine(r, doctor, patient)
	assert.ErrorContains(t, err, "needs First Aid")
	_, err = FirstAid(r, doctor, patient)
	require.NoError(t, err)
	assert.True(t, CanAct(patient))
	_, err = FirstAid(r, doctor, patient)
	assert.ErrorContains(t, err, "once for each injury")
	_, err = Medicine(r, doctor, patient)
	require.NoError(t, err)
	assert.Equal(t, 4, patient.Stats["hp"])
}

func TestAMajorWoundMendsByTheWeekAndOtherHurtsByTheDay(t *testing.T) {
	s, r := sheet(nil, nil), dicetest.Faces(t, 10, 40, 2)
	Damage(r, s, 7)
	for range 6 {
		NewDay(r, s)
	}
	assert.Equal(t, 5, s.Stats["hp"])
	NewDay(r, s)
	NewDay(r, s)
	assert.Equal(t, 8, s.Stats["hp"])
	assert.Empty(t, s.Tags)
}
