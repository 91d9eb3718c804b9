package sanguosha

import (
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
