package improv

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"talekeep/engine/world"
)

func TestAnHourOfTheDialIsTheNextOne(t *testing.T) {
	_, meanings := spans()
	for now, hours := range map[world.Time]int{8 * 60: 2, 20 * 60: 2, 23 * 60: 11} {
		assert.Equal(t, 60*hours, meanings["until 10 o'clock"].From(now), now)
	}
	assert.Equal(t, 4*60, meanings["until 12 o'clock"].From(20*60))
	assert.Equal(t, 14*60, meanings["until 10 am"].From(20*60))
	assert.Equal(t, 90, meanings["until 9:30 pm"].From(20*60))
}
