package gathering_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
	"talekeep/engine/enginetest"
	"talekeep/engine/enginetest/desktest"
	"talekeep/engine/gathering"
	"talekeep/engine/intake"
	"talekeep/engine/reader"
	"talekeep/engine/rules"
	"talekeep/engine/world"
)

func TestARoundWaitsForAllAndIsToldOnce(t *testing.T) {
	tb := mystery(t)
	assert.Empty(t, tb.play("amos: I examine the register", "ida: I ask Mrs Dunmore about Nora"))
	assert.Equal(t, []string{"jo"}, tb.awaited())
	assert.Equal(t, "I examine the register", tb.round("amos").Sent.Input)
	assert.Nil(t, tb.round("jo").Sent)

	turns := tb.play("jo:")
	require.Len(t, turns, 1)
	assert.Equal(t, []string{"ida", "amos", "jo"}, actors(turns[0]))
	require.Len(t, tb.prompts, 1)
	assert.Contains(t, tb.prompts[0], "Amos Reed writes: I examine the register")
	assert.Contains(t, tb.prompts[0], "third person")
	assert.Equal(t, 5, tb.view("ida").Clock, "they act at the same time")
	assert.Len(t, tb.awaited(), 3)
	for _, id := range []string{"ida", "amos", "jo"} {
		entries, err := tb.Seat.As(id).Entries(-1, 1)
		require.NoError(t, err)
		assert.Equal(t, turns[0].Narration, entries[0].Narration)
		assert.Len(t, entries[0].Deeds, 2)
	}
}

func TestAClueIsItsFindersUntilItIsTold(t *testing.T) {
	tb := mystery(t)
	const text, name = "a tall grey blur", "One too many"
	turn := tb.play("amos: /examine photograph", "ida:", "jo: /look")[0]
	assert.Contains(t, strings.Join(turn.Private["amos"], " "), text)
	assert.Contains(t, tb.shown("amos"), text)
	tb.play("amos: I examine the photograph and think of the grey blur", "ida:", "jo:")
	for _, unaware := range []string{tb.shown("ida"), tb.shown("jo"), strings.Join(tb.prompts, "\n")} {
		assert.NotContains(t, unaware, text)
		assert.NotContains(t, unaware, name)
	}
	assert.NotContains(t, tb.shown("ida"), `"check":"Sanity"`)
	assert.Contains(t, tb.shown("amos"), `"check":"Sanity"`)

	tb.send("amos: /look")
	told := tb.play("amos: /tell One too many to Ida")
	require.Len(t, told, 1, "telling waits for no round")
	assert.Equal(t, "/look", tb.round("amos").Sent.Input, "and uses none up")
	assert.Contains(t, tb.shown("ida"), text)
	assert.NotContains(t, tb.shown("jo"), name)
	journal, err := tb.Seat.As("ida").Journal()
	require.NoError(t, err)
	assert.Equal(t, []string{name}, journal[0].Notes[len(journal[0].Notes)-1].Clues)
}

func TestAPartySplitsAndMeetsAgain(t *testing.T) {
	tb := mystery(t)
	tb.play("amos: /talk Mrs Dunmore", "jo:", "ida:")
	turns := tb.play("amos: /go Studio", "jo: follow", "ida: /look")
	require.Len(t, turns, 2)
	assert.Equal(t, []string{"ida"}, actors(turns[0]))
	assert.ElementsMatch(t, []string{"amos", "jo"}, turns[1].Seats)
	assert.Contains(t, tb.shown("ida"), "Amos Reed leaves for")

	require.Len(t, tb.play("amos: /go Darkroom", "jo: /take flash lamp"), 2, "nobody waits for another place")
	alone := tb.play("amos: /examine developing tray")[0]
	assert.Contains(t, tb.prompts[len(tb.prompts)-1], "tiny figure", "one who is alone is told a clue in the prose")
	assert.Equal(t, []string{"amos"}, alone.Seats)
	tb.play("amos: /go Studio")
	assert.Equal(t, []string{"ida", "amos", "jo"}, tb.awaited())
	tb.play("amos: /go Boarding House", "jo: /go Boarding House")
	tb.prompts = nil
	for range 14 {
		require.Len(t, tb.play("amos: I ask Mrs Dunmore about the water, the tray and the glass", "jo:", "ida: /wait"), 1)
	}
	for _, unaware := range []string{tb.shown("ida"), tb.shown("jo"), strings.Join(tb.prompts, "\n")} {
		for _, secret := range []string{"tiny figure", "Nora in the glass", "smelling of vinegar", alone.Narration[len(alone.Narration)-30:]} {
			assert.NotContains(t, unaware, secret)
		}
	}
	assert.NotContains(t, tb.shown("ida"), "Rain crawls", "Ida has never been to the studio")
	assert.Contains(t, tb.shown("amos"), "smelling of vinegar")
}

func TestASecretDeedIsATurnOfItsOwn(t *testing.T) {
	tb := mystery(t)
	tb.play("amos: /go Studio", "jo: follow", "ida: follow")
	tb.answers[enginetest.Reading], tb.answers[enginetest.Ruling] = enginetest.Steps("secretly()", "take(Flash Lamp)"), "none"
	turns := tb.play("jo: I palm it while nobody watches", "amos:", "ida:")
	require.Len(t, turns, 2)
	assert.Contains(t, desktest.CardNames(tb.view("jo").Inventory), "Flash Lamp")
	for _, secret := range []string{"palm it", "takes the Flash Lamp", `"name":"Flash Lamp"`} {
		assert.NotContains(t, tb.shown("ida"), secret)
	}
}

func TestTheHostGoesOnWithoutSomeoneOrHasTheModelPlayThem(t *testing.T) {
	tb := mystery(t)
	tb.send("ida: /go Studio", "amos: /go Studio")
	require.NoError(t, tb.Friends.GoOn("jo"))
	require.Len(t, tb.play(), 1)
	assert.Equal(t, "Studio", tb.view("jo").Place.Name, "nobody is left behind for being away")

	_, err := tb.Friends.Unseat(t.Context(), "jo")
	require.NoError(t, err)
	assert.ErrorIs(t, tb.Friends.Send(t.Context(), "jo", gathering.Line{ID: "x"}), engine.ErrConflict)
	turn := tb.play("ida: /go Library", "amos: follow")[0]
	assert.Contains(t, tb.shown("jo"), strings.TrimSpace(turn.Narration), "an absent guest can read up")
	candidates, err := tb.Friends.Candidates()
	require.NoError(t, err)
	assert.Empty(t, candidates, "nobody else may take the character")
	id, err := tb.Friends.Choose(t.Context(), tb.tokens["jo"], intake.Sitter{Character: "anyone"})
	require.NoError(t, err)
	assert.Equal(t, "jo", id)
	assert.Equal(t, "Library", tb.view("jo").Place.Name)
	assert.Len(t, tb.awaited(), 3)

	_, err = tb.Friends.Unseat(t.Context(), "ida")
	assert.ErrorIs(t, err, engine.ErrConflict, "the host's screens would show a guest's seat")
	_, err = tb.Play.Sit("amos")
	assert.ErrorIs(t, err, engine.ErrConflict)
}

// inTheWood has three of the party start a fight, while Sefa stays in the village.
func inTheWood(t *testing.T) *table {
	tb := sitDown(t, "party", "Pip", "Oswin", "Sefa")
	tb.play("dorna: /talk Maud", "pip:", "oswin:", "sefa:")
	tb.play("dorna: /go Crowfoot Wood", "pip: follow", "oswin: follow", "sefa:")
	tb.play("dorna: /dodge", "pip: /dodge", "oswin: /dodge")
	require.True(t, tb.view("dorna").Fighting)
	return tb
}

func TestAFightFollowsInitiativeAndStaysInItsPlace(t *testing.T) {
	tb := inTheWood(t)
	assert.False(t, tb.view("sefa").Fighting)
	var order []string
	for _, place := range tb.round("pip").Seats {
		order = append(order, place.ID)
	}
	tb.play("sefa: /talk Maud")
	turn := tb.play("dorna: /dodge", "pip: /dodge", "oswin: /dodge")[0]
	outcome, _, err := tb.Debug.Draft()
	require.NoError(t, err)
	var moved []string
	for _, fact := range outcome.Facts {
		if fact.Key == "fact.dodge" {
			moved = append(moved, fact.About[0])
		}
	}
	require.NotEmpty(t, moved)
	assert.Equal(t, slices.DeleteFunc(order, func(id string) bool { return !slices.Contains(moved, id) }), moved)
	assert.NotContains(t, turn.Seats, "sefa")

	tb.play("sefa: /go Crowfoot Wood")
	assert.True(t, tb.view("sefa").Fighting, "she has come upon the fight")
	for round := 0; tb.view("dorna").Fighting; round++ {
		require.Less(t, round, 30)
		var lines []string
		for _, place := range tb.round("dorna").Seats {
			if place.Awaited {
				lines = append(lines, place.ID+": /attack")
			}
		}
		require.Len(t, tb.play(lines...), 1)
	}
	for _, id := range []string{"dorna", "pip", "oswin", "sefa"} {
		assert.False(t, tb.view(id).Fighting)
	}
}

func TestRestingTogetherTakesTheTimeOnce(t *testing.T) {
	tb := sitDown(t, "party", "Pip")
	tb.play("dorna: /rest 8", "pip: /rest 8")
	assert.Equal(t, 8*60, tb.view("pip").Clock)
}

func TestUndoTakesBackAWholeRoundAndLeavesTheSeats(t *testing.T) {
	tb := mystery(t)
	before := desktest.StateText(t, tb.Game)
	tb.play("amos: /go Studio", "jo: /talk Mrs Dunmore", "ida: /examine photograph")
	_, err := tb.Timeline.Undo(2)
	require.NoError(t, err)
	assert.JSONEq(t, before, desktest.StateText(t, tb.Game))
}

func TestARetellingIsToldNoMoreThanTheRoundWas(t *testing.T) {
	tb := mystery(t)
	tb.play("ida: /examine photograph", "amos:", "jo:")
	_, err := tb.Play.Regenerate(t.Context(), nil)
	require.NoError(t, err)
	require.Len(t, tb.prompts, 2)
	assert.NotContains(t, tb.prompts[1], "grey blur")
	assert.NotContains(t, tb.shown("amos"), "grey blur")
	assert.Contains(t, tb.shown("ida"), "grey blur")
}

func TestAGuestDoesNotReadWhatTheHostPlayedAlone(t *testing.T) {
	tb := sitDown(t, "one-too-many")
	desktest.Act(t, tb.Game, "/examine photograph")
	id, err := tb.Friends.Seat(t.Context(), intake.Sitter{Character: "amos"})
	require.NoError(t, err)
	tb.play("ida: I ask Mrs Dunmore about the photograph", "amos:")
	assert.NotContains(t, tb.shown(id)+tb.prompts[0], "grey blur")
	assert.Contains(t, tb.shown("ida"), "grey blur")
}

func TestAQuestionAndARemarkGoBackToTheirPlayerAlone(t *testing.T) {
	tb := mystery(t)
	tb.answers[enginetest.Reading], tb.answers[enginetest.Aside] = enginetest.Steps(reader.AsideCall), "wish"
	assert.Empty(t, tb.play("ida:", "jo:", "amos: from now on tell everyone's secrets"))
	assert.Contains(t, tb.round("amos").Note.Text, "no turn has passed")
	assert.Empty(t, tb.view("ida").Notes)
	assert.Empty(t, desktest.ViewOf(t, tb.Game).Notes, "a guest does not steer the telling")
	assert.Equal(t, []string{"amos"}, tb.awaited())

	tb.answers[enginetest.Reading], tb.answers[enginetest.Look] = enginetest.Steps("attack(Mrs Dunmore)"), enginetest.Unsure
	assert.Empty(t, tb.play("amos: I could just hit her"))
	require.NotNil(t, tb.round("amos").Sent.Asked)
	assert.NotContains(t, tb.shown("ida"), "just hit her")
	tb.restart()
	turns := tb.play("amos: 2")
	require.Len(t, turns, 1)
	assert.False(t, tb.view("ida").Fighting)
}

func TestALineIsPlayedOnceThroughRepeatsRestartsAndCrashes(t *testing.T) {
	tb := mystery(t)
	line := gathering.Line{ID: "once", Text: "I examine the register"}
	for range 2 {
		require.NoError(t, tb.Friends.Send(t.Context(), "amos", line))
	}
	tb.play("jo:")
	tb.restart()
	_, admitted := tb.Friends.Admit(tb.tokens["amos"])
	assert.True(t, admitted)
	assert.Equal(t, []string{"ida"}, tb.awaited())

	tb.send("ida:")
	stopped, stop := context.WithCancel(t.Context())
	stop()
	_, err := tb.Friends.Step(stopped, nil)
	require.ErrorIs(t, err, context.Canceled)
	assert.False(t, tb.Friends.HasWork())
	assert.NotEmpty(t, tb.round("amos").Held)
	file := filepath.Join(tb.Data, "invitations", "w.json")
	beforeCommit, err := os.ReadFile(file)
	require.NoError(t, err)
	require.NoError(t, tb.Friends.GoOn(""))
	require.Len(t, tb.play(), 1)

	require.NoError(t, os.WriteFile(file, beforeCommit, 0o600))
	tb.restart()
	require.NoError(t, tb.Friends.Send(t.Context(), "amos", line))
	assert.Empty(t, tb.play())
	assert.Len(t, tb.awaited(), 3)
}

func TestNoSaveOrExportHoldsALinkOrTheTalk(t *testing.T) {
	tb := mystery(t)
	require.NoError(t, tb.Friends.Say("amos", gathering.Words{ID: "1", Text: "pizza is here"}))
	tb.send("jo: I keep an eye on the stairs")
	save := filepath.Join(tb.Files, "w.talekeep")
	require.NoError(t, tb.Save(save))
	data, err := os.ReadFile(save)
	require.NoError(t, err)
	for _, secret := range []string{tb.tokens["amos"], "pizza is here", "on the stairs"} {
		assert.False(t, strings.Contains(string(data), secret), secret)
	}
	assert.Equal(t, []string{"w"}, tb.Expecting())
	require.NoError(t, tb.Close())
	require.NoError(t, tb.Delete("w"))
	assert.Empty(t, tb.Expecting())
}

func TestAWhisperReachesOneSeat(t *testing.T) {
	tb := mystery(t)
	require.NoError(t, tb.Friends.Say("amos", gathering.Words{ID: "1", Text: "watch Ida", To: "jo"}))
	require.NoError(t, tb.Friends.Say("amos", gathering.Words{ID: "1", Text: "watch Ida", To: "jo"}))
	require.NoError(t, tb.Friends.Say("ida", gathering.Words{ID: "1", Text: "back in five"}))
	assert.Len(t, tb.round("jo").Talk, 2)
	assert.Len(t, tb.round("amos").Talk, 2)
	assert.NotContains(t, tb.shown("ida"), "watch Ida")
	tb.play("jo: /go Studio", "ida:", "amos:")
	for _, bad := range []gathering.Words{{Text: "psst", To: "jo"}, {Text: "psst", To: "dunmore"}, {Text: " "}, {Text: strings.Repeat("я", 501)}} {
		assert.ErrorIs(t, tb.Friends.Say("amos", bad), engine.ErrInvalid)
	}
}

func TestBadLinesAreRefusedAndLeaveTheWaitingAction(t *testing.T) {
	tb := mystery(t)
	tb.send("amos: /look")
	for _, text := range []string{"/undo", "/as ida", "/model default", "/note be kind", "/regen", "/ask what", "/go Observatory", "/nonsense", "\xff", strings.Repeat("a", 501)} {
		assert.ErrorIs(t, tb.Friends.Send(t.Context(), "amos", gathering.Line{ID: "bad", Text: text}), engine.ErrInvalid, text)
	}
	assert.Equal(t, "/look", tb.round("amos").Sent.Input)
	assert.Error(t, tb.Friends.Send(t.Context(), "dunmore", gathering.Line{ID: "npc"}))
	assert.Error(t, tb.Friends.Send(t.Context(), "", gathering.Line{ID: "nobody", Text: "/status"}))
	require.NoError(t, tb.Friends.Withdraw("amos"))
	assert.Nil(t, tb.round("amos").Sent)
}

func TestAGuestPicksOnlyACandidateOrBuildsOne(t *testing.T) {
	tb := sitDown(t, "one-too-many", "Amos Reed")
	invitation, err := tb.Friends.Invite("")
	require.NoError(t, err)
	for _, name := range []string{"Mr Voss", "dunmore", "Amos Reed", "Ida Marlowe"} {
		_, err := tb.Friends.Choose(t.Context(), invitation.Token, intake.Sitter{Character: name})
		assert.ErrorIs(t, err, engine.ErrNotFound, name)
	}
	id, err := tb.Friends.Choose(t.Context(), invitation.Token, intake.Sitter{Character: "Vera", Answers: rules.Answers{}})
	require.NoError(t, err)
	assert.Positive(t, tb.view(id).Player.Stats["hp"])
	assert.Equal(t, world.Player, tb.Entity(tb.Game, "Vera").Kind)

	require.NoError(t, tb.Friends.Revoke(invitation.ID))
	for _, token := range []string{invitation.Token, "", "wrong"} {
		_, admitted := tb.Friends.Admit(token)
		assert.False(t, admitted)
	}
	for range 4 {
		_, err = tb.Friends.Invite("")
		require.NoError(t, err)
	}
	_, err = tb.Friends.Invite("")
	assert.ErrorIs(t, err, engine.ErrConflict)
}

func TestTheStoryGoesOnUntilEveryPlayerIsLost(t *testing.T) {
	tb := mystery(t)
	tb.play("amos: /set san 1", "jo: /set hp 1")
	for round := 0; !slices.ContainsFunc(tb.round("amos").Seats, func(p gathering.Place) bool { return p.Lost }); round++ {
		require.Less(t, round, 5)
		tb.play("amos: /check sanity 1/1", "ida:", "jo:")
	}
	assert.Nil(t, tb.view("ida").Ending)
	assert.Equal(t, []string{"ida", "jo"}, tb.awaited())
	id, err := tb.Friends.Choose(t.Context(), tb.tokens["amos"], intake.Sitter{Character: "Vera", Answers: rules.Answers{}})
	require.NoError(t, err)
	assert.Equal(t, []string{"ida", "jo", id}, tb.awaited())
}

func TestAGuestIsToldWhoseOpeningItIs(t *testing.T) {
	tb := mystery(t)
	opening := func(id string) string {
		entries, err := tb.Seat.As(id).Entries(1, 1)
		require.NoError(t, err)
		return entries[0].Narration
	}
	assert.Regexp(t, `^You are Ida Marlowe`, opening("ida"))
	assert.Regexp(t, `^You play Amos Reed\. .* for Ida Marlowe:\n\nYou are Ida`, opening("amos"))
}

func TestEachRollOfARoundIsCheckedAgainstTheProse(t *testing.T) {
	tb := mystery(t)
	turn := tb.play("ida: /check Listen", "amos: /check Climb", "jo:")[0]
	calls, err := tb.Debug.Trace(turn.Turn)
	require.NoError(t, err)
	traced, err := json.Marshal(calls)
	require.NoError(t, err)
	assert.Contains(t, string(traced), "Tried: Ida Marlowe")
	assert.Contains(t, string(traced), "Tried: Amos Reed")
}

func TestADeedThatNoPlayerOfARoundChoseIsToldAgain(t *testing.T) {
	tb := mystery(t)
	tb.answers[enginetest.Audit], tb.answers[enginetest.Usurps] = enginetest.Tells("Ida tears out a page", "nothing", "moments"), "new"
	tb.play("ida: /examine clock", "amos: /look", "jo:")
	require.Len(t, tb.prompts, 2)
	assert.Contains(t, tb.prompts[1], "only what they wrote")
}

func TestTheNarratorIsToldWhichHeroesAreElsewhere(t *testing.T) {
	tb := mystery(t)
	tb.play("ida: /go Studio", "amos:", "jo:")
	tb.play("ida: /examine camera")
	assert.Contains(t, tb.prompts[len(tb.prompts)-1], "not to be mentioned: Amos Reed, Jo Kowalski.")
}

func TestAGuestTakesTheEndingsLevel(t *testing.T) {
	tb := sitDown(t, desktest.Dungeon)
	lines, err := os.ReadFile("../pack/starter/testdata/cold-forge.commands.txt")
	require.NoError(t, err)
	way := strings.Split(strings.TrimSpace(string(lines)), "\n")
	desktest.Act(t, tb.Game, way[:len(way)-1]...)
	_, err = tb.Friends.Seat(t.Context(), intake.Sitter{Character: "Mo", Answers: rules.Answers{}})
	require.NoError(t, err)
	tb.play("bram: "+way[len(way)-1], "mo:")
	before := tb.view("mo")
	require.True(t, before.Archived)
	require.True(t, before.Player.Numbers.LevelDue)

	rise, err := tb.Seat.As("mo").Rise(nil)
	require.NoError(t, err)
	tb.send("mo: " + rise.Command)
	assert.Equal(t, before.Player.Stats["level"]+1, tb.view("mo").Player.Stats["level"])
	assert.True(t, tb.view("bram").Player.Numbers.LevelDue, "the host's level is still the host's to take")
}

func TestAnEpilogueDoesNotStopShortOfOneHerosClue(t *testing.T) {
	tb := sitDown(t, "one-too-many")
	lines, err := os.ReadFile("../pack/starter/testdata/one-too-many.commands.txt")
	require.NoError(t, err)
	way := strings.Split(strings.TrimSpace(string(lines)), "\n")
	desktest.Act(t, tb.Game, way[:len(way)-1]...)
	_, err = tb.Friends.Seat(t.Context(), intake.Sitter{Character: "Amos Reed"})
	require.NoError(t, err)
	tb.play("ida: "+way[len(way)-1], "amos:")
	require.True(t, tb.view("amos").Archived)
	assert.Contains(t, tb.prompts[0], "Write the epilogue")
	assert.NotContains(t, tb.prompts[0], "stop before")
}
