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

	"xiahou-yuan": {-1, -4}, "cao-ren": {-4, -5}, "huang-zhong": {-6, -4}, "wei-yan": {-7, -7},
	"xiao-qiao": {-4, -6}, "zhou-tai": {1, 5}, "zhang-jiao": {2, 0}, "yu-ji": {-1, -2},
	"dian-wei": {2, -1}, "xun-yu": {9, 8}, "pang-tong": {1, 3}, "wolong": {0, -2},
	"taishi-ci": {1, 3}, "pang-de": {-2, -3}, "yan-liang-wen-chou": {-6, -4}, "yuan-shao": {-3, -5},
	"xu-huang": {-2, -3}, "cao-pi": {0, -3}, "meng-huo": {-1, 3}, "zhu-rong": {5, 3},
	"sun-jian": {5, 7}, "lu-su": {8, 4}, "dong-zhuo": {-4, -2}, "jia-xu": {4, 4},
	"zhang-he": {9, 6}, "deng-ai": {0, 3}, "jiang-wei": {4, 5}, "liu-shan": {2, 5},
	"sun-ce": {3, 9}, "zhang-zhao-zhang-hong": {1, -1}, "zuo-ci": {3, 2}, "cai-wenji": {1, -2},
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
