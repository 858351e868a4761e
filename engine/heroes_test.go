package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"talekeep/engine"
)

// hardened gives the player wounds and a prize.
func hardened(t *testing.T, g *engine.Game) *engine.View {
	studio, err := g.Studio()
	require.NoError(t, err)
	hero := studio.Cards[slices.IndexFunc(studio.Cards, func(c engine.IndexCard) bool { return c.Kind == "player" })]
	hero.Stats["hp"], hero.Stats["san"] = 4, 31
	_, err = g.WriteCard(g.Version(), hero)
	require.NoError(t, err)
	_, err = g.WriteCard(g.Version(), engine.IndexCard{Kind: "item", Name: "idol", Location: hero.ID})
	require.NoError(t, err)
	return viewOf(t, g)
}

func TestAHeroWhoWasReplacedCanBePlayedAgain(t *testing.T) {
	d := newDesk(t)
	for name, card := range map[string]string{"ada.csv": adaSheet, "wren.json": wrenCard} {
		g := d.bare(name, "coc7")
		before := hardened(t, g)
		d.add(g, d.file(name, card), "player")
		act(t, g, "I wait.")
		between := viewOf(t, g)
		assert.Equal(t, []string{before.Player.Name}, cardNames(between.Former))
		for _, want := range []*engine.View{before, between} {
			_, err := g.AddCard(t.Context(), want.Player.Name, "player")
			require.NoError(t, err)
			view := viewOf(t, g)
			assert.Equal(t, want.Player, view.Player)
			assert.Equal(t, want.Inventory, view.Inventory)
			assert.Len(t, view.Former, 1)
		}
	}
}

func TestACorrectedSheetKeepsWoundsAndWinnings(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "coc7")
	d.add(g, d.file("ada.csv", adaSheet), "")
	hardened(t, g)
	act(t, g, "I drop the rope.")
	d.add(g, d.file("ada.csv", strings.NewReplacer("57", "75", "rope", "rope; chalk").Replace(adaSheet)), "")
	view := viewOf(t, g)
	assert.Subset(t, view.Player.Stats, map[string]int{"hp": 4, "san": 31})
	assert.Equal(t, 75, view.Player.Skills["Spot Hidden"])
	assert.ElementsMatch(t, []string{"lamp", "idol", "chalk"}, cardNames(view.Inventory))
}

func TestTwoCardsOfOneNameAreBothKept(t *testing.T) {
	d := newDesk(t)
	g := d.bare("w", "")
	smith := `{"name": "Wren", "description": "A smith who owes the duke a sword.", "personality": "Loud."}`
	for _, card := range []string{wrenCard, smith, wrenCard, smith} {
		d.add(g, d.file("wren.json", card), "")
	}
	assert.Equal(t, []string{"Wren", "Wren"}, cardNames(viewOf(t, g).People))
	cards, err := d.Cards()
	require.NoError(t, err)
	require.Len(t, cards, 2)
	assert.Equal(t, engine.CardInfo{Name: "Wren (2)", Kind: "character", Description: "Wren guides Traveller."}, cards[1])
	assert.Equal(t, "Wren", viewOf(t, d.world("other", engine.NewWorld{Card: "Wren (2)"})).Player.Name)
}

func TestASheetDoesNotChangeAnAdventuresRulesUnasked(t *testing.T) {
	d := newDesk(t)
	fighter := d.file("brak.csv", "Name,Brak\nSTR,16,DEX,12,CON,15\nINT,8,WIS,10,CHA,9\n")
	for _, o := range []engine.NewWorld{{Pack: "cold-forge", Card: fighter}, {Card: fighter}, {Pack: "cold-forge", Card: d.file("ada.csv", adaSheet)}} {
		_, err := d.Create(t.Context(), "w", o)
		require.ErrorIs(t, err, engine.ErrInvalid)
		require.ErrorContains(t, err, "d20")
	}
	assert.Equal(t, "d20", viewOf(t, d.world("w", engine.NewWorld{Card: fighter, Ruleset: "d20"})).Ruleset)
}

func TestACodePageLeavesUTF8Alone(t *testing.T) {
	d := newDesk(t)
	d.file("pack/scenes/room.yaml", "id: room\nname: Горница\n")
	view := viewOf(t, d.world("w", engine.NewWorld{
		Pack: d.file("pack/meta.yaml", "name: Bare\nstarting_scene: room\n"), Encoding: "windows-1251",
		Card: d.file("card.json", `{"name": "Василиса", "description": "Премудрая.", "personality": "Тихая."}`),
	}))
	assert.Equal(t, []string{"Василиса", "Горница"}, []string{view.Player.Name, view.Place.Name})
}
