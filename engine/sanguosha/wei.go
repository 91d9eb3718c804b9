package sanguosha

import "nightfall/engine"

var weiCharacters = []*Character{CaoCao, SimaYi, XiahouDun, ZhangLiao, XuChu, GuoJia, ZhenJi}

// Cao Cao and his skills.
var (
	CaoCao = newCharacter(Character{Name: "cao-cao", Kingdom: Wei, Health: 4, Skills: []*Skill{VillainousHero, Escort}})

	VillainousHero = newSkill(Skill{Name: "villainous-hero", Optional: true, harmless: true, onDamaged: func(o owner, d *damage) {
		if cards := d.cards.Within(o.table); !cards.Empty() && o.may(nobody) {
			o.gain(o.seat, cards)
		}
	}})

	Escort = callKingdom(Skill{Name: "escort", Ruler: true}, Wei, Dodge)
)

// Sima Yi and his skills.
var (
	SimaYi = newCharacter(Character{Name: "sima-yi", Kingdom: Wei, Health: 3, Skills: []*Skill{Feedback, DarkGenius}})

	Feedback = newSkill(Skill{Name: "feedback", Optional: true, onDamaged: func(o owner, d *damage) {
		if cards := o.players[d.source].own(); !cards.Empty() && o.may(d.source) {
			o.take(o.seat, d.source, o.pickCard(o.seat, d.source, cards, o.skill.id), false)
		}
	}})

	DarkGenius = newSkill(Skill{Name: "dark-genius", onJudgement: func(o owner, j *Judgement) {
		text := PromptReplace.With(o.skill.arg(), engine.Who("target", j.Seat), engine.Term("cause", j.Cause()),
			j.Card.set().arg(), engine.Flag("lucky", j.Lucky(j.Card)))
		if m, yes := o.propose(text, move{user: o.seat, skill: o.skill}, handCards(1, 1)); yes {
			o.announce(j.Seat)
			o.replace(j, o.seat, m.cards.First())
		}
	}})
)

// Xiahou Dun and his skill.
var (
	XiahouDun = newCharacter(Character{Name: "xiahou-dun", Kingdom: Wei, Health: 4, Skills: []*Skill{Retaliate}})

	Retaliate = newSkill(Skill{
		Name: "retaliate", Optional: true, lucky: func(c Card) bool { return c.Suit() != Heart },
		onDamaged: func(o owner, d *damage) {
			if o.living.Has(d.source) && o.may(d.source) && o.test() && !o.exact(d.source, PromptRetaliate, 2) {
				o.wound(d.source)
			}
		},
	})
)

// Zhang Liao and his skill.
var (
	ZhangLiao = newCharacter(Character{Name: "zhang-liao", Kingdom: Wei, Health: 4, Skills: []*Skill{Raid}})

	Raid = newSkill(Skill{Name: "raid", onDraw: func(o owner, count *int) {
		if m, yes := o.offer(nobody, cost{}, raidAim); yes {
			*count = 0
			for target := range o.inOrder(m.targets.set()) {
				o.take(o.seat, target, o.blind(target), false)
			}
		}
	}})

	raidAim = aim{
		most: func(*game, move) int { return 2 },
		bar: func(g *game, m move, target engine.Seat) rule {
			return anotherPlayer(g, m, target).or(unless(!g.players[target].hand.Empty(), ruleEmptyHanded))
		},
	}
)

// Xu Chu and his skill.
var (
	XuChu = newCharacter(Character{Name: "xu-chu", Kingdom: Wei, Health: 4, Skills: []*Skill{BareChest}})

	BareChest = newSkill(Skill{
		Name: "bare-chest", Optional: true,
		onDraw: func(o owner, count *int) {
			if o.may(nobody) {
				*count--
				o.countUse()
			}
		},
		onDealing: func(o owner, d *damage) {
			if o.uses() > 0 && d.user == o.seat && (d.kind == Attack || d.kind == Duel) {
				d.amount++
			}
		},
	})
)

// Guo Jia and his skills.
var (
	GuoJia = newCharacter(Character{Name: "guo-jia", Kingdom: Wei, Health: 3, Skills: []*Skill{HeavensEnvy, Legacy}})

	HeavensEnvy = newSkill(Skill{Name: "heavens-envy", Optional: true, harmless: true, onVerdict: func(o owner, j *Judgement) {
		if o.may(nobody) {
			o.gain(o.seat, j.Card.set())
		}
	}})

	Legacy = newSkill(Skill{Name: "legacy", Optional: true, harmless: true, onDamaged: func(o owner, d *damage) {
		for range d.amount {
			if o.may(nobody) {
				bequeath(o, o.draw(o.seat, 2))
			}
		}
	}})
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

	FatalBeauty = newSkill(Skill{Name: "fatal-beauty", converts: []conversion{{Dodge, handCards(1, 1).that(Card.black)}}})

	RiverGoddess = newSkill(Skill{
		Name: "river-goddess", Optional: true, harmless: true, lucky: Card.black,
		onStart: func(o owner) {
			for again := true; again; {
				again = o.may(nobody) && o.test()
			}
		},
		onVerdict: func(o owner, j *Judgement) {
			if j.Skill == o.skill && j.Card.black() {
				o.gain(o.seat, j.Card.set())
			}
		},
	})
)
