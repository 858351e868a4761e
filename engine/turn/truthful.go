package turn

import (
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/action"
	"talekeep/engine/intent"
	"talekeep/engine/world"
)

var (
	// placesPlayer captures where a sentence says that the player is, and takesThing what the player takes.
	placesPlayer = regexp.MustCompile(`\b[Yy]ou (?:\w+ly )?(?:(?:stand|are|arrive|step|walk|head|go|return|find yourself|make your way)(?: back| now)? (?:at|in|on|into|inside|to)|enter|reach) (?:the )?(.*)`)
	takesThing   = regexp.MustCompile(`\b[Yy]ou (?:\w+ly )?(?:take|lift|pick up|grab|pocket) (?:the|an?) (\w+(?: \w+)?)`)
	beaten       = regexp.MustCompile(`(?i)\b(?:falls?|fallen|slumps?|collaps\w+|crumples?|defeat\w*|dead|dies?|lifeless|motionless|unconscious|flees?|(?:scurr|run|scuttl)\w* (?:away|off))\b`)
)

// truthful drops the English sentences that put the player in another place, hand over a thing
// that has not moved, or in a fight take down someone who is still standing.
func (t *turn) truthful(prose string) string {
	state := t.draft.State
	elsewhere := state.Where(func(e *world.Entity) bool { return e.Kind == world.Location && e != state.Here() })
	untouched := slices.DeleteFunc(state.Scene().Things, func(e *world.Entity) bool { return len(intent.Mentions(t.Record.Input, []*world.Entity{e})) > 0 })
	fought := t.fought() && t.draft.CanAct(t.player()) && !t.Outcome.Arrived
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(passages(prose), func(passage string) bool {
		if fought && beaten.MatchString(passage) {
			if named := intent.Mentions(passage, state.Scene().People); len(named) == 0 || slices.ContainsFunc(named, t.draft.CanAct) {
				return true
			}
		}
		place, thing := placesPlayer.FindStringSubmatch(passage), takesThing.FindStringSubmatch(passage)
		return thing != nil && len(intent.Mentions(thing[1], untouched)) > 0 ||
			place != nil && slices.ContainsFunc(elsewhere, func(e *world.Entity) bool { return strings.HasPrefix(place[1], strings.TrimPrefix(e.Name, "The ")) })
	}), ""))
}

// losesClue reports English prose that has under three fifths of the words of a clue. One with none of them is a translation.
func (t *turn) losesClue(prose string) bool {
	return t.Settings.Lang == "en" && slices.ContainsFunc(t.draft.Facts, func(f action.Fact) bool {
		kept := intent.Overlap(f.Told, prose)
		return f.Clue && kept > 0 && 5*kept < 3*len(intent.Words(f.Told))
	})
}
