package match

import (
	"encoding/json"
	"log/slog"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/lobby/internal/chat"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/lobbytest"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/roster/rostertest"
	"nightfall/lobby/internal/story"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// bench is a match among five people, whose passages are saved at once unless storage fails.
type bench struct {
	*Match
	room     *rostertest.Room
	games    *plans.Catalogue
	stalls   clock.Stalls
	passages []story.Passage
	failing  bool
	finished int
}

func (*bench) Ahead() int          { return 0 }
func (*bench) CheckBacklog() error { return nil }
func (b *bench) Failing() bool     { return b.failing }

func (b *bench) forMatch() Room {
	return Room{
		Alarm: &b.room.Alarm, Stalls: &b.stalls, People: b.room.Roster, News: &b.room.News, Journal: b, Log: slog.New(slog.DiscardHandler),
		Record: func(p story.Passage) {
			b.passages = append(b.passages, story.Passage{Inputs: p.Inputs, Events: slices.Clone(p.Events)})
		},
		Finished: func() { b.finished++ },
	}
}

func newBench(t *testing.T) *bench {
	b := &bench{room: rostertest.New("ann", "bob", "cy", "dan", "eve")}
	var games []plans.Game
	for _, set := range killing.RuleSets() {
		games = append(games, plans.Game{Rules: set})
	}
	b.games = plans.NewCatalogue(games, nil)
	spec := lobbytest.Must(b.games.Read("classic seats=5"))
	b.Match = New(Deal{ID: "GAME", Spec: spec, Plan: lobbytest.Must(b.games.Plan(spec, 5)), Seed: engine.SeedFrom(1, 1), Players: b.room.Members}, b.forMatch())
	t.Cleanup(b.Close)
	b.Begin()
	b.settle()
	return b
}

// settle does what a room does after each task.
func (b *bench) settle() {
	if b.Advance(); b.Running() {
		if start := b.Changes().StartClock; start != nil {
			start()
		}
	}
}

func (b *bench) answer(seat engine.Seat, id engine.PromptID) error {
	prompt, _ := b.Prompt(seat)
	return b.Move(b.Lineup.Owner(seat), engine.Answer(engine.NoSeat, id, prompt.Options[0].ID))
}

func TestAStallOfTheServerIsNotChargedToPlayers(t *testing.T) {
	for stalled, refusal := range map[bool]bool{true: false, false: true} {
		b := newBench(t)
		prompt, _ := b.Prompt(1)
		if stalled {
			b.Arm() // the pulse that this starts does not follow the test's clock, and so has a gap
		}
		b.room.Pass(time.Minute)
		b.settle()
		now, _ := b.Prompt(1)
		lobbytest.Equal(t, "the night is over", now.ID != prompt.ID, refusal)
	}
}

func TestARepeatedAnswerCostsNoRecordAndARefusedOneChangesNothing(t *testing.T) {
	b := newBench(t)
	prompt, _ := b.Prompt(1)
	lobbytest.Check(t, b.answer(1, prompt.ID))
	recorded := len(b.passages)
	lobbytest.Check(t, b.answer(1, prompt.ID))
	lobbytest.Equal(t, "another prompt", lobbytest.Cause(b.answer(2, prompt.ID+9)), "no-such-prompt")
	b.failing = true
	lobbytest.Equal(t, "with no storage", lobbytest.Cause(b.answer(2, prompt.ID)), "storage")
	lobbytest.Equal(t, "passages", len(b.passages), recorded)
}

func TestALoadedMatchGoesOnOnlyIfItsInputsGiveItsEvents(t *testing.T) {
	for _, tampered := range []bool{false, true} {
		b := newBench(t)
		prompt, _ := b.Prompt(1)
		lobbytest.Check(t, b.answer(1, prompt.ID))
		var saved Saved
		lobbytest.Check(t, json.Unmarshal(lobbytest.Must(json.Marshal(b.Saved)), &saved))
		lobbytest.Check(t, saved.Check())
		if tampered {
			b.passages[0].Events[0].To = engine.Only(engine.SeatsOf(1))
		}
		loaded := Load(saved, b.forMatch())
		for _, passage := range b.passages {
			loaded.Add(passage)
		}
		err := loaded.Resume(b.games, time.Time{})
		_, chosen := loaded.Prompt(1)
		loaded.Close()
		lobbytest.Equal(t, "refused", err != nil, tampered)
		lobbytest.Equal(t, "the answer stands", chosen != nil || tampered, true)
	}
}

func TestAStoppedMatchEndsOnceWithItsRolesAndNoRating(t *testing.T) {
	b := newBench(t)
	lobbytest.Equal(t, "rated", b.Counts(), true)
	b.Stop(engine.M("first"))
	b.Stop(engine.M("second"))
	game := Archive(b.Match, &chat.Log{})
	if b.finished != 1 || b.End.Stopped.ID != "first" || game.Rated || !game.Stopped || game.Result.Roles[4] == "" || game.Resolved.Revision == 0 {
		t.Errorf("finished %d times, as %+v under %+v", b.finished, game.Result, game.Resolved)
	}
}

func TestWhoMayRecallWhichTalk(t *testing.T) {
	const player, watcher, stranger store.PlayerID = 1, 6, 7
	b := newBench(t)
	b.Lineup.Arrive(b.room.Enter(b.room.Newcomer("watcher")))
	var log chat.Log
	for _, to := range []engine.Audience{engine.Everyone, engine.Only(engine.SeatsOf(2, 3))} {
		log.Add(&chat.Line{Message: updates.Chat{Text: "a line"}, To: to, After: 1, Author: 2}, true)
	}
	b.Stop(engine.M("stopped"))
	for reader, lines := range map[store.PlayerID]int{player: 2, watcher: 1, stranger: 0, 0: 0} {
		talk, _, err := Recall(Archive(b.Match, &log), []store.PlayerID{reader})
		if err != nil || len(talk) != lines {
			t.Errorf("reader %d got %d lines, want %d: %v", reader, len(talk), lines, err)
		}
	}
}

func TestOnlyThoseWhoLetAChoiceRunOutAreToldSo(t *testing.T) {
	b := newBench(t)
	prompt, _ := b.Prompt(1)
	lobbytest.Check(t, b.answer(1, prompt.ID))
	late := map[string]bool{}
	for seat := range engine.FirstSeats(5).All() {
		open, _ := b.Prompt(seat)
		late[b.Lineup.Seat(seat).Name] = seat != 1 && !open.Idle
	}
	b.room.Pass(time.Minute)
	b.settle()
	told := 0
	for name, want := range late {
		lobbytest.Equal(t, name+" is told", b.room.News.Has(name+": time-ran-out"), want)
		if want {
			told++
		}
	}
	lobbytest.Equal(t, "somebody was late", told > 0, true)
}
