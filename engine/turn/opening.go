package turn

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"

	"talekeep/engine/prompt"
)

var (
	openingScene = regexp.MustCompile(`(?i)opening|\bstart(?:ing)?\b|\bbegin|\bscene (?:1|one)\b|arrival|начал|первая сцена|开场|开端|第一幕`)
	openingHook  = regexp.MustCompile(`(?i)premise|\bhooks?\b|\bintro|вступлен|завязк|введение|前提|导入|引子`)
)

// opening sets the first scene. In a world made from a module, that is the section
// that the module starts with, and the Director fits its hook to the player.
func (t *turn) opening(ctx context.Context) error {
	t.Outcome.Arrived = true
	if t.Settings.Opening != "" || !t.Settings.Uncharted {
		t.draft.Unfold()
		return nil
	}
	const searched = 60
	passages, err := t.Library.First(ShelfModule, searched)
	if err != nil {
		return err
	}
	passages = slices.DeleteFunc(passages, func(p Passage) bool { return isSecret(p.Heading) })
	find := func(heading *regexp.Regexp) []Passage {
		i := slices.IndexFunc(passages, func(p Passage) bool { return heading.MatchString(title(p.Heading)) })
		return when(i >= 0, passages[max(i, 0):i+1]...)
	}
	scene, hook := find(openingScene), find(openingHook)
	if len(scene) > 0 {
		name := placeName(scene[0].Heading)
		if openingScene.MatchString(name) {
			name = ""
		}
		t.draft.Rename(name, map[string]string{propSection: scene[0].Heading})
	}
	if len(scene)+len(hook) == 0 {
		hook = passages[:min(len(passages), 2)]
	}
	t.addNotes(slices.Concat(hook, scene))
	t.bringInResidents()
	return t.direct(ctx, StageOpening)
}

// narrateOpening reads an authored opening as written. The model writes one where there is
// none or it is in another language, and adds a paragraph for a player whom it was not written for.
func (t *turn) narrateOpening(ctx context.Context) error {
	authored := strings.TrimSpace(t.Settings.Opening)
	foreign := t.Settings.OpeningLang != "" && t.Settings.OpeningLang != t.Settings.Lang
	if authored != "" && !foreign && !t.Settings.Newcomer {
		t.show(authored)
		return nil
	}
	player := t.player()
	data := prompt.Data{
		"Authored": clip(authored, 2*settingBudget), "Adds": authored != "" && !foreign,
		"Background": clip(player.Described()+" "+player.Personality, settingBudget),
	}
	prose, err := t.narrate(ctx, "opening", data)
	if authored != "" && !foreign {
		prose = strings.TrimSpace(prose + "\n\n" + authored)
	}
	t.show(cmp.Or(prose, authored, t.plainly()))
	return err
}
