package sanguosha

import "nightfall/engine"

var neutralCharacters = []*Character{HuaTuo, LuBu, DiaoChan}

// Hua Tuo and his skills.
var (
	HuaTuo = newCharacter(Character{Name: "hua-tuo", Kingdom: Neutral, Health: 3, Skills: []*Skill{FirstAid, GreenSatchel}})

	FirstAid = newSkill(Skill{
		Name:     "first-aid",
		bar:      func(o owner) rule { return unless(o.seat != o.turn.seat, "sanguosha.bar.own-turn") },
		converts: []conversion{{Peach, ownCards(1, 1).that(face.red)}},
	})

	GreenSatchel = newSkill(Skill{Name: "green-satchel", active: &active{
		once: true, cost: handCards(1, 1), aims: []aim{{bar: wounded}},
		effect: func(o owner, m move) {
			o.discard(o.seat, m.cards)
			o.heal(recovery{o.seat, m.targets.first(), 1})
		},
	}})
)

// Lü Bu and his skill.
var (
	LuBu = newCharacter(Character{Name: "lu-bu", Kingdom: Neutral, Health: 4, Skills: []*Skill{Unrivalled}})

	Unrivalled = newSkill(Skill{Name: "unrivalled", Locked: true, extraInDuel: 1, on: onAim.own(func(o owner, s *strike) {
		o.announce(s.target)
		s.dodges = 2
	})})
)

// Diao Chan and her skills.
var (
	DiaoChan = newCharacter(Character{Name: "diao-chan", Kingdom: Neutral, Female: true, Health: 3, Skills: []*Skill{SowDiscord, EclipseTheMoon}})

	SowDiscord = newSkill(Skill{Name: "sow-discord", active: &active{
		once: true, cost: ownCards(1, 1),
		aims: []aim{{bar: male}, {prompt: PromptVictim, bar: func(g *game, m move, victim engine.Seat) rule {
			return unless(victim != m.targets.first(), ruleChosen).or(male(g, m, victim)).or(g.shielded(move{kind: Duel}, victim))
		}}},
		effect: func(o owner, m move) {
			o.discard(o.seat, m.cards)
			o.use(move{user: m.targets.first(), kind: Duel, exact: Duel, skill: o.skill, targets: lineOf(m.victim), certain: true})
		},
	}})

	EclipseTheMoon = newSkill(Skill{Name: "eclipse-the-moon", Optional: true, harmless: true, on: onEnd.own(func(o owner, _ *turn) {
		if o.may(nobody) {
			o.draw(o.seat, 1)
		}
	})})
)
