package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var shuCharacters = []*Character{LiuBei, GuanYu, ZhangFei, ZhugeLiang, ZhaoYun, MaChao, HuangYueying}

// Liu Bei and his skills.
var (
	LiuBei = newCharacter(Character{Name: "liu-bei", Kingdom: Shu, Health: 4, Skills: []*Skill{Benevolence, Rouse}})

	Benevolence = newSkill(Skill{Name: "benevolence", active: &active{
		cost: handCards(1, anyNumber), aims: []aim{{bar: anotherPlayer}},
		effect: func(o owner, m move) {
			before := o.uses()
			for range m.cards.Len() {
				o.countUse()
			}
			o.give(o.seat, m.targets.first(), m.cards)
			if before < 2 && o.uses() >= 2 {
				o.heal(recovery{o.seat, o.seat, 1})
			}
		},
	}})

	Rouse = callKingdom(Skill{Name: "rouse", Ruler: true}, Shu, Attack)
)

// Guan Yu and his skill.
var (
	GuanYu = newCharacter(Character{Name: "guan-yu", Kingdom: Shu, Health: 4, Skills: []*Skill{WarriorSaint}})

	WarriorSaint = newSkill(Skill{Name: "warrior-saint", converts: []conversion{{Attack, ownCards(1, 1).that(face.red)}}})
)

// Zhang Fei and his skill.
var (
	ZhangFei = newCharacter(Character{Name: "zhang-fei", Kingdom: Shu, Health: 4, Skills: []*Skill{Roar}})

	Roar = newSkill(Skill{Name: "roar", Locked: true, anyAttacks: true})
)

// Zhuge Liang and his skills.
var (
	ZhugeLiang = newCharacter(Character{Name: "zhuge-liang", Kingdom: Shu, Health: 3, Skills: []*Skill{StarGazing, EmptyCity}})

	StarGazing = newSkill(Skill{Name: "star-gazing", Optional: true, on: onStart.own(func(o owner, _ *turn) {
		if o.may(nobody) {
			gaze(o, min(o.living.Len(), 5))
		}
	})})

	EmptyCity = newSkill(Skill{Name: "empty-city", Locked: true, shields: func(o owner, m move) rule {
		return unless(m.kind != Attack && m.kind != Duel || !o.self().hand.Minus(m.cards).Empty(), "sanguosha.bar.empty-city")
	}})
)

// gaze lets the owner sort the top of the draw pile into a top and a bottom. A timeout leaves it as it is.
func gaze(o owner, n int) {
	seen := slices.Clone(o.peek(n))
	o.tellOnly(o.seat, EventGazing, who(o.seat), listArg("top", seen))
	var top, bottom []Card
	arrange := func(text engine.ID, cards []Card, least int, then func([]Card) *engine.Question) *engine.Question {
		q := &engine.Question{Seat: o.seat, Prompt: engine.Prompt{Text: text.With(), Min: least, Max: len(cards), Ordered: true}}
		for i, c := range cards {
			q.Options, q.Default = append(q.Options, cardOptions[c]), append(q.Default, i)
		}
		q.Then = func(picks engine.Picks) *engine.Question {
			picked := make([]Card, len(picks))
			for i, pick := range picks {
				picked[i] = cards[pick]
			}
			return then(picked)
		}
		return q
	}
	o.ask(statusChoosing.on(o.seat, o.moveTime), *arrange(PromptGazeTop, seen, 0, func(kept []Card) *engine.Question {
		top, bottom = kept, slices.DeleteFunc(slices.Clone(seen), CardsOf(kept...).Has)
		if len(bottom) < 2 {
			return nil
		}
		return arrange(promptGazeBottom, bottom, len(bottom), func(ordered []Card) *engine.Question {
			bottom = ordered
			return nil
		})
	}))
	o.pile = slices.Concat(top, o.pile[n:], bottom)
	told := func(seenTop, seenBottom []Card) engine.Msg {
		return EventGazed.With(who(o.seat), listArg("top", seenTop), listArg("bottom", seenBottom),
			engine.Num("above", len(top)), engine.Num("below", len(bottom)))
	}
	o.host.Tell(engine.Only(engine.SeatsOf(o.seat)), told(top, bottom))
	o.host.Tell(engine.Except(engine.SeatsOf(o.seat)), told(nil, nil))
}

// Zhao Yun and his skill.
var (
	ZhaoYun = newCharacter(Character{Name: "zhao-yun", Kingdom: Shu, Health: 4, Skills: []*Skill{DragonCourage}})

	DragonCourage = newSkill(Skill{Name: "dragon-courage", converts: []conversion{
		{Attack, handCards(1, 1).that(ofKind(Dodge))},
		{Dodge, handCards(1, 1).that(ofKind(Attack))},
	}})
)

// Ma Chao and his skills.
var (
	MaChao = newCharacter(Character{Name: "ma-chao", Kingdom: Shu, Health: 4, Skills: []*Skill{Horsemanship, IronCavalry}})

	Horsemanship = newSkill(Skill{Name: "horsemanship", Locked: true, closer: 1})

	IronCavalry = newSkill(Skill{Name: "iron-cavalry", Optional: true, harmless: true, lucky: face.red, on: onAim.own(func(o owner, s *strike) {
		s.undodgeable = o.may(s.target) && o.test()
	})})
)

// Huang Yueying and her skills.
var (
	HuangYueying = newCharacter(Character{Name: "huang-yueying", Kingdom: Shu, Female: true, Health: 3, Skills: []*Skill{Wisdom, Ingenuity}})

	Wisdom = newSkill(Skill{Name: "wisdom", Optional: true, harmless: true, on: onUse.own(func(o owner, m *move) {
		if m.kind.Class() == InstantTrick && o.may(nobody) {
			o.draw(o.seat, 1)
		}
	})})

	Ingenuity = newSkill(Skill{Name: "ingenuity", Locked: true, farTricks: true})
)
