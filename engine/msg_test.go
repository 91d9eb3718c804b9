package engine_test

import (
	"encoding/json"
	"testing"

	"nightfall/engine"
)

func TestAMessageKeepsEveryKindOfArgumentThroughStorage(t *testing.T) {
	inner := engine.M("toy.inner", engine.Num("n", 1))
	stored, err := json.Marshal(engine.M("toy.event.all",
		engine.Num("num", -3), engine.Flag("flag", true), engine.Who("who", 16), engine.Group("group", engine.SeatsOf(1, 16)),
		engine.Text("name", "无间道"), engine.Term("term", "toy.term"), engine.Nested("nested", inner), engine.List("list", []engine.Msg{inner, inner})))
	if err != nil {
		t.Fatal(err)
	}
	var m engine.Msg
	if err := json.Unmarshal(stored, &m); err != nil {
		t.Fatal(err)
	}
	if m.ID.Name() != "all" || m.Num("num") != -3 || !m.Flag("flag") || m.Seat("who") != 16 || m.Seats("group") != engine.SeatsOf(1, 16) ||
		m.Text("name") != "无间道" || m.Term("term") != "toy.term" || !m.Nested("nested").Equal(inner) || len(m.List("list")) != 2 {
		t.Errorf("%s came back as %v", stored, m)
	}
	if m.Flag("absent") || m.Nested("absent").ID != "" {
		t.Error("an absent argument must read as zero")
	}
}

func TestMessagesThatDifferDeepInsideAreNotEqual(t *testing.T) {
	wrap := func(arg engine.Arg) engine.Msg {
		return engine.M("toy.outer", engine.Nested("inner", engine.M("toy.inner", arg)))
	}
	for _, other := range []engine.Arg{engine.Num("n", 2), engine.Num("m", 1), engine.Who("n", 1)} {
		if wrap(engine.Num("n", 1)).Equal(wrap(other)) {
			t.Errorf("%+v made no difference", other)
		}
	}
}
