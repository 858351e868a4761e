package sim

import (
	"context"
	"slices"

	"talekeep/engine/action"
	"talekeep/engine/memory"
	"talekeep/engine/prompt"
	"talekeep/engine/world"
)

// talk is an exchange whose outcome stands and whose words are still to be found.
type talk struct {
	event    *Event
	speakers [2]*world.Entity
	lines    [2]string
	// tells marks a line that must keep to its facts, and given an opening that the player wrote.
	tells [2]bool
	given bool
	// gist is the author's report of what a clue says. A mind is given it with the line that tells, but it is not speech itself.
	gist     string
	memories memory.Memory
}

// converse walks the actor up to someone, and settles what comes of their talk.
func (t *tick) converse(p Payload, a *actor, o Option, other *world.Entity) {
	e := a.Entity
	busy := slices.ContainsFunc(t.talks, func(x *talk) bool { return slices.Contains(x.speakers[:], e) && slices.Contains(x.speakers[:], other) })
	if busy || t.fallen(other) {
		return
	}
	if !t.approach(&p, other, 2) {
		t.emit(PCExplore, p)
		return
	}
	x := &talk{speakers: [2]*world.Entity{e, other}}
	switch {
	case o.Verb != verbTalk:
		if !t.trade(&p, x, o) {
			t.emit(PCExplore, p)
			return
		}
	case e.InParty() && other.InParty() && !slices.ContainsFunc(t.awaiting, func(clue *world.Entity) bool { return action.TriggerOf(clue).Source == other.ID }):
		t.chat(x)
	case e.InParty():
		x.lines[0] = t.pick(e.ID, lineAsk, other)
		if !other.InParty() && t.recalls(e, other, memory.Talk, false) == 0 {
			x.lines[0] = t.pick(e.ID, lineGreet, e)
		}
		x.lines[1], x.tells[1] = t.news(&p, x, other)
		if p.Verb == verbClaim {
			x.lines[0] = t.pick(e.ID, lineReport)
		}
	default:
		t.f.Actor = other
		news, tells := t.news(&p, x, e)
		x.lines, x.tells[0] = [2]string{t.join(t.pick(e.ID, lineHail), news), t.pick(other.ID, lineThank)}, tells
	}
	if a.said != "" {
		x.lines[0], x.given = a.said, true
	}
	t.hold(x, p)
}

// hold emits a talk's event. Its lines are filled in when all the tick's talks are spoken together.
func (t *tick) hold(x *talk, p Payload) {
	x.memories = t.witnessed(memory.Talk, x.speakers[0], "", x.speakers[:]...)
	x.event = t.emit(PCTalk, p)
	t.talks = append(t.talks, x)
}

// news returns what a villager has to tell the actor: a clue, a reward, or else small talk. Its secret is never among them.
func (t *tick) news(p *Payload, x *talk, villager *world.Entity) (line string, tells bool) {
	if t.owes(villager) && t.mayClaim(t.f.Actor) {
		// The reward is an event of its own, which must come after the walk.
		if p.Waypoints != nil {
			t.emit(PCExplore, *p)
		}
		p.Waypoints = nil
		p.Verb, p.Text = verbClaim, t.reward(villager)
		return t.pick(villager.ID, lineReward), true
	}
	clues := keep(t.cluesFor(world.Talk, villager), func(clue *world.Entity) bool { return action.TriggerOf(clue).Item == "" })
	if len(clues) > 0 && t.pursue(p, villager, nil, world.Talk) {
		if clues[0].Has(world.Hidden) {
			p.Text = t.say(saidUnmoved, villager)
			return t.pick(villager.ID, lineRefuse), false
		}
		p.Verb = "learn"
		if says := clues[0].Props[world.PropSays]; says != "" {
			return says, true
		}
		x.gist = clues[0].Description
		return t.pick(villager.ID, lineTell), true
	}
	var rumours []string
	for _, hook := range t.draft.OfKind(world.Hook) {
		if hook.Props[world.PropStatus] == shown {
			rumours = append(rumours, hook.Description)
		}
	}
	// Lore that is a list of fields is nothing that a person would say.
	rumours = append(rumours, keep(slices.Clone(t.Lore), func(lore string) bool { return lore == t.sentence(lore) })...)
	if i := t.whim(len(rumours)+1, "rumour"+villager.ID); i < len(rumours) {
		return t.join(t.pick(villager.ID, lineRumour), rumours[i]), false
	}
	return t.pick(villager.ID, lineIdle), false
}

// chat finds two friends something to talk about: a lesson learned, a wound, or what they are here for.
func (t *tick) chat(x *talk) {
	e, friend := x.speakers[0], x.speakers[1]
	const fresh = 5
	// Going round the list keeps a joke from coming twice running.
	joke := banter[(t.Number+len(t.talks))%len(banter)]
	topics := [][2]string{{t.say(joke[0], friend), t.say(joke[1])}}
	if health(friend) < 0.7 {
		topics = append(topics, [2]string{t.say(lineWound, friend), t.pick(friend.ID, lineBear)})
	}
	if lessons := t.lessons(e); len(lessons) > 0 && t.Number-lessons[len(lessons)-1].Turn <= fresh {
		topics = append(topics, [2]string{lessons[len(lessons)-1].Text, t.pick(friend.ID, lineAgree, e)})
	}
	if friend.Goal != "" && t.recalls(e, friend, memory.Talk, false) == 0 {
		topics = append(topics, [2]string{t.say(lineWhy, friend), t.say(lineBecause, prompt.FirstSentence(friend.Goal))})
	}
	x.lines = topics[t.whim(len(topics), "topic"+e.ID)]
}

func (t *tick) trade(p *Payload, x *talk, o Option) bool {
	e, merchant, item := x.speakers[0], x.speakers[1], t.draft[o.with]
	if item == nil {
		return false
	}
	price, deal, said, line := item.Price(), t.f.Buy, saidBuy, lineBuy
	if o.Verb == verbSell {
		price, deal, said, line = merchant.Offer(item), t.f.Sell, saidSell, lineSell
	}
	if deal(item, merchant) != nil {
		return false
	}
	p.Text = t.say(said, e, item, price)
	x.lines, x.tells = [2]string{t.say(line, item), t.pick(e.ID, linePrice, price)}, [2]bool{true, true}
	t.remember(memory.Interaction, e, p.Text, merchant)
	return true
}

// speak finds the words of the tick's talks: first all the openings in one batch, then all the answers.
// A speaker's call has its own secret and what was just said to it, and nothing of the other's.
func (t *tick) speak(ctx context.Context) error {
	for turn := range 2 {
		var open []*talk
		var speeches []Speech
		for _, x := range t.talks {
			if turn == 0 && x.given {
				continue
			}
			speaker, listener := x.speakers[turn], x.speakers[1-turn]
			speech := Speech{Self: t.selfOf(speaker), To: listener.Name, Plain: x.lines[turn], Tells: x.tells[turn]}
			if speech.Tells {
				speech.Plain = t.join(speech.Plain, x.gist)
			}
			if turn == 1 {
				speech.Heard = x.lines[0]
			}
			open, speeches = append(open, x), append(speeches, speech)
		}
		if len(open) == 0 {
			continue
		}
		lines, err := t.Mind.Speak(ctx, t.stage, speeches)
		if err != nil {
			return err
		}
		for i, line := range lines[:min(len(lines), len(open))] {
			if line = prompt.Line(line); line != "" && line != speeches[i].Plain {
				open[i].lines[turn] = line
			}
		}
	}
	for _, x := range t.talks {
		for turn, speaker := range x.speakers {
			line := Line{speaker.ID, speaker.Name, x.lines[turn]}
			x.event.Payload.Lines = append(x.event.Payload.Lines, line)
			x.memories.Text = t.join(x.memories.Text, t.quote(line))
		}
		t.Result.Memories = append(t.Result.Memories, x.memories)
	}
	return nil
}

func (t *tick) quote(line Line) string { return t.say(quoted, line.Name, line.Text) }
