package premise

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"talekeep/engine/agent"
	"talekeep/engine/locale"
	"talekeep/engine/pipeline"
	"talekeep/engine/prompt"
	"talekeep/engine/story"
	"talekeep/engine/trace"
	"talekeep/engine/world"
	"talekeep/inference"
)

// brief is the tokens that a prompt takes of a text that a card or an earlier chapter has given.
const brief = 200

// Writing is a chapter that is being invented. It is not safe for concurrent use.
type Writing struct {
	story.Chapter
	settings story.Settings
	// number counts the chapters from 1.
	number int
	// taken holds the names that the world had before it.
	taken   []string
	anchors string
	unnamed bool
}

// Resume takes up the last chapter of a world. What the world already says, such as the name of its hero, is not asked for.
// anchors is the folder in which the model keeps what it has evaluated, or "".
func Resume(settings story.Settings, state world.State, anchors string) *Writing {
	idea := settings.Idea
	w := &Writing{Chapter: idea.Chapters[len(idea.Chapters)-1], settings: settings, number: len(idea.Chapters), anchors: anchors}
	w.unnamed = idea.Unnamed && w.After == "" && state.Player().Name == w.say("intake.traveller")
	w.taken = world.Names(state.Among(func(e *world.Entity) bool { return e.IsPerson() || e.Kind == world.Location }))
	if w.Words = maps.Clone(w.Words); w.Steps > 0 {
		return w
	}
	w.Words = map[string]string{}
	give := func(key, text string) { w.Words[key] = prompt.Clip(prompt.Line(text), brief) }
	hero := state.Player()
	if !w.NamesHero() {
		give("hero", hero.Name)
	}
	if look := hero.Described(); look != "" || !w.NamesHero() {
		give("hero_look", cmp.Or(look, hero.Props[world.PropRole]))
	}
	if w.After == "" && settings.Opening != "" {
		give("opening", settings.Opening)
	}
	if host := state[idea.Host]; host != nil && w.After == "" {
		give("title", settings.Title)
		give("first_person", host.Name)
		give("first_person_look", host.Described())
		w.Words["first_wants"], w.Words["first_secret"] = "", ""
	}
	return w
}

// NamesHero reports that the model gives the hero a name.
func (w *Writing) NamesHero() bool { return w.unnamed }

// Progress counts the steps.
func (w *Writing) Progress() (done, total int) { return w.Steps, len(steps) }

// Done reports whether the chapter is whole.
func (w *Writing) Done() bool { return w.Steps >= len(steps) }

// Places counts the places that are whole. With the first of them, play can start.
func (w *Writing) Places() int { return w.Steps }

// Step writes one more place, and returns the model's calls. A step that fails or is cancelled can be taken again.
func (w *Writing) Step(ctx context.Context, calls *pipeline.Caller) ([]*trace.Call, error) {
	log := &trace.Log{}
	// No two chapters or steps of a world are sampled alike.
	seed := uint32(w.settings.Seed) + uint32(w.number*1000+w.Steps*10) //nolint:gosec // Any bits of the seed will do.
	asker := &agent.Agent{Model: calls.Speaker(pipeline.Inventing), Log: log, Seed: seed, Folder: w.anchors, Timeouts: calls}
	for _, f := range steps[w.Steps] {
		if err := w.fill(ctx, asker, calls, f); err != nil {
			return log.Calls, err
		}
	}
	w.Steps++
	w.Chapter.Done = w.Done()
	return log.Calls, nil
}

// fill has the model write those blanks of a form that are open.
func (w *Writing) fill(ctx context.Context, asker *agent.Agent, calls *pipeline.Caller, f form) error {
	open := slices.DeleteFunc(slices.Clone(f.blanks), func(b blank) bool { _, written := w.Words[b.key]; return written })
	if len(open) == 0 {
		return nil
	}
	data := w.data()
	prefix := prompt.Prefix{System: calls.Render("invent_system", data)}
	for _, note := range append([]string{"idea"}, f.knows...) {
		prefix = prefix.With(calls.Render("invent_notes_"+note, data))
	}
	asks := map[string]bool{}
	for _, b := range f.blanks {
		asks[b.field] = slices.Contains(open, b)
	}
	data["Asks"], data["Initial"], data["CulpritInitial"], data["HeroInitial"] = asks, w.initial(f.stop), w.initial(lair), w.initial("hero")
	answer, err := ask(ctx, asker, calls, calls.Task(pipeline.Inventing, prefix, "invent_"+f.template, data), each(open, func(b blank) inference.Field {
		return inference.Field{Name: b.asked(), MaxTokens: b.tokens}
	}))
	if err != nil {
		return err
	}
	words := maps.Clone(w.Words)
	for _, b := range open {
		if b.tokens != name {
			w.Words[b.key] = asProse(w.settings.Lang, answer[b.asked()])
			continue
		}
		wanted := asName(answer[b.asked()])
		// Asked for the next place, a small model often names the one that it is in.
		if strings.HasSuffix(b.key, "_place") && w.isTaken(wanted) {
			again, err := ask(ctx, asker, calls, calls.Task(pipeline.Inventing, prefix, "invent_elsewhere", prompt.Data{"Taken": wanted}), []inference.Field{{Name: "place_name", MaxTokens: name}})
			if err != nil {
				w.Words = words
				return err
			}
			wanted = cmp.Or(asName(again["place_name"]), wanted)
		}
		w.Words[b.key] = w.unique(cmp.Or(wanted, w.standIn(b)), b)
	}
	return nil
}

// ask has the model write some texts in one answer. Their lengths are given for English.
func ask(ctx context.Context, asker *agent.Agent, calls *pipeline.Caller, task agent.Task, fields []inference.Field) (texts map[string]string, err error) {
	// A key and its punctuation take tokens too, and Russian and Chinese up to twice those of English.
	const key = 8
	task.Request.MaxTokens = 0
	for _, field := range fields {
		if field.Type = inference.Text; calls.Lang != locale.English {
			field.MaxTokens = field.MaxTokens * 3 / 2
		}
		task.Request.Schema = append(task.Request.Schema, field)
		task.Request.MaxTokens += field.MaxTokens + len(field.Name) + key
	}
	task.Accept = func(r inference.Response) error {
		texts = nil
		err := json.Unmarshal([]byte(r.Text), &texts)
		for field, text := range texts {
			texts[field] = prompt.Stopped(calls.Lang, text, r)
		}
		return err
	}
	answer, err := asker.Ask(ctx, task)
	if err == nil && !answer.OK {
		err = locale.Errorf("error.premise.unwritten", answer.Trace.Reason)
	}
	return texts, err
}

// article is an indefinite one that is no part of a title. A sentence that names a thing brings its own.
var article = regexp.MustCompile(`^(?:an? |An? (\p{Ll}))`)

// asName returns an answer as a name, which may be empty.
func asName(text string) string {
	text = strings.TrimFunc(plain(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	text = article.ReplaceAllString(text, "$1")
	// What follows a bracket describes, and a model's token limit may have cut it.
	if at := strings.IndexAny(text, "(;（；。"); at > 0 {
		text = strings.TrimSpace(text[:at])
	}
	return locale.Capital(strings.NewReplacer(",", "", "«", "", "»", "", `"`, "", "“", "", "”", "").Replace(text))
}

// asProse returns an answer as whole sentences, which may be none.
func asProse(lang, text string) string {
	text = plain(text)
	if text = cmp.Or(prompt.WholeSentences(text), prompt.OneSentence(text)); !strings.ContainsFunc(text, unicode.IsLetter) {
		return ""
	}
	return locale.Capital(locale.Sentence(lang, text))
}

// plain returns one line with no control characters, which JSON can carry.
func plain(text string) string {
	return prompt.Line(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == unicode.ReplacementChar {
			return ' '
		}
		return r
	}, text))
}

// initial returns how the name of the hero or of the person of a stop is to start. Left to itself, a model gives everybody much the same name.
func (w *Writing) initial(stop string) string {
	initials := strings.Fields(w.say("premise.initials"))
	rand.New(rand.NewPCG(w.settings.Seed, uint64(w.number))).Shuffle(len(initials), reflect.Swapper(initials)) //nolint:gosec // A count is not negative.
	return initials[slices.Index([]string{first, haven, second, third, lair, "hero"}, stop)%len(initials)]
}

// standIn names what the model has left without a name.
func (w *Writing) standIn(b blank) string {
	return w.say("premise.unnamed." + b.key[strings.LastIndex(b.key, "_")+1:])
}

// isTaken reports a name that the world or this chapter has already.
func (w *Writing) isTaken(name string) bool {
	taken := slices.Clone(w.taken)
	for key, word := range w.Words {
		if key != "title" && word != "" {
			taken = append(taken, word)
		}
	}
	return slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) })
}

// unique changes a name that another thing has, so that a command can tell them apart.
func (w *Writing) unique(wanted string, b blank) string {
	if b.key == "title" || b.key == "hero" {
		return wanted
	}
	if b.key == "lair_place" && w.isTaken(wanted) {
		wanted = w.say("premise.hideout", w.Words["lair_person"])
	}
	got := wanted
	for n := 2; w.isTaken(got); n++ {
		got = wanted + " " + strconv.Itoa(n)
	}
	return got
}

// data returns what every template is given. Each takes of the Words only what its call may know.
func (w *Writing) data() prompt.Data {
	clip := func(text string) string { return prompt.Clip(prompt.Line(text), 2*brief) }
	idea, words := w.settings.Idea, map[string]string{}
	for _, f := range slices.Concat(steps...) {
		for _, b := range f.blanks {
			words[b.key] = w.Words[b.key]
		}
	}
	return prompt.Data{
		"Premise": clip(w.settings.Premise), "Genre": clip(idea.Genre), "Tone": clip(idea.Tone), "After": clip(w.After), "Wish": clip(w.Wish), "Words": words,
	}
}

func (w *Writing) say(key string, args ...any) string {
	return locale.Say(w.settings.Lang, key, args...)
}

// id returns that of a part of the skeleton.
func (w *Writing) id(part string) string {
	if part == first+"_place" {
		return w.Start
	}
	return IDOf(w.number, part)
}

// IDOf returns the id of a part of a chapter.
func IDOf(chapter int, part string) string { return fmt.Sprintf("chapter%d_%s", chapter, part) }

func each[T, U any](all []T, of func(T) U) []U {
	mapped := make([]U, len(all))
	for i, one := range all {
		mapped[i] = of(one)
	}
	return mapped
}
