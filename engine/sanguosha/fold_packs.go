package sanguosha

import (
	"maps"
	"slices"

	"nightfall/engine"
)

func init() { maps.Copy(folds, packFolds) }

var packFolds = map[engine.ID]func(v *View, p *Player, m engine.Msg){
	EventChained: func(_ *View, p *Player, m engine.Msg) { p.Chained = m.Flag("on") },
	EventTurnedOver: func(_ *View, p *Player, m engine.Msg) {
		p.FaceDown, p.Acted = m.Flag("down"), p.Acted || m.Flag("turn")
	},
	EventDrunk: func(v *View, _ *Player, _ engine.Msg) { v.drunk = true },
	EventSpent: func(_ *View, p *Player, m engine.Msg) { p.Spent = append(p.Spent, SkillIn(m)) },
	eventMaximum: func(v *View, p *Player, m engine.Msg) {
		p.MaxHealth, p.Health, v.story.lastCause = m.Num("maximum"), m.Num("health"), ""
	},
	eventLearned: func(_ *View, p *Player, m engine.Msg) { p.Skills = append(p.Skills, SkillIn(m)) },
	EventForgot:  func(v *View, p *Player, _ engine.Msg) { p.Skills = v.granted() },
	eventForms:   func(_ *View, p *Player, m engine.Msg) { p.FormCount, p.Forms = m.Num("count"), charactersIn(m) },
	EventShifted: func(_ *View, p *Player, m engine.Msg) {
		p.shift(characterIn(m), SkillIn(m))
		if p.Form == nil {
			p.FormCount, p.Forms = 0, nil
		}
	},

	eventRecast: func(v *View, p *Player, m engine.Msg) { v.sweep(v.lay(p, m)) },
	EventShowed: func(_ *View, p *Player, m engine.Msg) { p.Hand = p.Hand.Plus(CardsIn(m)) },
	EventFought: func(v *View, p *Player, m engine.Msg) {
		v.lay(p, m)
		other := CardsOf(cardList(m, "other")...)
		v.Player(m.Seat("target")).lose(other, 1)
		v.table = v.table.Plus(other)
	},
	eventTurnedUp: func(v *View, _ *Player, m engine.Msg) { v.turnOver(m) },
	EventPiled: func(v *View, p *Player, m engine.Msg) {
		v.table, p.Pile, p.PileSkill = v.table.Minus(CardsIn(m)), p.Pile.Plus(CardsIn(m)), SkillIn(m)
	},
	eventRetrieved: func(v *View, p *Player, m engine.Msg) {
		cards := CardsIn(m)
		v.discards = slices.DeleteFunc(slices.Clone(v.discards), cards.Has)
		p.receive(cards, cards.Len())
	},
	EventMoved: func(v *View, _ *Player, m engine.Msg) {
		v.Player(m.Seat("from")).lose(CardsIn(m), 1)
		v.Player(m.Seat("to")).install(CardsIn(m).First(), KindIn(m))
	},
	eventHandedIn: func(_ *View, p *Player, _ engine.Msg) { p.Hand, p.HandCount = Cards{}, 0 },
	eventSwapped:  func(v *View, _ *Player, m engine.Msg) { v.Player(m.Seat("to")).receive(CardsIn(m), m.Num("count")) },
	EventExposed:  func(v *View, p *Player, m engine.Msg) { v.lay(p, m) },
}
