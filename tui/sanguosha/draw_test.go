package sanguosha

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	sgs "nightfall/engine/sanguosha"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// watched is a game among random bots, as some viewers know it.
type watched struct {
	seats  int
	tables map[engine.Viewer]table
	events map[engine.Viewer][]engine.Msg
}

// watch plays a game, and calls look before every so many decisions of seat 2 (or none), and at the end.
func watch(t testing.TB, at seating, every int, look func(*watched, *engine.Prompt)) {
	set, err := engine.FindRuleSet(sgs.RuleSets(), string(at.mode))
	if err != nil {
		t.Fatal(err)
	}
	seats, config := at.seats, enginetest.Configure(t, set, at.seats, "packs="+at.packs)
	w := &watched{seats: seats, tables: map[engine.Viewer]table{}, events: map[engine.Viewer][]engine.Msg{}}
	for _, viewer := range []engine.Viewer{engine.Spectator, engine.AllSeeing, player} {
		w.tables[viewer] = newTable(sgs.NewView(viewer))
	}
	match, decisions := simulate.NewMatch(simulate.Plan{Config: config, Level: engine.LevelRandom}, seats), 0
	match.OnEvent = func(event engine.Event) {
		for viewer, table := range w.tables {
			if event.To.Has(viewer) {
				table.view.Apply(event.Msg)
				w.events[viewer] = append(w.events[viewer], event.Msg)
			}
		}
	}
	match.OnDecision = func(seat engine.Seat, prompt engine.Prompt, _ engine.Decision) {
		if seat.Viewer() == player && every > 0 {
			if decisions++; decisions%every == 1 {
				look(w, &prompt)
			}
		}
	}
	match.Play()
	look(w, nil)
}

var player = engine.Seat(2).Viewer()

func (w *watched) scene(viewer engine.Viewer, language *words.Language, width, height int) *board.Scene {
	s := &board.Scene{Reader: words.Reader{Language: language, Seat: viewer.Seat(), Names: names[:w.seats]}, Width: width - 2, Height: height, Viewer: viewer}
	for _, name := range s.Names {
		s.Players = append(s.Players, lobby.SeatInfo{Name: name, Bot: len(name)%2 == 1})
	}
	return s
}

type seating struct {
	mode  sgs.Mode
	seats int
	packs string
}

var tables = []seating{
	{sgs.ModeIdentity, 2, "standard"}, {sgs.ModeIdentity, 7, "standard"}, {sgs.ModeIdentity, 10, "all"},
	{sgs.ModeReincarnation, 8, "all"}, {sgs.ModeTeams, 6, "all"},
}

// windows are sizes, each with the fewest rows that the frame leaves for the table.
var windows = []struct{ width, height, rows int }{{36, 20, 6}, {40, 20, 7}, {60, 24, 9}, {72, 24, 10}, {80, 24, 9}, {80, 24, 13}, {132, 30, 15}, {120, 40, 21}, {240, 70, 40}}

func TestNothingOverflowsAndNoSeatIsLeftOut(t *testing.T) {
	for _, at := range tables {
		watch(t, at, 40, func(w *watched, prompt *engine.Prompt) {
			for viewer, table := range w.tables {
				for _, language := range words.Languages() {
					for _, window := range windows {
						s := w.scene(viewer, language, window.width, window.height)
						if viewer == player {
							s.Prompt = prompt
						}
						seats, tray := table.Seats(s, window.rows), table.Tray(s, s.Height/8)
						rows := slices.Concat([]text.Line{table.Columns(s, window.rows)}, seats, tray)
						drawn := picture(rows)
						if text.Widest(rows) > s.Width || len(seats) > window.rows || len(tray) > s.Height/8 || strings.Contains(drawn, "sanguosha.") {
							t.Fatalf("%v in %v does not fit:\n%s", at, window, drawn)
						}
						if table.view.Round() > 0 && strings.Count(drawn, "▮") < table.view.Living().Len() {
							t.Fatalf("%v in %v lacks a seat:\n%s", at, window, drawn)
						}
					}
				}
			}
		})
	}
}

func picture(rows []text.Line) string {
	var b strings.Builder
	for _, row := range rows {
		fmt.Fprintln(&b, strings.TrimRight(row.String(), " "))
	}
	return b.String()
}

// With secrets hidden, a view that knows everything must draw just what a spectator's does, and log nothing more.
func TestHidingLeavesOnlyWhatASpectatorKnows(t *testing.T) {
	for _, at := range tables {
		watch(t, at, 10, func(w *watched, prompt *engine.Prompt) {
			for _, window := range windows {
				s := w.scene(engine.Spectator, words.English(), window.width, window.height)
				s.Hidden, s.Prompt = true, prompt
				all, public := picture(frame(w.tables[engine.AllSeeing], s, window.rows)), picture(frame(w.tables[engine.Spectator], s, window.rows))
				if all != public {
					t.Fatalf("%v shows\n%swhere a spectator has\n%s", at, all, public)
				}
			}
			if prompt != nil {
				return
			}
			s := w.scene(engine.Spectator, words.English(), 80, 24)
			s.Hidden = true
			if all, public := w.log(s, engine.AllSeeing), w.log(s, engine.Spectator); all != public {
				t.Fatalf("%v logs\n%swhere a spectator has\n%s", at, all, public)
			}
		})
	}
}

// log is every line that a viewer's log has held while secrets are hidden.
func (w *watched) log(s *board.Scene, viewer engine.Viewer) string {
	var rows []text.Line
	t := newTable(sgs.NewView(viewer))
	narrator := t.view.Narrator()
	for _, m := range w.events[viewer] {
		t.view.Apply(m)
		line := narrator.Narrate(m).Line
		if cue := t.Cue(s, line); line.ID != "" && !cue.Secret {
			rows = append(rows, cmp.Or(cue.Text, s.Line(line)))
		}
	}
	return picture(rows)
}

// A board that has drawn every step of a game must agree with a new one.
func TestWhatIsKeptNeverGoesStale(t *testing.T) {
	for i, at := range tables {
		watch(t, at, 0, func(w *watched, _ *engine.Prompt) {
			for _, viewer := range []engine.Viewer{player, engine.AllSeeing} {
				window, view := windows[(2*i+1)%len(windows)], sgs.NewView(viewer)
				s, old := w.scene(viewer, words.English(), window.width, window.height), newTable(view)
				for step, m := range w.events[viewer][:min(len(w.events[viewer]), 600)] {
					view.Apply(m)
					s.Players[step/7%at.seats].Away = step/70%2 == 0
					s.Aimed = engine.SeatsOf(engine.Seat(step / 50 % at.seats))
					if got := frame(old, s, window.rows); step%5 == 0 && !slices.Equal(got, frame(newTable(view), s, window.rows)) {
						t.Fatalf("%v after %v:\n%swant\n%s", at, m, picture(got), picture(frame(newTable(view), s, window.rows)))
					}
				}
			}
		})
	}
}

// frame is all that the board adds to a frame.
func frame(t table, s *board.Scene, rows int) []text.Line {
	return slices.Concat([]text.Line{t.Heading(s), t.Header(s), t.Columns(s, rows)}, t.Identity(s), t.Seats(s, rows), t.Tray(s, s.Height/8))
}

// BenchmarkFrame follows a game of ten, and draws after each event.
func BenchmarkFrame(b *testing.B) {
	for _, window := range []struct{ width, height, rows int }{{40, 20, 11}, {80, 24, 13}, {120, 40, 24}} {
		b.Run(fmt.Sprintf("%dx%d", window.width, window.height), func(b *testing.B) {
			watch(b, seating{sgs.ModeIdentity, 10, "standard"}, 0, func(w *watched, _ *engine.Prompt) {
				s, events := w.scene(player, words.English(), window.width, window.height), w.events[player]
				var drawing table
				b.ReportAllocs()
				for i := 0; b.Loop(); i++ {
					if i%len(events) == 0 {
						drawing = newTable(sgs.NewView(player))
					}
					drawing.view.Apply(events[i%len(events)])
					frame(drawing, s, window.rows)
				}
			})
		})
	}
}
