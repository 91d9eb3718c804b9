package story

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

func TestAViewerReadsOnlyTheirOwnEventsOnceEach(t *testing.T) {
	var s Story
	s.Add(Passage{Events: []engine.Event{
		{To: engine.Everyone, Msg: engine.M("dusk")},
		{To: engine.Only(engine.SeatsOf(2)), Msg: engine.M("secret")},
		{To: engine.Except(engine.SeatsOf(2)), Msg: engine.M("twin")},
	}})
	for viewer, want := range map[engine.Viewer]string{1: "[dusk twin]", 2: "[dusk secret]", engine.Spectator: "[dusk twin]", engine.AllSeeing: "[dusk secret]"} {
		if got := fmt.Sprint(s.Seen(viewer).Rest()); got != want {
			t.Errorf("viewer %d read %s, want %s", viewer, got, want)
		}
	}
	reader := s.Seen(1)
	reader.Next(2)
	if event, ok := reader.Next(2); ok {
		t.Errorf("read %v beyond the bound", event)
	}
	reader.Rest()
	s.Add(Passage{Events: []engine.Event{{To: engine.Only(engine.SeatsOf(2)), Msg: engine.M("secret")}}})
	if reader.HasNews() {
		t.Error("another seat's secret is news")
	}
	s.Add(Passage{Events: []engine.Event{{To: engine.Everyone, Msg: engine.M("dawn")}}})
	if !reader.HasNews() || fmt.Sprint(reader.Rest()) != "[dawn]" || reader.Place() != 4 {
		t.Error("the reader did not go on from its place")
	}
}

func TestEveryKindOfInputComesBackWhole(t *testing.T) {
	said := engine.Statement{Act: engine.ActSuspect, Target: 3, Word: "“狼”", Reason: new(engine.M("why", engine.Who("target", 3)))}
	inputs := slices.Repeat([]engine.Input{
		engine.Answer(16, 1<<31, "7", "", "card"), engine.Answer(1, 2), engine.Back(2, 9), engine.Timeout(), engine.Remove(4), engine.Unsay(5),
		engine.State(6, said), engine.Hear(7, engine.Heard{Reading: engine.Reading{Acts: []engine.Statement{said}}, To: engine.Everyone}),
	}, 5)
	if fields := reflect.TypeFor[engine.Input]().NumField(); fields != 6 {
		t.Errorf("an input now has %d fields: teach inputList the new one, and add it above", fields)
	}
	var s Story
	s.Add(Passage{Inputs: inputs})
	if got := s.ForStorage().Inputs; !reflect.DeepEqual(got, inputs) {
		t.Errorf("got %+v", got)
	}
}

func TestAReplayMustTellTheStoredEvents(t *testing.T) {
	config, err := killing.RuleSets()[0].Configure(0, nil)
	if err != nil {
		t.Fatal(err)
	}
	start := func() *engine.Game {
		game := engine.Start(config.Rules, engine.Setup{Seed: engine.SeedFrom(1, 1), Players: make([]engine.Player, config.Seats)})
		t.Cleanup(game.Close)
		return game
	}
	role := func(p *Passage) *engine.Event {
		return &p.Events[slices.IndexFunc(p.Events, func(e engine.Event) bool { _, dealt := engine.DealtIn(e.Msg); return dealt })]
	}
	for name, test := range map[string]struct {
		change  func(*Passage)
		replays bool
	}{
		"unchanged":                   {func(*Passage) {}, true},
		"stored with fewer arguments": {func(p *Passage) { role(p).Msg.Args = role(p).Msg.Args[:1] }, true},
		"another argument":            {func(p *Passage) { role(p).Msg.Args = []engine.Arg{engine.Term("role", "king")} }, false},
		"another audience":            {func(p *Passage) { role(p).To = engine.Everyone }, false},
		"an event less":               {func(p *Passage) { p.Events = p.Events[:len(p.Events)-1] }, false},
		"an illegal input":            {func(p *Passage) { p.Inputs = append(p.Inputs, engine.Answer(1, 99)) }, false},
	} {
		game := start()
		if err := game.Apply(engine.Timeout()); err != nil {
			t.Fatal(err)
		}
		stored := Passage{Inputs: []engine.Input{engine.Timeout()}, Events: game.Drain()}
		test.change(&stored)
		var s Story
		s.Add(stored)
		if err := s.Replay(start()); (err == nil) != test.replays {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
