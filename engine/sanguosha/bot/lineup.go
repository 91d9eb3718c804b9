package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// rating is how well a character does in these bots' hands, in points of win rate above or below the average.
type rating struct{ follower, leader float64 }

var ratings = map[string]rating{
	"cao-cao": {-2, 4}, "sima-yi": {1, 0}, "xiahou-dun": {0, 2}, "zhang-liao": {5, 3}, "xu-chu": {-2, -2}, "guo-jia": {3, 3}, "zhen-ji": {2, 3},
	"liu-bei": {3, 4}, "guan-yu": {-2, -2}, "zhang-fei": {-2, -2}, "zhuge-liang": {0, 0}, "zhao-yun": {-1, 0}, "ma-chao": {-1, -2}, "huang-yueying": {3, 2},
	"sun-quan": {4, 6}, "gan-ning": {1, 0}, "lu-meng": {-2, 0}, "huang-gai": {-2, -4}, "zhou-yu": {2, 2}, "da-qiao": {2, 2}, "lu-xun": {-3, -3}, "sun-shangxiang": {5, 5},
	"hua-tuo": {5, 4}, "lu-bu": {0, -1}, "diao-chan": {6, 4},

	"xiahou-yuan": {0, 0}, "cao-ren": {0, 0}, "huang-zhong": {0, 0}, "wei-yan": {0, 0},
	"xiao-qiao": {0, 0}, "zhou-tai": {0, 0}, "zhang-jiao": {0, 0}, "yu-ji": {0, 0},
	"dian-wei": {0, 0}, "xun-yu": {0, 0}, "pang-tong": {0, 0}, "wolong": {0, 0},
	"taishi-ci": {0, 0}, "pang-de": {0, 0}, "yan-liang-wen-chou": {0, 0}, "yuan-shao": {0, 0},
	"xu-huang": {0, 0}, "cao-pi": {0, 0}, "meng-huo": {0, 0}, "zhu-rong": {0, 0},
	"sun-jian": {0, 0}, "lu-su": {0, 0}, "dong-zhuo": {0, 0}, "jia-xu": {0, 0},
	"zhang-he": {0, 0}, "deng-ai": {0, 0}, "jiang-wei": {0, 0}, "liu-shan": {0, 0},
	"sun-ce": {0, 0}, "zhang-zhao-zhang-hong": {0, 0}, "zuo-ci": {0, 0}, "cai-wenji": {0, 0},
}

// chooseCharacter picks, drafts or assigns the strongest on offer.
func (b *bot) chooseCharacter(p *engine.Prompt) answer {
	toLead := p.Text.ID == sgs.PromptCharacter && b.leads(b.me) || b.leads(p.Text.Seat("target"))
	return top(p, p.Min, func(o *engine.Option) float64 {
		r := ratings[string(o.ID)]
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
