package bot

import (
	"math"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// memory is what a bot keeps from the events, besides the view and the belief.
type memory struct {
	crown     engine.Seat
	dealt     [roles]int
	standing  [roles]int // how many of each role have never died
	lastDeath int        // its round
	// lacks counts the cards of a hand that are known not to answer a demand for an Attack or a Dodge.
	lacks bySeat[[sgs.Dodge + 1]int]
	// words is what each seat has said, and unsaid the same before its latest line.
	words, unsaid bySeat[word]
	// In this turn.
	given  int         // cards that the current player has given away
	idle   bool        // Acedia has taken the Action phase
	donned sgs.Cards   // equipment that took the place of other equipment
	roused engine.Seat // whom the Ruler last asked for an Attack on
	bout   bout
	heroes sgs.Card     // the judgement card of Twin Heroes
	shown  sgs.Cards    // to Arson
	nursed engine.Seats // whom the bot has cured

	last         invocation
	unanswered   int         // the Ruler's calls since one was last answered
	lies, truths bySeat[int] // the face-down cards that each seat has been seen to name
}

// invocation is the skill that was last announced.
type invocation struct {
	skill        *sgs.Skill
	user, target engine.Seat
}

const (
	// keenness is how surely players act on their regard, and blunders how often they act against it all the same.
	keenness = 2.5
	blunders = 0.04
	// sparing is how much less often a Rebel than anybody else passes over the Ruler when he is in range.
	sparing = 0.6
)

// readings says what each event tells, while the view still shows the position before it. Seat is its subject.
var readings = map[engine.ID]func(b *bot, seat engine.Seat, m engine.Msg){
	sgs.EventShown: (*bot).readCrown,
	sgs.EventJudged: func(b *bot, _ engine.Seat, m engine.Msg) {
		b.memory.idle = b.memory.idle || m.Term("cause") == sgs.Acedia.ID() && !m.Flag("lucky")
		if m.Term("cause") == twinHeroes.ID() {
			b.memory.heroes = sgs.CardsIn(m).First()
		}
	},
	sgs.EventStatement: (*bot).readStatement,
	engine.EventHeard:  (*bot).readHeard,
	engine.EventUnsaid: (*bot).readUnsaid,
	sgs.EventDied:      (*bot).readDeath,
	sgs.EventUsed:      (*bot).readUse,
	sgs.EventSkill:     (*bot).readSkill,
	sgs.EventNegate:    (*bot).readNegate,
	sgs.EventReplaced:  (*bot).readReplacement,
	sgs.EventDamaged:   (*bot).readDamage,
	sgs.EventDiscarded: (*bot).readDiscard,
	sgs.EventFought:    (*bot).readFight,
	sgs.EventExposed:   (*bot).readExposure,
	sgs.EventMoved:     (*bot).readTransfer,
	sgs.EventDrew:      (*bot).readBraveSoul,
	sgs.EventShowed:    func(b *bot, _ engine.Seat, m engine.Msg) { b.memory.shown = b.memory.shown.Plus(sgs.CardsIn(m)) },
	sgs.EventTook:      func(b *bot, seat engine.Seat, m engine.Msg) { b.readPick(seat, m.Seat("from"), m) },
	sgs.EventAnswered: func(b *bot, seat engine.Seat, m engine.Msg) {
		if lord := m.Seat("for"); lord != engine.NoSeat {
			b.deed(seat, lord, 1)
			b.memory.unanswered = 0
		}
	},
	"sanguosha.event.no-help": func(b *bot, _ engine.Seat, _ engine.Msg) { b.memory.unanswered++ },
	sgs.EventOffered:          func(b *bot, seat engine.Seat, m engine.Msg) { b.deed(seat, m.Seat("to"), 1) },
	sgs.EventGave: func(b *bot, seat engine.Seat, m engine.Msg) {
		b.deed(seat, m.Seat("to"), 0.7-when(b.memory.last.skill == charity && b.view.Phase() == sgs.PhaseDraw, 0.3))
		if seat == b.view.Turn() {
			b.memory.given += m.Num("count")
		}
	},
	"sanguosha.event.equipped": func(b *bot, _ engine.Seat, m engine.Msg) {
		if len(m.List("old")) > 0 {
			b.memory.donned = b.memory.donned.Plus(sgs.CardsIn(m))
		}
	},
	sgs.EventTurn: func(b *bot, seat engine.Seat, _ engine.Msg) {
		b.memory.given, b.memory.idle, b.memory.roused, b.memory.donned = 0, false, engine.NoSeat, sgs.Cards{}
		b.memory.bout, b.memory.heroes, b.memory.shown, b.memory.nursed = unfought, sgs.NoCard, sgs.Cards{}, 0
		clear(b.memory.lacks[seat][:])
	},
}

// deed weighs that one seat chose to help another, or with a negative favour to harm it.
// A role explains the deed as far as a player of that role, knowing only what is public, would have wanted it.
func (b *bot) deed(doer, target engine.Seat, favour float64) {
	if favour == 0 || target == engine.NoSeat || target == doer || !b.inDoubt(doer) {
		return
	}
	var likelihood byRole
	for r, odds := range b.belief.seenBy(doer, target) {
		wish := favour * b.stance(role(r), b.headTilt()).dot(odds)
		likelihood[r] = blunders + 1/(1+math.Exp(-keenness*b.heed*wish))
	}
	b.belief.weigh(doer, likelihood)
}

// inDoubt reports whether the table does not know a seat's role.
func (b *bot) inDoubt(seat engine.Seat) bool {
	return len(b.belief.worlds) > 1 && seat != b.memory.crown && !b.player(seat).Reborn
}

func (b *bot) readCrown(seat engine.Seat, _ engine.Msg) {
	if b.view.Mode() == sgs.ModeTeams || b.memory.crown != engine.NoSeat {
		return
	}
	b.memory.crown = seat
	b.belief.deal(b.view.Deal(), b.view.Seats(), seat)
	for _, share := range b.view.Deal() {
		b.memory.standing[roleNamed[share.Role]] = share.Count
	}
	b.memory.dealt = b.memory.standing
}

func (b *bot) readDeath(seat engine.Seat, m engine.Msg) {
	if !b.player(seat).Reborn {
		shown := roleNamed[engine.Role(m.Term("role").Name())]
		b.belief.reveal(seat, shown)
		b.memory.standing[shown]--
		b.memory.lastDeath = b.view.Round()
	}
}

func (b *bot) readUse(user engine.Seat, m engine.Msg) {
	kind, targets := sgs.KindIn(m), m.Seats("targets")
	weight := 1.0
	outer, nested := b.view.Resolving()
	switch {
	case sgs.SkillIn(m) == sgs.SowDiscord: // the user had no say
		return
	case m.Flag("all"): // it says little, and only about the Ruler when he is weak
		targets &= engine.SeatsOf(b.memory.crown)
		if b.player(b.memory.crown).Health > 2 {
			return
		}
		weight /= 3
	case kind == sgs.Attack && (nested && outer.Kind == sgs.BorrowedSword || !nested && user != b.view.Turn()): // under duress
		weight /= 3
	case kind == sgs.Attack && !nested && !targets.Has(b.memory.crown):
		b.readSparing(user)
	}
	for target := range targets.All() {
		if !b.ambiguous(kind, target) {
			b.deed(user, target, weight*b.favourOf(kind, target))
		}
	}
	b.deed(user, m.Seat("victim"), cardLore[kind].favour)
}

// ambiguous reports whether a trick may be meant to free its target of a delayed one. The card picked will tell.
func (b *bot) ambiguous(kind sgs.Kind, target engine.Seat) bool {
	return cardLore[kind].picks && len(b.player(target).Pending) > 0
}

func (b *bot) readPick(picker, owner engine.Seat, m engine.Msg) {
	if r, _ := b.view.Resolving(); r.User != picker || !b.ambiguous(r.Kind, owner) {
		return
	}
	favour := -1.0
	for _, d := range b.player(owner).Pending {
		if sgs.CardsIn(m).Has(d.Card) {
			favour = -cardLore[d.Kind].favour
		}
	}
	b.deed(picker, owner, favour)
}

// readSparing weighs that a seat had an Attack for the Ruler and put it elsewhere.
func (b *bot) readSparing(seat engine.Seat) {
	if b.remembers && b.inDoubt(seat) && b.view.InRange(seat, b.memory.crown) {
		b.belief.weigh(seat, byRole{ruler: 1, loyalist: 1, rebel: sparing, defector: 1})
	}
}

func (b *bot) readDiscard(seat engine.Seat, m engine.Msg) {
	if by := m.Seat("by"); by != engine.NoSeat {
		b.readPick(by, seat, m)
	} else if b.view.Phase() == sgs.PhaseDiscard && b.view.Attacks() == 0 && !b.memory.idle && !sgs.CardsIn(m).Within(sgs.Attack.WithVariants()).Empty() {
		b.readSparing(seat)
	}
}

func (b *bot) readSkill(user engine.Seat, m engine.Msg) {
	skill, targets := sgs.SkillIn(m), m.Seats("targets")
	if skill == sgs.Rouse {
		b.memory.roused = targets.First()
	}
	if skill != farming && skill != acclaim { // these break in on another skill's work
		b.memory.last = invocation{skill, user, targets.First()}
	}
	if read := loreOf(skill).read; read != nil {
		read(b, user, targets)
		return
	}
	favour := loreOf(skill).favour
	if user == b.me && skill == sgs.GreenSatchel {
		b.memory.nursed |= targets
	}
	if victim := m.Seat("victim"); victim != engine.NoSeat {
		b.deed(user, victim, favour)
		favour /= 3
	}
	for target := range targets.All() {
		b.deed(user, target, favour)
	}
}

func (b *bot) readNegate(seat engine.Seat, m engine.Msg) {
	kind, target := sgs.KindIn(m), m.Seat("target")
	favour := b.favourOf(kind, target)
	if m.Flag("cancelled") {
		favour = -favour
	}
	if !b.ambiguous(kind, target) {
		b.deed(seat, target, favour)
	}
}

func (b *bot) readReplacement(seat engine.Seat, m engine.Msg) {
	j, _ := b.view.Judging()
	b.deed(seat, j.Seat, when(j.Lucky(sgs.CardsIn(m).First()), 1)-when(j.Lucky(j.Card), 1))
}

// readDamage notes that the victim had no answer.
func (b *bot) readDamage(seat engine.Seat, m engine.Msg) {
	if answer := cardLore[sgs.KindNamed(m.Term("cause").Name())].answer; answer != sgs.NoKind && !m.Flag("spread") && !m.Flag("transferred") {
		b.memory.lacks[seat][answer] = b.player(seat).HandCount
	}
}
