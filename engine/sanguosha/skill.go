package sanguosha

import (
	"iter"
	"slices"

	"nightfall/engine"
)

// Skill is something that a character, a piece of equipment or a mode lets a player do.
// Skills are compared by pointer, and are read-only.
type Skill struct {
	Name string // its key, which is also its option id
	// Ruler skills work only for the Ruler of identity mode, and Locked ones always apply.
	Ruler, Locked bool
	// Optional skills are a plain yes or no, so a player can set them to "always".
	Optional bool

	id     engine.ID
	option engine.Option
	// harmless makes yes the answer when time runs out.
	harmless bool
	// lucky says which cards make the skill's judgement go its owner's way.
	lucky func(Card) bool

	// Moves that the skill offers. Bar gives the rule that forbids them now, if there is one.
	bar      func(owner) rule
	active   *active
	converts []conversion
	supplies Kind
	supply   func(owner, move) (onTable Cards, supplied bool)

	// Moments of the owner's own turn.
	onLull    func(owner, lull)
	onStart   func(owner)
	onDraw    func(o owner, count *int)
	onDiscard func(owner) (skip bool)
	onEnd     func(owner)

	// Moments of any turn.
	onLoss      func(owner, loss)       // cards have left the owner's hand or equipment
	onUse       func(owner, Kind)       // the owner has used a card, which has not yet taken effect
	onTargeted  func(owner, *strike)    // the owner is the target of an Attack
	onAim       func(owner, *strike)    // the target of the owner's Attack is final
	onDodged    func(owner, *strike)    // the owner's Attack was dodged
	onDealing   func(owner, *damage)    // the owner is about to deal damage
	onDamaged   func(owner, *damage)    // the owner took damage, and lives
	onRescue    func(owner, *recovery)  // the owner is dying, and a Peach is about to heal them
	onJudgement func(owner, *Judgement) // anybody's judgement card is turned
	onVerdict   func(owner, *Judgement) // the owner's own judgement is final

	// Queries. They change nothing, and depend only on what is public.
	closer, farther int                    // change the distance from and to the owner
	anyAttacks      bool                   // lifts the Attack limit
	farTricks       bool                   // the owner's tricks ignore distance
	extraInDuel     int                    // more Attacks that the owner's opponent plays each time
	extraTargets    func(owner, move) int  // of the owner's Attack
	shields         func(owner, move) rule // keeps the owner from being chosen as a target
	blocks          func(move) bool        // makes an Attack on the owner do nothing
}

// active is a move that a skill lets its owner start in the Action phase.
type active struct {
	once   bool
	cost   cost
	aims   []aim
	effect func(owner, move)
}

// conversion lets the cards of a cost be used or played as another kind.
type conversion struct {
	as   Kind
	cost cost
}

// skills holds every declared skill, and gear what each piece of equipment does.
var (
	skills = map[string]*Skill{}
	gear   [kindCount]*Skill
)

func newSkill(s Skill) *Skill {
	s.id = engine.ID("sanguosha.skill." + s.Name)
	return register(&s, hint(s.id, engine.ID("sanguosha.skill-help."+s.Name)))
}

// newGear declares what a kind of equipment does. The skill goes by the card's name.
func newGear(kind Kind, s Skill) {
	s.Name, s.id = kind.Name(), kind.ID()
	gear[kind] = register(&s, kind.Hint())
}

func register(s *Skill, help engine.Msg) *Skill {
	s.option = engine.Option{ID: engine.OptionID(s.Name), Label: s.id.With(), Hint: &help}
	skills[s.Name] = s
	return s
}

// SkillNamed returns the skill with that name or option id, or nil.
func SkillNamed(name string) *Skill { return skills[name] }

// SkillIn reads the argument "skill" of an event or a prompt. It returns nil when there is none.
func SkillIn(m engine.Msg) *Skill { return SkillNamed(m.Term("skill").Name()) }

// ID returns the message that names the skill.
func (s *Skill) ID() engine.ID { return s.id }

// Hint gives the skill's name and says what it does.
func (s *Skill) Hint() engine.Msg { return *s.option.Hint }

// Converts reports whether the skill lets a card be, or be part of, a card of another kind.
// Whether the card may be an equipped one is the skill's own matter.
func (s *Skill) Converts(c Card, as Kind) bool {
	return slices.ContainsFunc(s.converts, func(way conversion) bool {
		return way.as == as && (way.cost.fits == nil || way.cost.fits(c))
	})
}

func (s *Skill) arg() engine.Arg {
	if s == nil {
		return engine.Term("skill", "")
	}
	return engine.Term("skill", s.id)
}

// owner is what a hook gets: the game, the skill, and the seat that has it.
type owner struct {
	*game
	skill *Skill
	seat  engine.Seat
}

// owners yields a seat's skills for as long as it lives: its character's, and then its equipment's.
func (g *game) owners(seat engine.Seat) iter.Seq[owner] { return g.ownersWithout(seat, Cards{}) }

// ownersWithout leaves out the equipment that is about to be spent, or is being ignored.
func (g *game) ownersWithout(seat engine.Seat, spent Cards) iter.Seq[owner] {
	return func(yield func(owner) bool) {
		p := &g.players[seat]
		for i := range len(p.Skills) + int(slots) {
			if s := p.skillAt(i, spent); s != nil && (!g.living.Has(seat) || !yield(owner{g, s, seat})) {
				return
			}
		}
	}
}

func (o owner) self() *player { return &o.players[o.seat] }

// uses counts what the owner has done with the skill in this turn, if it is the owner's turn.
func (o owner) uses() (n int) {
	for _, s := range o.turn.used {
		if s == o.skill && o.seat == o.turn.seat {
			n++
		}
	}
	return n
}

func (o owner) countUse() { o.turn.used = append(o.turn.used, o.skill) }

// announce tells the table that the skill is at work, perhaps on a target.
func (o owner) announce(target engine.Seat) {
	o.announceMove(move{user: o.seat, skill: o.skill, targets: lineOf(target)})
}

func (g *game) announceMove(m move) {
	g.tell(EventSkill, who(m.user), m.skill.arg(), engine.Group("targets", m.targets.set()), engine.Who("victim", m.victim))
}

// may asks the owner whether to use an optional skill, and announces it if so.
// Whether a hook calls it must follow from public facts alone.
func (o owner) may(target engine.Seat) bool {
	if o.self().always(o.skill) {
		o.announce(target)
		return true
	}
	_, yes := o.offer(target, cost{})
	return yes
}

// offer asks the owner whether to use the skill, and then for its cost and its targets.
// It announces the skill, but does not spend the cards.
func (o owner) offer(target engine.Seat, c cost, aims ...aim) (move, bool) {
	text := PromptSkill.With(o.skill.arg(), engine.Who("target", target))
	m, yes := o.propose(text, move{user: o.seat, skill: o.skill, aims: aims}, c)
	if yes && len(aims) == 0 {
		o.announce(target)
	} else if yes {
		o.announceMove(m)
	}
	return m, yes
}

// exact asks a victim of the skill to discard some hand cards, and reports whether they did.
func (o owner) exact(victim engine.Seat, prompt engine.ID, count int) bool {
	m, paid := o.propose(prompt.With(o.skill.arg(), engine.Who("source", o.seat)), move{user: victim, skill: o.skill}, handCards(count, count))
	if paid {
		o.discard(victim, m.cards)
	}
	return paid
}

// test makes the skill's judgement, and reports whether it went the owner's way.
func (o owner) test() bool { return o.judge(Judgement{Seat: o.seat, Skill: o.skill}) }
