package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// rating is how well a character does in these bots' hands, in points of win rate above or below the average.
type rating struct{ follower, leader float64 }

var ratings = map[*sgs.Character]rating{
	sgs.CaoCao: {-2, 4}, sgs.SimaYi: {1, 0}, sgs.XiahouDun: {0, 2}, sgs.ZhangLiao: {5, 3}, sgs.XuChu: {-2, -2}, sgs.GuoJia: {3, 3}, sgs.ZhenJi: {2, 3},
	sgs.LiuBei: {3, 4}, sgs.GuanYu: {-2, -2}, sgs.ZhangFei: {-2, -2}, sgs.ZhugeLiang: {0, 0}, sgs.ZhaoYun: {-1, 0}, sgs.MaChao: {-1, -2}, sgs.HuangYueying: {3, 2},
	sgs.SunQuan: {4, 6}, sgs.GanNing: {1, 0}, sgs.LuMeng: {-2, 0}, sgs.HuangGai: {-2, -4}, sgs.ZhouYu: {2, 2}, sgs.DaQiao: {2, 2}, sgs.LuXun: {-3, -3}, sgs.SunShangxiang: {5, 5},
	sgs.HuaTuo: {5, 4}, sgs.LuBu: {0, -1}, sgs.DiaoChan: {6, 4},
}

// chooseCharacter picks, drafts or assigns the strongest on offer.
func (b *bot) chooseCharacter(p *engine.Prompt) answer {
	toLead := p.Text.ID == sgs.PromptCharacter && b.leads(b.me) || b.leads(p.Text.Seat("target"))
	return top(p, p.Min, func(o *engine.Option) float64 {
		r := ratings[sgs.CharacterNamed(string(o.ID))]
		return when(toLead, r.leader) + when(!toLead, r.follower) + b.whim*b.chance.NormFloat64()
	})
}

// chooseFirstTeam takes the first blow.
func (b *bot) chooseFirstTeam(*engine.Prompt) answer { return answer{engine.OptionID(b.self.Side)} }

// urgency is how much it matters that a seat acts soon: it has cards to use, or may not live to use them.
// One under Acedia had better wait for a friend to lift it.
func (b *bot) urgency(seat engine.Seat) float64 {
	p := b.player(seat)
	return 2 + 0.3*float64(p.HandCount) + when(p.Health <= 1, 2) - when(p.Awaits(sgs.Acedia), 4)
}

func (b *bot) chooseUnit(*engine.Prompt) answer {
	helpers := 0.0
	for seat := range b.friends().All() {
		helpers += b.urgency(seat)
	}
	if b.friends() != 0 && helpers > b.urgency(b.me) {
		return answer{sgs.OptionHelpers}
	}
	return answer{sgs.OptionLeader}
}

func (b *bot) chooseHelper(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 { return b.urgency(o.Seat) })
}
