package turn_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/pipeline"
	"talekeep/inference"
)

const (
	soundProse  = " lift the spoon from the long scrubbed table."
	faultyProse = " draw a flaming zebrawood sword and fly out of the window."
)

// checked has a stage write the given texts in turn, and the check find fault with faultyProse alone.
func checked(template string, texts ...string) func(string, inference.Request) *inference.Response {
	return func(prompt string, r inference.Request) *inference.Response {
		switch enginetest.TemplateOf(r) {
		case template:
			text := texts[0]
			texts = texts[1:]
			return &inference.Response{Text: text}
		case enginetest.Audit:
			return &inference.Response{Text: enginetest.Tells("nothing", map[bool]string{true: "zebrawood sword", false: "spoon"}[strings.Contains(prompt, "zebrawood")], "moments")}
		case enginetest.Lacks, enginetest.Belies:
			return enginetest.Choosing(r, map[bool]string{true: r.Choices[0], false: r.Choices[1]}[strings.Contains(prompt, "zebrawood")])
		}
		return nil
	}
}

func TestFaultyProseIsWrittenOnceMoreAndThenGivesWayToTheFacts(t *testing.T) {
	for want, drafts := range map[string][]string{
		"You" + soundProse:    {faultyProse, soundProse},
		"You take the Spoon.": {faultyProse, faultyProse},
		"You weigh the bent tin spoon in your cold hand.": {" weigh the bent tin spoon in your cold hand."},
	} {
		inn, streamed := desktest.AtTheInn(t), ""
		inn.Model.Script = checked(enginetest.Narration, drafts...)
		reply, err := inn.Play.Do(t.Context(), "I take the spoon", func(e engine.Event) {
			if streamed += e.Text; e.Type == "reset" {
				streamed = ""
			}
		})
		require.NoError(t, err)
		assert.Equal(t, want, reply.Turn.Narration)
		assert.Equal(t, want, streamed)
		written := desktest.StageCalls(t, inn.Game, pipeline.Narration)
		require.Len(t, written, len(drafts))
		if len(written) > 1 {
			assert.Greater(t, len(written[1].Prompt), len(written[0].Prompt), "the second try is told what was wrong")
		}
	}
}

func TestWhatAPassageTellsIsHeldAgainstTheFactsInEveryLanguage(t *testing.T) {
	for lang, cake := range map[string]string{"en": "Honey Cake", "ru": "Медовая коврижка", "zh": "蜂蜜糕"} {
		answers := enginetest.Answers{enginetest.Audit: enginetest.Tells("juggles", "zither", "moments")}
		g := desktest.Start(t, answers.Model(), engine.NewWorld{Lang: lang, Preset: pipeline.Quick})
		last := desktest.Act(t, g, "/take "+cake)
		calls := desktest.StageCalls(t, g, pipeline.Audit)
		require.Len(t, calls, 4, lang)
		assert.Contains(t, calls[0].Prompt, last.Narration)
		assert.Regexp(t, cake+`.*\n.*juggles`, calls[1].Prompt)
		assert.Regexp(t, cake+`.*\n.*zither`, calls[2].Prompt)
	}
}

func TestOnlyWhatTheFactsLeaveInDoubtIsAFault(t *testing.T) {
	for _, c := range []struct {
		before, line, prose, tells string
		faulty                     bool
	}{
		{"/look", "/wait 5", soundProse, enginetest.Tells("nothing", "nothing", "hours"), true},
		{"/look", "/wait 120", soundProse, enginetest.Tells("nothing", "nothing", "hours"), false},
		{"/look", "/drop map", soundProse, enginetest.Tells("nothing", "old map", "moments"), false},
		{"/look", "/look", " hear Ned laugh loudly, rattle tankards and whistle a jig.", enginetest.Shows("Ned"), false},
		{"/look", "/look", " stroll outside, cross the muddy Yard and whistle a jig.", enginetest.Tells("nothing", "nothing", "moments"), true},
		{"/go yard", "/look", " hear Ned laugh loudly, rattle tankards and whistle a jig.", enginetest.Shows("Ned"), true},
		{"/go yard", "/go taproom", " climb the ladder to the Attic and whistle a jig.", enginetest.Shows("nobody"), true},
		{"/go yard", "/go taproom", " leave the Yard for the Taproom and whistle a jig.", enginetest.Shows("nobody"), false},
		{"/go yard", "/look", " think of Ned, who likes to rattle tankards and whistle a jig.", enginetest.Shows("nobody"), false},
	} {
		inn := desktest.AtTheInn(t)
		inn.Type(c.before)
		maps.Copy(inn.Answers, enginetest.Answers{
			enginetest.Narration: c.prose, enginetest.Audit: c.tells, enginetest.Hours: "hours", enginetest.Lacks: "new", enginetest.Present: "acts", enginetest.Moved: "reached",
		})
		assert.Equal(t, c.faulty, inn.Type(c.line).Turn.Narration != "You"+c.prose, c)
	}
}

func TestProseMayNotDenyAMoveOrAGift(t *testing.T) {
	const denial = " think better of the whole affair, shrug, and stay rooted to the sticky floor."
	for line, faulty := range map[string]bool{"/give map ned": true, "/go attic": true, "/take spoon": true, "/wait 5": false} {
		inn := desktest.AtTheInn(t)
		inn.Answers[enginetest.Narration], inn.Answers[enginetest.WorksOut] = denial, "failure"
		assert.Equal(t, faulty, inn.Type(line).Turn.Narration != "You"+denial, line)
	}
}

func TestAWordForAWholeGangMeansThoseOfItWhoAreHere(t *testing.T) {
	for prose, faulty := range map[string]bool{" watch the bandits slowly lower their rusty blades.": false, " watch Duke and the bandits slowly lower their rusty blades.": true} {
		desk := desktest.New(t)
		desk.Model.Script = enginetest.Answers{enginetest.Narration: prose, enginetest.Audit: enginetest.Shows("Duke, bandits"), enginetest.Present: "acts"}.Script
		g := desk.World("road", engine.NewWorld{Preset: pipeline.Quick, Pack: desk.File("road/meta.yaml", `
name: The Road
starting_scene: road
scenes: [{id: road, name: Road, description: Mud.}, {id: den, name: Den, description: Smoke.}]
player_characters: [{id: ash, name: Ash}]
actors: [{id: artur, name: Artur, aliases: [bandits], scene_id: road}, {id: duke, name: Duke, aliases: [bandits], scene_id: den}]
`)})
		_, err := g.Play.Begin(t.Context(), nil)
		require.NoError(t, err)
		assert.Equal(t, faulty, desktest.Act(t, g, "/look").Narration != "You"+prose, prose)
	}
}

func TestEachDeedOfAPassageIsAskedAboutByItself(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Answers[enginetest.Audit] = enginetest.Tells("takes the spoon, smiles; slaps Ned", "nothing", "moments")
	inn.Type("/take spoon")
	require.Len(t, inn.Asked[enginetest.Usurps], 3)
	assert.Contains(t, inn.Asked[enginetest.Usurps][2], "You take the Spoon.\nNarrator: the hero slaps Ned")
}

func TestAClueIsReadOutAsWrittenAndOnlyWhatIsAddedToItIsChecked(t *testing.T) {
	const clue = "You prise up a board and find a Key."
	for added, want := range map[string]string{" Dust drifts over your boots.": clue + " Dust drifts over your boots.", " You" + faultyProse: clue} {
		inn := desktest.AtTheInn(t)
		inn.Type("/go attic")
		inn.Model.Script = checked(enginetest.Narration, added)
		assert.Equal(t, want, inn.Type("/search").Turn.Narration)
		assert.NotContains(t, desktest.StageCalls(t, inn.Game, pipeline.Audit)[0].Prompt, clue)
	}
}

func TestTheNarratorIsStoppedPastItsLengthUnlessThePlayerHasWishes(t *testing.T) {
	inn, enough := desktest.AtTheInn(t), ""
	inn.Model.Script = func(_ string, r inference.Request) *inference.Response {
		if enginetest.TemplateOf(r) == enginetest.Narration {
			enough = r.Enough
		}
		return nil
	}
	inn.Type("/look")
	for _, sentence := range []string{"You greet Mr. Voss warmly. ", "Дождь стучит. ", "雨停了。"} {
		assert.NotRegexp(t, enough, strings.Repeat(sentence, 5))
		assert.Regexp(t, enough, strings.Repeat(sentence, 6))
	}
	inn.Type("/note write at length")
	inn.Type("/look")
	assert.Empty(t, enough)
}

func TestASummaryThatFailsTheCheckGivesWayToTheFacts(t *testing.T) {
	for written, want := range map[string]string{" pockets a spoon from the table.": "Ash pockets a spoon from the table.", faultyProse: "Ash takes the Spoon."} {
		inn := desktest.AtTheInn(t)
		require.NoError(t, inn.Stages.SetPreset(pipeline.Keeper))
		inn.Model.Script = checked(enginetest.Summary, written)
		assert.Equal(t, want, inn.Type("I take the spoon").Turn.Summary)
		assert.Contains(t, desktest.StageCalls(t, inn.Game, pipeline.Summary)[0].Prompt, "Ash takes the Spoon.")
	}
}

func TestProseThatReversesARefusalIsNotKept(t *testing.T) {
	inn := atAnOpenInn(t)
	inn.Answers[enginetest.Verdict], inn.Answers[enginetest.Narration] = "treasure", " pocket the glittering crown and admire it."
	for told, kept := range map[string]bool{"failure": true, "success": false} {
		inn.Answers[enginetest.WorksOut] = told
		inn.try("I pick up a crown", "take(UNLISTED)", "find", `"name": "crown"`)
		entries, err := inn.Seat.Entries(-1, 1)
		require.NoError(t, err)
		assert.Equal(t, kept, strings.HasPrefix(entries[0].Narration, "You try to pocket"), entries[0].Narration)
	}
}

func TestProseIsCutBeforeSomeoneAbsentActs(t *testing.T) {
	inn := desktest.AtTheInn(t)
	inn.Type("/go attic")
	inn.Answers[enginetest.Narration] = " peer into every corner of the dusty room. Ned hands you a mug. He winks."
	inn.Answers[enginetest.Audit], inn.Answers[enginetest.Present] = enginetest.Shows("Ned"), "acts"
	assert.Equal(t, "You peer into every corner of the dusty room.", inn.Type("/look").Turn.Narration)
	assert.Len(t, inn.Asked[enginetest.Narration], 1)
}
