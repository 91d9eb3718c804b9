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
	// Limited skills work once a game. Awakening ones do too, by themselves, when their condition is met.
	Limited, Awakening bool

	id     engine.ID
	option engine.Option
	// harmless makes yes the answer when time runs out.
	harmless bool
	// lucky says which cards make the skill's judgement go its owner's way.
	lucky func(face) bool
	// armour makes it count as armour, which an Attack may ignore.
	armour bool
	// grants lists the skills that it gives on awakening.
	grants []*Skill

	// Moves that the skill offers. Bar gives the rule that forbids them now, if there is one.
	bar      func(owner) rule
	active   *active
	lentTo   Kingdom // the active move is not for its owner, but for the others of this kingdom, with the owner as its target
	converts []conversion
	supplies Kind
	names    bool // it supplies any basic card or instant trick that its owner names, from a hand card face down
	// supply comes by the card of a move, and leaves whatever stands for it on the table.
	supply func(owner, move) (made move, supplied bool)

	// on holds its reactions to moments of play.
	on []trigger
	// release runs when it stops working: its equipment has left a living owner, or the owner dies or loses the skill.
	release func(owner)

	// Queries. They change nothing, and depend only on what is public.
	closer, farther int                    // change the distance from and to the owner
	closerByPile    bool                   // by 1 for each card of the owner's pile
	anyAttacks      bool                   // lifts the Attack limit
	extraAttacks    int                    // raises it
	noAttacks       bool                   // forbids the owner to start an Attack
	farAttacks      bool                   // the owner's Attacks ignore distance
	farTricks       bool                   // the owner's tricks ignore distance
	stretches       Kind                   // the owner's tricks of this kind reach 1 farther
	extraInDuel     int                    // more Attacks that the owner's opponent plays each time
	spadesAreHearts bool                   // in the owner's cards and judgements
	extraTargets    func(owner, move) int  // of the owner's Attack
	shields         func(owner, move) rule // keeps the owner from being chosen as a target
	blocks          func(*game, move) bool // makes an Attack or an instant trick do nothing to the owner
	handLimit       func(table ring, f *Figure, limit int) int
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
	s.Name, s.id, s.armour = kind.Name(), kind.ID(), kind.Class() == Armour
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
		return way.as == as && (way.cost.fits == nil || way.cost.fits(faces[c]))
	})
}

func (s *Skill) arg() engine.Arg {
	if s == nil {
		return engine.Term("skill", "")
	}
	return engine.Term("skill", s.id)
}
