package vault

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestWhichBackupsAreKept(t *testing.T) {
	const format = 9
	noon := time.Date(2030, 1, 30, 12, 0, 0, 0, time.Local)
	kept := func(bytes int64) (numbers []int) {
		var all []Backup
		for i := range 100 { // five a day, and the oldest ten from before two upgrades
			made := noon.AddDate(0, 0, -i/5).Add(-time.Duration(i%5) * time.Minute)
			all = append(all, Backup{Number: i, Time: made, Bytes: bytes, Format: format - max(0, i/5-17)})
		}
		dropped := surplus(all, format)
		for _, b := range all {
			if !slices.Contains(dropped, b) {
				numbers = append(numbers, b.Number)
			}
		}
		return numbers
	}
	assert.Equal(t, []int{0, 1, 2, 5, 10, 15, 20, 90, 95}, kept(1<<20))
	assert.Equal(t, []int{0, 1, 2, 5, 90, 95}, kept(250<<20))
	assert.Equal(t, []int{0, 1, 90, 95}, kept(2<<30))
}
