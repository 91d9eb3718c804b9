package inferno

import (
	"testing"

	"nightfall/engine"
)

func TestWhatIsHeardFillsTheBoardUntilItIsTakenBack(t *testing.T) {
	s := start(t, "virtual=on")
	s.do(engine.Hear(policeA, engine.Heard{Channel: engine.ChannelTable, To: engine.Everyone, Reading: engine.Reading{Acts: []engine.Statement{
		{Act: engine.ActClaim, Word: string(Chief)},
		{Act: engine.ActReport, Target: policeB, Word: "bandit"},
		{Act: engine.ActSuspect, Target: banditChief},
	}}}))
	s.wantPage(engine.Spectator, engine.TopicRecord, "4: I am ", "I know that 5 is ")
	if view := s.view(engine.Spectator); view.Claim(policeA) != Chief || len(view.Rounds()[0].Said) != 2 {
		t.Errorf("the board has %v", view.Rounds()[0].Said)
	}
	s.do(engine.Unsay(policeA))
	if view := s.view(engine.Spectator); view.Claim(policeA) != "" || len(view.Rounds()[0].Said) != 0 {
		t.Errorf("the board keeps %v", view.Rounds()[0].Said)
	}
}

func TestAWhisperedStatementReachesOneSeat(t *testing.T) {
	s := start(t, "virtual=on")
	s.do(engine.State(policeA, engine.Statement{Act: engine.ActClaim, Word: string(Chief), Channel: engine.ChannelWhisper, To: policeB}))
	if to := s.events[len(s.events)-1].To; to != engine.Only(engine.SeatsOf(policeA, policeB)) || s.view(policeB.Viewer()).Claim(policeA) != "" {
		t.Errorf("it went to %b, or on the board", to)
	}
	s.refuses(engine.State(policeA, engine.Statement{Act: engine.ActPass, Channel: engine.ChannelWhisper}), "engine.refusal.bad-input")
}
