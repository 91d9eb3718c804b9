package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var windPack = &pack{name: "wind", characters: []*Character{xiahouYuan, caoRen, huangZhong, weiYan, xiaoQiao, zhouTai, zhangJiao, yuJi}}

// Xiahou Yuan and his skill.
var (
	xiahouYuan = newCharacter(Character{Name: "xiahou-yuan", Kingdom: Wei, Health: 4, Skills: []*Skill{godspeed}})

	godspeed = newSkill(Skill{Name: "godspeed", on: onPhase.own(func(o owner, phase Phase) {
		price, skipped := cost{}, []Phase{PhaseJudgement, PhaseDraw}
		if phase == PhaseAction {
			price, skipped = ownCards(1, 1).that(face.equipment), []Phase{PhaseAction}
		}
		if phase != skipped[0] {
			return
		}
		anywhere := aim{bar: func(g *game, m move, target engine.Seat) rule {
			m.kind = Attack
			return trickable(g, m, target)
		}}
		if m, yes := o.offerToSkip(skipped, price, anywhere); yes {
			o.use(move{user: o.seat, kind: Attack, exact: Attack, skill: o.skill, targets: m.targets})
		}
	})})
)

// Cao Ren and his skill.
var (
	caoRen = newCharacter(Character{Name: "cao-ren", Kingdom: Wei, Health: 4, Skills: []*Skill{entrench}})

	entrench = newSkill(Skill{Name: "entrench", Optional: true, on: onEnd.own(func(o owner, _ *turn) {
		if o.may(nobody) {
			o.draw(o.seat, 3)
			o.flip(o.seat, false)
		}
	})})
)

// Huang Zhong and his skill.
var (
	huangZhong = newCharacter(Character{Name: "huang-zhong", Kingdom: Shu, Health: 4, Skills: []*Skill{fierceBow}})

	fierceBow = newSkill(Skill{Name: "fierce-bow", Optional: true, harmless: true, on: onAim.own(func(o owner, s *strike) {
		held := o.players[s.target].hand.Len()
		if o.acting(o.seat) && (held >= o.self().Health || held <= o.self().Range()) {
			s.undodgeable = o.may(s.target)
		}
	})})
)

// Wei Yan and his skill.
var (
	weiYan = newCharacter(Character{Name: "wei-yan", Kingdom: Shu, Health: 4, Skills: []*Skill{wildBones}})

	wildBones = newSkill(Skill{Name: "wild-bones", Locked: true, on: onDealt.own(func(o owner, d *damage) {
		if d.near {
			o.mend(d.amount)
		}
	})})
)

// Xiao Qiao and her skills.
var (
	xiaoQiao = newCharacter(Character{Name: "xiao-qiao", Kingdom: Wu, Female: true, Health: 3, Skills: []*Skill{fragrance, blush}})

	fragrance = newSkill(Skill{Name: "fragrance", on: onTaking.own(func(o owner, d *damage) {
		m, yes := o.offer(nobody, handCards(1, 1).that(ofSuit(Heart)), aim{bar: anotherPlayer})
		if !yes {
			return
		}
		o.discard(o.seat, m.cards)
		moved := *d
		moved.victim, moved.transferred, moved.piercing, d.amount = m.targets.first(), true, false, 0
		o.deal(moved)
		o.draw(moved.victim, o.players[moved.victim].missing())
	})})

	blush = newSkill(Skill{Name: "blush", Locked: true, spadesAreHearts: true})
)

// Zhou Tai and his skill.
var (
	zhouTai = newCharacter(Character{Name: "zhou-tai", Kingdom: Wu, Health: 4, Skills: []*Skill{unyielding}})

	unyielding = newSkill(Skill{
		Name: "unyielding", Locked: true,
		on: onLastChance.own(func(o owner, _ *turn) {
			card := o.turnUp(1).First()
			if !o.self().Pile.where(func(scar Card) bool { return scar.Rank() == card.Rank() }).Empty() {
				o.clear(card.set())
				return
			}
			o.stockpile(card)
			o.heal(recovery{o.seat, o.seat, 1 - o.self().Health})
		}),
		handLimit: func(_ ring, f *Figure, limit int) int {
			if f.Pile.Empty() {
				return limit
			}
			return f.Pile.Len()
		},
	})
)

// Zhang Jiao and his skills.
var (
	zhangJiao = newCharacter(Character{Name: "zhang-jiao", Kingdom: Neutral, Health: 3, Skills: []*Skill{thunderbolt, ghostPath, yellowSky}})

	thunderbolt = newSkill(Skill{Name: "thunderbolt", lucky: notOfSuit(Spade), on: onAnswer.own(func(o owner, kind Kind) {
		if kind != Dodge {
			return
		}
		if m, yes := o.offer(nobody, cost{}, aim{bar: anyPlayer}); yes && !o.as(m.targets.first()).test() {
			o.deal(damage{source: o.seat, victim: m.targets.first(), amount: 2, nature: Thunder, cause: o.skill.id})
		}
	})})

	ghostPath = newSkill(Skill{Name: "ghost-path", on: rejudging(ownCards(1, 1).that(face.black), true)})

	yellowSky = newSkill(Skill{Name: "yellow-sky", Ruler: true, lentTo: Neutral, active: &active{
		once: true, cost: handCards(1, 1).that(func(f face) bool { return slices.Contains([]Kind{Dodge, Lightning}, f.kind) }),
		effect: func(o owner, m move) { o.giveOpenly(o.seat, m.targets.first(), m.cards) },
	}})
)

// Yu Ji and his skill.
var (
	yuJi = newCharacter(Character{Name: "yu-ji", Kingdom: Neutral, Health: 3, Skills: []*Skill{bluff}})

	bluff = newSkill(Skill{Name: "bluff", names: true, supply: resolveBluff})
)
