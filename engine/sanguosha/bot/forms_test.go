package bot

import (
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

func TestZuoCiBorrowsBlushOnlyForAJudgement(t *testing.T) {
	blush, fragrance := skillNamed("blush"), skillNamed("fragrance")
	prompt := engine.Prompt{Min: 1, Max: 1, Options: []engine.Option{{ID: engine.OptionID(blush.Name)}, {ID: engine.OptionID(fragrance.Name)}}}
	for want, pending := range map[*sgs.Skill][]sgs.Delayed{fragrance: nil, blush: {{Kind: sgs.Acedia}}} {
		b := New(nil, 1, engine.LevelNormal, nil).(*bot)
		b.view.Apply(sgs.EventTurn.With(engine.Who("seat", 1)))
		b.self = &sgs.Player{}
		b.self.Skills, b.self.Pending = []*sgs.Skill{fragrance}, pending
		if got := b.chooseFormSkill(&prompt); len(got) != 1 || string(got[0]) != want.Name {
			t.Errorf("awaiting %v, he borrows %v", pending, got)
		}
	}
}
