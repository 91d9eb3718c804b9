package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// Apply folds in the viewer's next event. It ignores one that it does not know.
func (v *View) Apply(m engine.Msg) {
	if fold := folds[m.ID]; fold != nil {
		v.dealings.note(v, m)
		fold(v, v.Player(m.Seat("seat")), m)
		v.players[engine.NoSeat] = Player{}
	}
}

// folds says what each event changes. P is the event's subject.
var folds = map[engine.ID]func(v *View, p *Player, m engine.Msg){
	eventBegin:    (*View).begin,
	EventRole:     learnRole,
	EventShown:    learnRole,
	EventUnveiled: func(v *View, p *Player, m engine.Msg) { learnRole(v, p, m); p.Hand = CardsIn(m) },
	eventCharacter: func(v *View, p *Player, m engine.Msg) {
		v.embody(p, m)
		p.MaxHealth = p.Health
	},
	EventPool: func(v *View, _ *Player, m engine.Msg) { v.draft.Pool = charactersIn(m) },
	eventDrafted: func(v *View, _ *Player, m engine.Msg) {
		picks := &v.draft.Good
		if sideIn(m) == SideBad {
			picks = &v.draft.Bad
		}
		*picks = append(*picks, charactersIn(m)...)
	},
	eventFirstTeam: func(v *View, _ *Player, m engine.Msg) { v.first = sideIn(m) },

	EventRound: func(v *View, _ *Player, m engine.Msg) {
		v.round = m.Num("round")
		for seat := range v.players {
			v.players[seat].Acted = false
		}
	},
	EventTurn: func(v *View, p *Player, m engine.Msg) {
		v.turn, v.phase, v.attacks, v.drunk, v.invoked = p.Seat, "", 0, false, v.invoked[:0]
		p.Acted = p.Acted || !m.Flag("extra")
	},
	eventPhase: func(v *View, _ *Player, m engine.Msg) { v.phase = Phase(m.Term("phase")) },

	EventUsed: (*View).used,
	eventDelayed: func(v *View, p *Player, m engine.Msg) {
		v.stack = append(v.stack, Resolution{Kind: KindIn(m), Cards: v.lay(p, m), Targets: engine.SeatsOf(p.Seat), Target: p.Seat})
	},
	eventEffect: func(v *View, p *Player, _ engine.Msg) {
		r := v.innermost()
		r.Target, r.Negates = p.Seat, 0
	},
	eventResolved: func(v *View, _ *Player, m engine.Msg) {
		v.stack = v.stack[:max(len(v.stack)-1, 0)]
		v.sweep(CardsIn(m))
	},
	EventAnswered: func(v *View, p *Player, m engine.Msg) { v.lay(p, m) },
	EventNegate: func(v *View, p *Player, m engine.Msg) {
		v.lay(p, m)
		v.innermost().Negates++
		v.story.deeds[p.Seat].negates++
	},
	EventSkill: func(v *View, p *Player, m engine.Msg) {
		if p.Seat == v.turn {
			v.invoked = append(v.invoked, SkillIn(m))
		}
		switch r := v.innermost(); SkillIn(m) {
		case VermilionFan.Skill():
			r.Nature = Fire
		case Displace:
			r.Targets, r.Target = r.Targets.Without(p.Seat)|m.Seats("targets"), m.Seats("targets").First()
		}
	},
	eventFlipped: func(v *View, p *Player, m engine.Msg) {
		name := m.Term("cause").Name()
		if v.judgement = (Judgement{Seat: p.Seat, Skill: SkillNamed(name), Card: v.turnOver(m).First(), spadesAreHearts: p.spadesAreHearts()}); v.judgement.Skill == nil {
			v.judgement.Trick = KindNamed(name)
		}
	},
	EventReplaced: func(v *View, p *Player, m engine.Msg) {
		if old := v.judgement.Card.set(); m.Flag("kept") {
			v.table = v.table.Minus(old)
			p.receive(old, 1)
		} else {
			v.sweep(old)
		}
		v.judgement.Card = v.lay(p, m).First()
	},
	EventJudged: func(v *View, _ *Player, _ engine.Msg) { v.judgement = Judgement{} },
	EventGazing: learnTop,
	EventGazed:  learnTop,

	EventDrew: func(v *View, p *Player, m engine.Msg) {
		v.lift(m.Num("count"))
		p.receive(CardsIn(m), m.Num("count"))
	},
	eventEquipped: func(v *View, p *Player, m engine.Msg) {
		card := CardsIn(m).First()
		if class := card.Kind().Class(); class.Equipment() {
			p.lose(card.set(), 1)
			v.sweep(p.Equipment[class].set())
			p.Equipment[class] = card
		}
	},
	eventPlaced: func(v *View, p *Player, m engine.Msg) {
		card := CardsIn(m).First()
		v.table, p.Pending = v.table.Without(card), append(p.Pending, Delayed{card, KindIn(m)})
	},
	EventDiscarded: func(v *View, p *Player, m engine.Msg) { v.sweep(v.lay(p, m)) },
	EventTook:      func(v *View, p *Player, m engine.Msg) { handOver(v.Player(m.Seat("from")), p, m) },
	EventGave:      func(v *View, p *Player, m engine.Msg) { handOver(p, v.Player(m.Seat("to")), m) },
	eventGained: func(v *View, p *Player, m engine.Msg) {
		cards := CardsIn(m)
		v.table, v.crop = v.table.Minus(cards), v.crop.Minus(cards)
		p.receive(cards, cards.Len())
	},
	eventRevealed:   func(v *View, _ *Player, m engine.Msg) { v.crop = v.turnOver(m) },
	eventCleared:    func(v *View, _ *Player, m engine.Msg) { v.sweep(CardsIn(m)) },
	eventReshuffled: func(v *View, _ *Player, m engine.Msg) { v.deck, v.discards = v.deck+m.Num("count"), nil },
	eventPutBack: func(v *View, p *Player, m engine.Msg) {
		v.deck, p.Hand, p.HandCount = v.deck+m.Num("count"), Cards{}, 0
	},
	EventOffered: func(v *View, p *Player, m engine.Msg) {
		dead := v.Player(m.Seat("to"))
		p.lose(CardsIn(m), 1)
		dead.Offerings, dead.OfferingCount = dead.Offerings.Plus(CardsIn(m)), m.Num("total")
	},

	EventDamaged: func(v *View, p *Player, m engine.Msg) {
		p.Health, v.story.lastCause = m.Num("health"), m.Term("cause")
		v.story.deeds[v.Player(m.Seat("source")).Seat].damage += m.Num("amount")
	},
	eventLostHealth: func(v *View, p *Player, m engine.Msg) { p.Health, v.story.lastCause = m.Num("health"), "" },
	eventRecovered:  (*View).recovered,
	eventDying:      func(v *View, p *Player, _ engine.Msg) { v.dying = append(v.dying, p.Seat) },
	EventDied: func(v *View, p *Player, m engine.Msg) {
		learnRole(v, p, m)
		p.Alive, v.living = false, v.living.Without(p.Seat)
		p.clearMarks()
		v.endDying(p.Seat)
		v.story.died(v, p, m.Seat("killer"))
	},
	eventBuried: func(v *View, p *Player, m engine.Msg) {
		p.shed(CardsIn(m))
		p.Hand, p.HandCount, p.Offerings, p.OfferingCount = Cards{}, 0, Cards{}, 0
		v.sweep(CardsIn(m))
	},
	EventReborn: func(v *View, p *Player, m engine.Msg) {
		v.embody(p, m)
		p.receive(p.Offerings, p.OfferingCount)
		p.Offerings, p.OfferingCount, p.Alive, p.Reborn, v.living = Cards{}, 0, true, true, v.living.With(p.Seat)
		v.story.add(v, "sanguosha.story.reborn", m.Args...)
	},
	eventLeft: func(v *View, p *Player, m engine.Msg) {
		p.Gone = true
		v.story.add(v, "sanguosha.story.left", m.Args...)
	},
	eventScored: func(v *View, _ *Player, m engine.Msg) { v.story.scores = append(v.story.scores, m) },
	EventEnded:  (*View).ended,

	EventAlways:    (*View).private,
	EventOwnTricks: (*View).private,
	EventStops:     (*View).private,
	EventMarked:    (*View).private, EventGuessed: (*View).private,
}

func learnRole(_ *View, p *Player, m engine.Msg) { p.Role, p.Side = roleIn(m), sideIn(m) }

func learnTop(v *View, _ *Player, m engine.Msg) { v.top = cardList(m, "top") }

func (v *View) begin(_ *Player, m engine.Msg) {
	v.mode, v.seats, v.deck = Mode(m.Term("mode").Name()), min(m.Num("seats"), mostSeats), m.Num("deck")
	v.cards, _ = parseNumbers(m.Text("numbers"))
	if v.cards.Empty() {
		v.cards = cardsNumbered(1, DeckSize)
		if v.mode == ModeTeams {
			v.cards = v.cards.Minus(teams{}.leftOut())
		}
	}
	for _, share := range m.List("deal") {
		v.deal = append(v.deal, engine.Share{Role: roleIn(share), Count: share.Num("count")})
	}
	v.living = v.Seats()
	for seat := range v.living.All() {
		v.players[seat].Seat, v.players[seat].Alive = seat, true
	}
}

func (v *View) embody(p *Player, m engine.Msg) {
	p.Character, p.Health = characterIn(m), m.Num("health")
	if p.Character != nil {
		p.Skills, p.MaxHealth = p.Character.working(m.Flag("reigns")), p.Character.Health
	}
	p.Skills = append(p.Skills, v.granted()...)
}

func (v *View) granted() []*Skill {
	if v.mode == ModeReincarnation {
		return reincarnation{}.granted()
	}
	return nil
}

func (v *View) used(p *Player, m engine.Msg) {
	r := Resolution{Kind: KindIn(m), Cards: v.lay(p, m), Skill: SkillIn(m), User: p.Seat, Targets: m.Seats("targets"), Victim: m.Seat("victim")}
	r.Nature, r.Wine = NatureIn(m), m.Flag("wine")
	if r.Wine {
		v.drunk = false
	}
	if r.Targets == 0 {
		r.Targets = engine.SeatsOf(p.Seat)
	}
	if r.Targets.Len() == 1 {
		r.Target = r.Targets.First()
	}
	if r.Kind == Attack && len(v.stack) == 0 && p.Seat == v.turn && v.phase == PhaseAction {
		v.attacks++
	}
	v.stack = append(v.stack, r)
}

func (v *View) innermost() *Resolution {
	if len(v.stack) == 0 {
		return &Resolution{}
	}
	return &v.stack[len(v.stack)-1]
}

func (v *View) recovered(p *Player, m engine.Msg) {
	p.Health = m.Num("health")
	if p.Health <= 0 || !slices.Contains(v.dying, p.Seat) {
		return
	}
	v.endDying(p.Seat)
	if saviour := v.Player(m.Seat("source")).Seat; saviour != p.Seat {
		v.story.deeds[saviour].rescues++
		v.story.add(v, "sanguosha.story.saved", who(p.Seat), engine.Who("source", saviour))
	}
}

func (v *View) endDying(seat engine.Seat) {
	v.dying = slices.DeleteFunc(v.dying, func(dying engine.Seat) bool { return dying == seat })
}

func (v *View) ended(_ *Player, m engine.Msg) {
	v.outcome = &Outcome{Side: sideIn(m), Winners: m.Seats("winners"), Reason: m.Term("reason")}
	v.stack, v.judgement, v.dying, v.story.ending = nil, Judgement{}, nil, m
	for i, name := range m.List("roles") {
		p := v.Player(engine.Seat(i + 1))
		p.Role = engine.Role(name.ID.Name())
		p.Side = v.mode.SideOf(p.Role)
	}
}

// private folds the viewer's own settings and notes. A view that sees everything also hears those of others.
func (v *View) private(p *Player, m engine.Msg) {
	if p.Seat != v.Self() {
		return
	}
	switch target := v.Player(m.Seat("target")); m.ID {
	case EventAlways:
		v.automatic = slices.DeleteFunc(v.automatic, func(s *Skill) bool { return s == SkillIn(m) })
		if m.Flag("on") {
			v.automatic = append(v.automatic, SkillIn(m))
		}
	case EventOwnTricks:
		v.ownTricks = m.Flag("on")
	case EventStops:
		v.stops = m.Flag("on")
	case EventMarked:
		target.Mark = roleIn(m)
	case EventGuessed:
		target.Guess = roleIn(m)
	}
}

func (v *View) lift(n int) { v.deck, v.top = v.deck-n, v.top[min(n, len(v.top)):] }

func (v *View) turnOver(m engine.Msg) Cards {
	cards := CardsIn(m)
	v.lift(cards.Len())
	v.table = v.table.Plus(cards)
	return cards
}

// lay moves an event's cards from a player to the table, unless a helper has already put them there.
func (v *View) lay(p *Player, m engine.Msg) Cards {
	cards := CardsIn(m)
	own := cards.Minus(v.table)
	p.lose(own, own.Len())
	v.table = v.table.Plus(cards)
	return cards
}

func (v *View) sweep(cards Cards) {
	v.table, v.crop = v.table.Minus(cards), v.crop.Minus(cards)
	v.discards = slices.AppendSeq(v.discards, cards.All())
}

func handOver(from, to *Player, m engine.Msg) {
	cards := CardsIn(m)
	from.lose(cards, m.Num("count"))
	to.receive(cards, m.Num("count"))
}

func (p *Player) receive(seen Cards, count int) {
	p.Hand, p.HandCount = p.Hand.Plus(seen), p.HandCount+count
}

// lose takes cards from a player. When one leaves unseen, nothing more is sure about the hand.
func (p *Player) lose(seen Cards, count int) {
	p.HandCount -= count - seen.Within(p.Worn().Plus(p.pendingCards()).Plus(p.Pile)).Len()
	p.shed(seen)
	p.Hand = p.Hand.Minus(seen)
	if seen.Len() < count {
		p.Hand = Cards{}
	}
}
