package sanguosha

import (
	"slices"

	"nightfall/engine"
)

var weiCharacters = []*Character{CaoCao, SimaYi, XiahouDun, ZhangLiao, XuChu, GuoJia, ZhenJi}

// Cao Cao and his skills.
var (
	CaoCao = newCharacter(Character{Name: "cao-cao", Kingdom: Wei, Health: 4, Skills: []*Skill{VillainousHero, Escort}})

	VillainousHero = newSkill(Skill{Name: "villainous-hero", Optional: true, harmless: true, on: onDamaged.own(func(o owner, d *damage) {
		if cards := d.cards.Within(o.table); !cards.Empty() && o.may(nobody) {
			o.gain(o.seat, cards)
		}
	})})

	Escort = callKingdom(Skill{Name: "escort", Ruler: true}, Wei, Dodge)
)

// Sima Yi and his skills.
var (
	SimaYi = newCharacter(Character{Name: "sima-yi", Kingdom: Wei, Health: 3, Skills: []*Skill{Feedback, DarkGenius}})

	Feedback = newSkill(Skill{Name: "feedback", Optional: true, on: onDamaged.own(func(o owner, d *damage) {
		cards := o.players[d.source].own()
		if d.source == o.seat {
			cards = o.self().Worn() // his hand is his already
		}
		if !cards.Empty() && o.may(d.source) {
			o.take(o.seat, d.source, o.pickCard(o.seat, d.source, cards, o.skill.id), false)
		}
	})})

	DarkGenius = newSkill(Skill{Name: "dark-genius", on: rejudging(handCards(1, 1), false)})
)

// Xiahou Dun and his skill.
var (
	XiahouDun = newCharacter(Character{Name: "xiahou-dun", Kingdom: Wei, Health: 4, Skills: []*Skill{Retaliate}})

	Retaliate = newSkill(Skill{
		Name: "retaliate", Optional: true, lucky: notOfSuit(Heart),
		on: onDamaged.own(func(o owner, d *damage) {
			if o.living.Has(d.source) && o.may(d.source) && o.test() && !o.demandDiscard(d.source, PromptRetaliate, handCards(2, 2)) {
				o.wound(d.source)
			}
		}),
	})
)

// Zhang Liao and his skill.
var (
	ZhangLiao = newCharacter(Character{Name: "zhang-liao", Kingdom: Wei, Health: 4, Skills: []*Skill{Raid}})

	Raid = newSkill(Skill{Name: "raid", on: onDraw.own(func(o owner, count *int) {
		if m, yes := o.offer(nobody, cost{}, raidAim); yes {
			*count = 0
			raid(o, m.targets.set())
		}
	})})

	raidAim = aim{
		most: upTo(2),
		bar: func(g *game, m move, target engine.Seat) rule {
			return anotherPlayer(g, m, target).or(unless(!g.players[target].hand.Empty(), ruleEmptyHanded))
		},
	}
)

func raid(o owner, targets engine.Seats) {
	for target := range o.inOrder(targets) {
		o.take(o.seat, target, o.pickCard(o.seat, target, o.players[target].hand, o.skill.id), false)
	}
}

// Xu Chu and his skill.
var (
	XuChu = newCharacter(Character{Name: "xu-chu", Kingdom: Wei, Health: 4, Skills: []*Skill{BareChest}})

	BareChest = newSkill(Skill{Name: "bare-chest", Optional: true, on: onDraw.own(func(o owner, count *int) {
		if o.may(nobody) {
			*count--
			o.forThisTurn(Skill{on: onDealing.own(func(o owner, d *damage) {
				if d.user == o.seat && (d.kind == Attack || d.kind == Duel) {
					d.amount++
				}
			})})
		}
	})})
)

// Guo Jia and his skills.
var (
	GuoJia = newCharacter(Character{Name: "guo-jia", Kingdom: Wei, Health: 3, Skills: []*Skill{HeavensEnvy, Legacy}})

	HeavensEnvy = newSkill(Skill{Name: "heavens-envy", Optional: true, harmless: true, on: onVerdict.own(func(o owner, j *Judgement) {
		if o.may(nobody) {
			o.gain(o.seat, j.Card.set())
		}
	})})

	Legacy = newSkill(Skill{Name: "legacy", Optional: true, harmless: true, on: onDamaged.own(func(o owner, d *damage) {
		for range d.amount {
			if o.may(nobody) {
				bequeath(o, o.draw(o.seat, 2))
			}
		}
	})})
)

// bequeath lets the owner hand out cards that were just drawn. A timeout keeps them.
func bequeath(o owner, cards Cards) {
	heirs := engine.SeatOptions(o.living)
	keep := engine.Picks{(o.living & engine.FirstSeats(int(o.seat))).Len() - 1}
	for card := range cards.All() {
		q := engine.Question{Seat: o.seat, Prompt: engine.PickOne(PromptLegacy.With(card.set().arg()), heirs)}
		q.Default = keep
		if heir := o.ask(statusChoosing.on(o.seat, o.responseTime), q).Option().Seat; heir != o.seat {
			o.give(o.seat, heir, card.set())
		}
	}
}

// Zhen Ji and her skills.
var (
	ZhenJi = newCharacter(Character{Name: "zhen-ji", Kingdom: Wei, Female: true, Health: 3, Skills: []*Skill{FatalBeauty, RiverGoddess}})

	FatalBeauty = newSkill(Skill{Name: "fatal-beauty", converts: []conversion{{Dodge, handCards(1, 1).that(face.black)}}})

	RiverGoddess = newSkill(Skill{Name: "river-goddess", Optional: true, harmless: true, lucky: face.black, on: slices.Concat(
		onStart.own(func(o owner, _ *turn) {
			for again := true; again; {
				again = o.may(nobody) && o.test()
			}
		}),
		onVerdict.own(func(o owner, j *Judgement) {
			if j.Skill == o.skill && j.Lucky(j.Card) {
				o.gain(o.seat, j.Card.set())
			}
		}),
	)})
)
