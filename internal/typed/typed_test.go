package typed

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/keys"
	"nightfall/internal/words"
	"nightfall/lobby"
)

// typist is ann's input line at a table of four, on a clock that the test moves.
type typist struct {
	*Input
	state  feed.State
	now    time.Time
	asked  engine.PromptID
	unsent []string
}

var shut = engine.Literal("Wait for your turn.")

func newTypist() *typist {
	p := &typist{now: time.Unix(0, 0)}
	p.Input = New(&p.state, func(line Unsent) { p.unsent = append(p.unsent, line.Text) })
	seats := []lobby.SeatInfo{{Name: "ann"}, {Name: "bob"}, {Name: "小明"}, {Name: "bobby"}}
	p.take(&lobby.Room{RoomInfo: &lobby.RoomInfo{State: lobby.Playing, Seats: seats}, Seat: 1}, tableOpen(false))
	return p
}

func tableOpen(speech bool) *lobby.Clock {
	return &lobby.Clock{Talk: speech, Channels: []lobby.Channel{{Name: engine.ChannelTable}}}
}

func tableShut() *lobby.Clock {
	return &lobby.Clock{Channels: []lobby.Channel{{Name: engine.ChannelTable, Shut: &shut}}}
}

func (p *typist) take(updates ...lobby.Update) {
	for _, update := range updates {
		p.state.Apply(update)
		p.Follow(update, p.now)
	}
	p.Settle()
}

// ask lets the open question run out, and puts another.
func (p *typist) ask(clock *lobby.Clock, prompt engine.Prompt) {
	prompt.ID = p.asked + 1
	p.take(&lobby.Closed{ID: p.asked}, clock, &lobby.Prompt{Prompt: prompt})
	p.asked++
}

func (p *typist) wait(d time.Duration) { p.now = p.now.Add(d) }

func (p *typist) write(text string) {
	for _, r := range text {
		p.wait(time.Second / 5)
		p.Type(string(r), engine.ChannelTable, p.now)
	}
}

// enter types a line, and says what Enter did.
func (p *typist) enter(text string) string {
	p.write(text)
	r := p.Read(nil)
	p.Enter(r, func() bool { return true })
	switch r.Kind {
	case Answer:
		return fmt.Sprint("answer ", r.IDs)
	case Talk:
		return "say " + r.Text
	case Command:
		return "do " + r.Text
	case Held:
		return "held"
	case Refused:
		return "refused: " + words.Reader{Names: []string{"ann", "bob", "小明", "bobby"}}.Text(*r.Why)
	}
	return ""
}

func (p *typist) must(t *testing.T, text, want string) {
	t.Helper()
	if got := p.enter(text); got != want {
		t.Errorf("%q: got %q, want %q", text, got, want)
	}
}

func seatsPrompt(verbs ...engine.Verb) engine.Prompt {
	pass := engine.Option{ID: "pass", Label: engine.Literal("abstain"), Marks: engine.MarkPass}
	prompt := engine.PickOne(engine.Literal("Who?"), engine.SeatOptions(engine.SeatsOf(2, 3, 4), pass))
	if prompt.Verbs = verbs; slices.Contains(verbs, engine.VerbVote) {
		prompt.Purpose = engine.PromptBallot
	}
	return prompt
}

func TestABallotIsUnderstoodAsPeopleWriteIt(t *testing.T) {
	for want, lines := range map[string][]string{
		"answer [2]": {
			"2", " 2 ", "２", "2.", "2。", "#2", "2号", "2 bob", "bob", "Bob.", "@bob", "vote 2", "vote for bob", "I vote 2", "投2", "我投二号",
			"/vote 2", "/vote bob", "／投 2", "/pick 2", "seat two",
		},
		"answer [3]":                             {"小明", "投小明", "3 小明"},
		"answer [4]":                             {"bobby"},
		"answer [pass]":                          {"0", "abstain"},
		"held":                                   {"9", "ann", "vote 9"},
		"refused: Pick exactly 1.":               {"2 3", "bob 3"},
		"refused: 1 ann is not a choice.":        {"/vote ann"},
		"refused: Nothing asks you to kill now.": {"/kill 2"},
		"refused: Give a number or a name: /vote 2": {"/vote"},
		"say 2 is lying": {"2 is lying"},
		"say bobcat":     {"bobcat"},
		"say -4":         {"-4"},
		"do team 2":      {"/team 2", "\u200b/team 2", "、team 2"},
	} {
		for _, line := range lines {
			p := newTypist()
			p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
			p.must(t, line, want)
		}
	}
}

func TestEachVerbAnswersItsOwnQuestion(t *testing.T) {
	for _, verb := range engine.Verbs() {
		for _, spelling := range words.Spellings(verb.ID()) {
			p := newTypist()
			p.ask(tableShut(), seatsPrompt(verb))
			p.must(t, "/"+spelling+" bob", "answer [2]")
		}
	}
}

func TestTwoPicksMayBeJoinedByAWord(t *testing.T) {
	for _, line := range []string{"bob and 小明", "link 2 & 3", "连2号和3号"} {
		p, pair := newTypist(), seatsPrompt(engine.VerbPick)
		pair.Max = 2
		p.ask(tableOpen(false), pair)
		p.must(t, line, "answer [2 3]")
		p = newTypist()
		p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
		p.must(t, line, "say "+line)
	}
}

func TestALabelAnswersWhereItCouldNotBeSaid(t *testing.T) {
	p := newTypist()
	p.ask(tableOpen(false), seatsPrompt())
	p.must(t, "abstain", "say abstain")
	p = newTypist()
	p.ask(tableShut(), seatsPrompt())
	p.must(t, "abstain", "answer [pass]")
}

func TestASpeakerMaySayANameButANumberEndsTheSpeech(t *testing.T) {
	p := newTypist()
	p.ask(tableOpen(true), seatsPrompt())
	p.must(t, "bob", "say bob")
	p.must(t, "I trust 3", "say I trust 3")
	p.must(t, "3", "answer [3]")
}

func TestASpeechThatIsCutOffLeavesTheWayClearForTheVote(t *testing.T) {
	p := newTypist()
	p.ask(tableOpen(true), seatsPrompt())
	p.write("bob is too quiet and")
	p.ask(tableShut(), seatsPrompt(engine.VerbVote))
	p.wait(4 * time.Second)
	p.must(t, "3", "answer [3]")
	if !slices.Equal(p.unsent, []string{"bob is too quiet and"}) || !p.Recall() || p.Text() != "bob is too quiet and" {
		t.Errorf("not sent: %q; brought back: %q", p.unsent, p.Text())
	}
}

func TestOneWhoTypesOnWithoutLookingCastsNoVote(t *testing.T) {
	p := newTypist()
	p.ask(tableOpen(true), seatsPrompt())
	p.write("I think we can tr")
	p.ask(tableShut(), seatsPrompt(engine.VerbVote))
	p.must(t, "ust 3", "held")
	if p.Recall(); p.Text() != "I think we can trust 3" {
		t.Errorf("brought back %q", p.Text())
	}
}

func TestAnAnswerAfterHalfALineGetsThroughAndTheWordsStay(t *testing.T) {
	for _, half := range []string{"wait a mom", "/note 8 bandit", "等一下", "so ", "7"} {
		p := newTypist()
		p.write(half)
		p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
		p.wait(time.Second)
		p.must(t, "3", "answer [3]")
		if p.Text() != half && (!p.Recall() || p.Text() != half) {
			t.Errorf("%q has become %q", half, p.Text())
		}
	}
}

func TestALateAnswerIsNeitherSaidNorTakenForTheNext(t *testing.T) {
	for _, late := range []string{"2", "bob", "vote 2", "2号"} {
		p := newTypist()
		p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
		p.wait(time.Minute)
		p.take(&lobby.Closed{ID: p.asked})
		p.wait(3 * time.Second)
		p.must(t, late, "held")
		p.must(t, "", "say "+late)
	}
	p := newTypist()
	p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
	p.wait(time.Minute)
	p.ask(tableShut(), seatsPrompt(engine.VerbKill))
	p.must(t, "2", "held")
	p.must(t, "", "answer [2]")
}

func TestAMoveOfSeveralStepsGoesOnOneLine(t *testing.T) {
	p := newTypist()
	card := engine.PickOne(engine.Literal("Your move"), []engine.Option{{ID: "attack", Label: engine.Literal("Attack")}})
	card.Compound = true
	p.ask(tableOpen(false), card)
	p.must(t, "1 3", "answer [attack]")
	target := seatsPrompt()
	target.CanGoBack = true
	p.ask(tableOpen(false), target)
	if step, typed := p.NextStep(); !typed || !slices.Equal(step.IDs, []engine.OptionID{"3"}) {
		t.Errorf("got %+v", step)
	}
	// A card that needed no target leaves the second number unused, whatever is asked next.
	p.ask(tableOpen(false), card)
	p.must(t, "1 3", "answer [attack]")
	p.ask(tableOpen(false), seatsPrompt())
	if step, typed := p.NextStep(); typed {
		t.Errorf("got %+v", step)
	}
}

func TestACodeTypedInTheLobbyIsUsedAndNotSaid(t *testing.T) {
	for line, want := range map[string]string{
		"GRWW": "do join GRWW", "join GRWW.": "do join GRWW.", "watch grww": "do watch grww", "plain GRWW": "do join GRWW",
		"ssh -t -p 2222 host join GRWW": "do join GRWW", "ssh -t host room friday": "do room friday",
		"JGMY-5PBQ-5KMZ": "do resume JGMY-5PBQ-5KMZ", "good game": "say good game", "hello": "say hello",
	} {
		p := newTypist()
		p.take(&lobby.Hall{})
		p.SetLine(line, lobby.ChannelLobby, p.now)
		p.must(t, "", want)
	}
}

func TestEditingIsAsInAShell(t *testing.T) {
	for typed, want := range map[string]string{
		"ab\x7fc\bd":                   "ad",
		"你好\x7f":                       "你",
		"one two  \x17three":           "one three",
		"one t-wo\x1b\x7f":             "one t-",
		"one two\x1bbX\x1bfY":          "one XtwoY",
		"one two\x1b\x1b[D\x1bd":       "one ",
		"gone\x15kept":                 "kept",
		"a\x1b\t\x1bOP\x1b[3$\x1bOqb":  "a1b",
		"a👩\u200d👩\u200d👧b\x1b[D\x7f":  "ab",
		"می\u200cخواهم\u202e":          "می\u200cخواهم",
		strings.Repeat("字", 1000):      strings.Repeat("字", lobby.MaxLine),
		"ab\x1b[M !!\x01\x1b[3~\x06cd": "bcd",
	} {
		p := newTypist()
		for _, key := range new(keys.Parser).Feed([]byte(typed)) {
			if !p.Edit(key.Code, p.now) && key.Code == keys.Rune {
				p.Type(key.Text, engine.ChannelTable, p.now)
			}
		}
		if p.Text() != want {
			t.Errorf("%q: got %q, want %q", typed, p.Text(), want)
		}
	}
}

func FuzzReading(f *testing.F) {
	for _, seed := range []string{"2", "１，２", "/team hi", "、vote 3", "投 2号 bob", "wait/vote 2", "\xe4\xbd\x1b\xa0", "99999999999999999999"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, line string) {
		p := newTypist()
		p.ask(tableOpen(false), seatsPrompt(engine.VerbVote))
		p.SetLine(line, engine.ChannelTable, p.now)
		r := p.Read(nil)
		if _, command := AsCommand(r.Text); r.Kind == Talk && (command || Numbers(r.Text) != nil) {
			t.Fatalf("%q would be said aloud", line)
		}
		if r.Kind == Answer && (len(r.IDs) != 1 || !slices.Contains([]engine.OptionID{"2", "3", "4", "pass"}, r.IDs[0])) {
			t.Fatalf("%q picked %v", line, r.IDs)
		}
	})
}

func TestADraftOfSpacesThatIsCutOffLeavesNothingToContinue(t *testing.T) {
	p := newTypist()
	p.write(" ")
	p.take(tableShut())
	p.take(tableOpen(false))
	p.must(t, "good morning", "say good morning")
	if p.HasUnsent() {
		t.Error("the spaces were kept as an unsent line")
	}
}

func TestASlashAloneIsAnEmptyCommand(t *testing.T) {
	newTypist().must(t, "/", "do ")
}
