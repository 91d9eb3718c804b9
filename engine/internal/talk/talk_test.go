package talk

import (
	"testing"

	"nightfall/engine"
)

var (
	grammar = Grammar{
		NoSuchAct: "act", AnotherSeat: "seat", NoSuchWord: "word", NoSuchNight: "night",
		OfOneself: func(s engine.Statement) bool { return s.Word == "saved" },
	}
	acts = []engine.ActSpec{
		{Act: engine.ActPass, Public: true},
		{Act: engine.ActReport, Target: true, Night: true, Words: []engine.Choice{{Word: "clear"}, {Word: "saved", Label: engine.M("term")}}},
	}
)

func TestEachFaultHasItsRefusal(t *testing.T) {
	for _, c := range []struct {
		said engine.Statement
		want engine.ID
	}{
		{engine.Statement{Act: "shout"}, "act"},
		{engine.Statement{Act: engine.ActReport, Word: "saved"}, "seat"},
		{engine.Statement{Act: engine.ActReport, Target: 1, Word: "clear"}, "seat"},
		{engine.Statement{Act: engine.ActReport, Target: 2, Word: "tall"}, "word"},
		{engine.Statement{Act: engine.ActReport, Target: 2, Word: "clear", Night: 4}, "night"},
		{engine.Statement{Act: engine.ActReport, Target: 2, Word: "clear", Night: -1}, "night"},
	} {
		if _, err := grammar.Check(acts, 1, c.said, 3); engine.Reason(err).ID != c.want {
			t.Errorf("%+v: got %v, want %s", c.said, err, c.want)
		}
	}
}

func TestACheckedStatementHasOnlyItsActsPartsAndTheLatestNight(t *testing.T) {
	pass, err := grammar.Check(acts, 1, engine.Statement{Act: engine.ActPass, Target: 2, Night: 9}, 3)
	if err != nil || pass.Target != engine.NoSeat || pass.Night != 0 || !pass.Public {
		t.Errorf("a pass: %+v, %v", pass, err)
	}
	report, err := grammar.Check(acts, 1, engine.Statement{Act: engine.ActReport, Target: 1, Word: "saved"}, 3)
	if err != nil || report.Night != 3 || report.WordID != "term" {
		t.Errorf("a report: %+v, %v", report, err)
	}
}
