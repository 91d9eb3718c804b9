package sanguosha

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

// watchPackedGames shows a test each event of some random games with every pack, with the view that it leads to,
// and each prompt, until the test has seen enough.
func watchPackedGames(t *testing.T, enough func() bool, see func(*View, engine.Msg)) {
	t.Helper()
	config := configure(t, ModeIdentity, 8, "packs=all")
	for n := 0; n < 300 && !enough(); n++ {
		view := NewView(engine.Spectator)
		match := simulate.NewMatch(simulate.Plan{Config: config, Level: engine.LevelRandom}, n)
		match.OnEvent = func(e engine.Event) {
			if e.To.Has(engine.Spectator) {
				view.Apply(e.Msg)
				see(view, e.Msg)
			}
		}
		match.OnDecision = func(_ engine.Seat, p engine.Prompt, _ engine.Decision) { see(view, p.Text) }
		match.Play()
	}
}

func TestTheTableInWordsHasEveryMark(t *testing.T) {
	unseen := strings.Fields("chained face-down drunk pile spent form no-skills")
	watchPackedGames(t, func() bool { return len(unseen) == 0 }, func(v *View, m engine.Msg) {
		if m.ID != PromptAction {
			return
		}
		for seat := range v.living.All() {
			p := v.Player(seat)
			for _, mark := range v.marks(p) {
				at := slices.Index(unseen, mark.ID.Name())
				if at < 0 {
					continue
				}
				unseen = slices.Delete(unseen, at, at+1)
				for _, language := range words.Languages() {
					reader := words.Reader{Language: language}
					if line := reader.Text(v.describeSeat(p)); !strings.Contains(line, reader.Text(mark)) {
						t.Errorf("%q lacks %q", line, reader.Text(mark))
					}
				}
			}
		}
	})
	if len(unseen) > 0 {
		t.Errorf("never came up: %v", unseen)
	}
}

// JSON lines carry an event's own words, and every face a prompt's.
func TestWhatThePacksAddToAMessageChangesItsWords(t *testing.T) {
	type addition struct {
		to  engine.ID
		arg string
	}
	unseen := []addition{
		{EventUsed, "wine"}, {EventDamaged, "nature"}, {EventDamaged, "spread"}, {EventDamaged, "transferred"}, {EventNegate, "skill"},
		{eventBlocked, "card"}, {EventTurn, "extra"}, {EventReplaced, "kept"}, {PromptDiscard, "limit"}, {PromptPeach, "wine"},
	}
	watchPackedGames(t, func() bool { return len(unseen) == 0 }, func(_ *View, m engine.Msg) {
		unseen = slices.DeleteFunc(unseen, func(a addition) bool {
			if _, has := m.Arg(a.arg); m.ID != a.to || !has {
				return false
			}
			bare := m.ID.With(slices.DeleteFunc(slices.Clone(m.Args), func(arg engine.Arg) bool { return arg.Name == a.arg })...)
			for _, language := range words.Languages() {
				readers := []words.Reader{{Language: language, Seat: m.Seat("seat")}}
				if m.ID != PromptPeach { // only the dying are told of their Wine
					readers = append(readers, words.Reader{Language: language})
				}
				for _, reader := range readers {
					if reader.Text(m) == reader.Text(bare) {
						t.Errorf("%q says nothing of its %s", reader.Text(m), a.arg)
					}
				}
			}
			return true
		})
	})
	if len(unseen) > 0 {
		t.Errorf("never came up: %v", unseen)
	}
}
