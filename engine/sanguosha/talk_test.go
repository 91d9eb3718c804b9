package sanguosha

import (
	"fmt"
	"testing"

	"nightfall/engine"
)

func TestStatementsAreSaidToTheTable(t *testing.T) {
	s := begin(t, seat{is: LiuBei}, seat{is: LuBu}, seat{is: XuChu, dead: true})
	s.apply(engine.State(A, engine.Statement{Act: engine.ActIntend, Target: B}))
	s.apply(engine.State(B, engine.Statement{Act: engine.ActClaim, Word: "loyalist"}))
	s.apply(engine.State(B, engine.Statement{Act: engine.ActPlead}))
	s.reads(engine.Spectator, "en", "1 ann: Focus Lü Bu.")
	s.reads(B.Viewer(), "en", "You: I am a Loyalist.")
	s.reads(A.Viewer(), "zh", "2号bob：救我！")
	for name, in := range map[string]engine.Input{
		"the dead speak":        engine.State(C, engine.Statement{Act: engine.ActPlead}),
		"a call on oneself":     engine.State(A, engine.Statement{Act: engine.ActIntend, Target: A}),
		"a seat beyond the end": engine.State(A, engine.Statement{Act: engine.ActIntend, Target: 12}),
		"a role of no deal":     engine.State(B, engine.Statement{Act: engine.ActClaim, Word: "police"}),
		"a pass with no words":  engine.State(B, engine.Statement{Act: engine.ActPass}),
		"a team that is not":    engine.State(B, engine.Statement{Act: engine.ActPlead, Channel: engine.ChannelTeam}),
	} {
		if s.host.Apply(in) == nil {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestAStatementToATeamStaysInIt(t *testing.T) {
	s := fresh(t, ModeTeams, 6, engine.Setup{})
	s.apply(engine.State(A, engine.Statement{Act: engine.ActIntend, Target: D, Channel: engine.ChannelTeam}))
	last := s.events[len(s.events)-1]
	s.equal("who hears", []bool{last.To.Has(B.Viewer()), last.To.Has(D.Viewer()), last.To.Has(engine.Spectator)}, "[true false false]")
}

func TestSeatsGoByTheirCharactersAndTheRulerByHisRole(t *testing.T) {
	s := begin(t, seat{is: LiuBei}, seat{is: XuChu})
	var names []string
	for _, alias := range s.host.Aliases() {
		names = append(names, fmt.Sprint(int(alias.Seat), alias.Name.ID.Name()))
	}
	s.equal("the aliases", names, "[1liu-bei 1ruler 1ruler 2xu-chu 3lu-bu 4lu-bu]")
}
