package typed

import (
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

func TestTheNameOfAnOfferedThingIsNeverSaid(t *testing.T) {
	hint := engine.Literal("hint")
	thing := func(id engine.OptionID, kind string, name engine.ID) engine.Option {
		return engine.Option{ID: id, Label: engine.M("sanguosha.label.worn", engine.Nested("value", engine.M(name, engine.Term(kind, name)))), Hint: &hint}
	}
	prompt := engine.PickOne(engine.M("typed.nothing", engine.Term("card", "sanguosha.card.duel")), []engine.Option{
		thing("peach", "card", "sanguosha.card.peach"), thing("a", "card", "sanguosha.card.attack"), thing("b", "card", "sanguosha.card.attack"),
		thing("dian", "character", "sanguosha.character.dian-wei"), {ID: "skill", Label: engine.Literal("制衡"), Hint: &hint},
	})
	prompt.Barred = []engine.Barred{{Option: thing("dodge", "card", "sanguosha.card.dodge"), Why: engine.Literal("Not now."), Before: 5}}
	for want, lines := range map[string][]string{
		"answer [peach]":    {"桃", "【桃】", "peach", "Peach!"},
		"answer [dian]":     {"dian wei", "DianWei", "典韦"},
		"answer [skill]":    {"制衡"},
		"refused: Not now.": {"dodge", "闪"},
		"refused: More than one has that name. Type 2 or 3.": {"attack", "杀"},
		"refused: Answer with a number: 1, 2, 3, 4 or 5.":    {"duel"},
		"say peach please": {"peach please"},
		"do look Peach":    {"?Peach", "？Peach"},
	} {
		for _, line := range lines {
			p := newTypist()
			p.ask(tableOpen(false), prompt)
			p.must(t, line, want)
		}
	}
	p := newTypist()
	p.ask(tableOpen(false), prompt)
	p.take(&lobby.Closed{ID: p.asked})
	p.wait(5 * time.Second)
	p.must(t, "桃", "held")
}

func TestASentenceCutInTwoComesBackWholeAfterAPause(t *testing.T) {
	p := newTypist()
	p.write("bob is")
	p.take(tableShut())
	p.wait(5 * time.Second)
	p.must(t, "very quiet", "refused: Wait for your turn.")
	if p.Recall(); p.Text() != "bob is very quiet" {
		t.Errorf("brought back %q", p.Text())
	}
}
