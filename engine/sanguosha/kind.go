package sanguosha

import "nightfall/engine"

// Kind is what a card is, apart from its suit and rank. A new kind goes last.
type Kind uint8

// The kinds of card.
const (
	NoKind Kind = iota
	Attack
	Dodge
	Peach
	DrawTwo
	Dismantle
	Steal
	Duel
	BorrowedSword
	Barbarians
	RainingArrows
	PeachGarden
	Harvest
	Negate
	Acedia
	Lightning
	Crossbow
	TwinSwords
	BlueSteelSword
	IceSword
	GreenDragonBlade
	SerpentSpear
	StoneAxe
	SkyHalberd
	KirinBow
	EightTrigrams
	RenwangShield
	ShadowRunner
	HexMark
	YellowHoof
	RedHare
	Ferghana
	VioletStallion
	FireAttack
	ThunderAttack
	Wine
	Arson
	IronChain
	SupplyShortage
	AncientBlade
	VermilionFan
	VineArmour
	SilverLion
	ChestnutSteed
	kindCount
)

// Class is a family of kinds. Each class of equipment is also a slot, and indexes [Figure.Equipment].
type Class uint8

// The classes.
const (
	Weapon Class = iota
	Armour
	PlusHorse  // others are one farther from its owner
	MinusHorse // its owner is one closer to others
	Basic
	InstantTrick
	DelayedTrick

	slots = Basic
)

var classNames = [...]string{"weapon", "armour", "plus-horse", "minus-horse", "basic", "instant-trick", "delayed-trick"}

// ID returns the message that names the class.
func (c Class) ID() engine.ID { return engine.ID("sanguosha.class." + classNames[c]) }

// Equipment reports whether cards of the class are worn.
func (c Class) Equipment() bool { return c < slots }

// kinds describes each kind. Reach is a weapon's range.
var kinds = [kindCount]struct {
	name  string
	class Class
	reach int
}{
	NoKind: {class: Basic},
	Attack: {"attack", Basic, 0},
	Dodge:  {"dodge", Basic, 0},
	Peach:  {"peach", Basic, 0},

	DrawTwo:       {"draw-two", InstantTrick, 0},
	Dismantle:     {"dismantle", InstantTrick, 0},
	Steal:         {"steal", InstantTrick, 0},
	Duel:          {"duel", InstantTrick, 0},
	BorrowedSword: {"borrowed-sword", InstantTrick, 0},
	Barbarians:    {"barbarians", InstantTrick, 0},
	RainingArrows: {"raining-arrows", InstantTrick, 0},
	PeachGarden:   {"peach-garden", InstantTrick, 0},
	Harvest:       {"harvest", InstantTrick, 0},
	Negate:        {"negate", InstantTrick, 0},
	Acedia:        {"acedia", DelayedTrick, 0},
	Lightning:     {"lightning", DelayedTrick, 0},

	Crossbow:         {"crossbow", Weapon, 1},
	TwinSwords:       {"twin-swords", Weapon, 2},
	BlueSteelSword:   {"blue-steel-sword", Weapon, 2},
	IceSword:         {"ice-sword", Weapon, 2},
	GreenDragonBlade: {"green-dragon-blade", Weapon, 3},
	SerpentSpear:     {"serpent-spear", Weapon, 3},
	StoneAxe:         {"stone-axe", Weapon, 3},
	SkyHalberd:       {"sky-halberd", Weapon, 4},
	KirinBow:         {"kirin-bow", Weapon, 5},
	EightTrigrams:    {"eight-trigrams", Armour, 0},
	RenwangShield:    {"renwang-shield", Armour, 0},
	ShadowRunner:     {"shadow-runner", PlusHorse, 0},
	HexMark:          {"hex-mark", PlusHorse, 0},
	YellowHoof:       {"yellow-hoof", PlusHorse, 0},
	RedHare:          {"red-hare", MinusHorse, 0},
	Ferghana:         {"ferghana", MinusHorse, 0},
	VioletStallion:   {"violet-stallion", MinusHorse, 0},

	FireAttack:     {"fire-attack", Basic, 0},
	ThunderAttack:  {"thunder-attack", Basic, 0},
	Wine:           {"wine", Basic, 0},
	Arson:          {"arson", InstantTrick, 0},
	IronChain:      {"iron-chain", InstantTrick, 0},
	SupplyShortage: {"supply-shortage", DelayedTrick, 0},
	AncientBlade:   {"ancient-blade", Weapon, 2},
	VermilionFan:   {"vermilion-fan", Weapon, 4},
	VineArmour:     {"vine-armour", Armour, 0},
	SilverLion:     {"silver-lion", Armour, 0},
	ChestnutSteed:  {"chestnut-steed", PlusHorse, 0},
}

// attackNatures lists the kinds that are Attacks of an element.
var attackNatures = [kindCount]Nature{FireAttack: Fire, ThunderAttack: Thunder}

var kindIDs, kindHints, kindsByName = func() (ids [kindCount]engine.ID, hints [kindCount]engine.Msg, byName map[string]Kind) {
	byName = map[string]Kind{}
	for _, k := range Kinds() {
		ids[k], byName[k.Name()] = engine.ID("sanguosha.card."+k.Name()), k
		hints[k] = hint(ids[k], k.helpID())
	}
	return ids, hints, byName
}()

func hint(name, help engine.ID) engine.Msg {
	return engine.M("sanguosha.label.hint", engine.Term("name", name), engine.Term("help", help))
}

// Kinds lists every kind of card.
func Kinds() []Kind {
	all := make([]Kind, 0, kindCount)
	for k := NoKind + 1; k < kindCount; k++ {
		all = append(all, k)
	}
	return all
}

// KindNamed returns the kind of that name, or NoKind.
func KindNamed(name string) Kind { return kindsByName[name] }

// KindIn reads the argument "card" of an event or a prompt.
func KindIn(m engine.Msg) Kind { return KindNamed(m.Term("card").Name()) }

// Name is the kind's key, such as "draw-two".
func (k Kind) Name() string { return kinds[k].name }

// ID returns the message that names the kind. Weapons and armour also have the form "short".
func (k Kind) ID() engine.ID { return kindIDs[k] }

// Hint gives the kind's name and says what it does.
func (k Kind) Hint() engine.Msg { return kindHints[k] }

// Class returns the family that the kind belongs to.
func (k Kind) Class() Class { return kinds[k].class }

// Range is a weapon's attack range, and 0 for any other kind.
func (k Kind) Range() int { return kinds[k].reach }

// Skill returns what a piece of equipment does for its owner, and nil for any other kind.
func (k Kind) Skill() *Skill { return gear[k] }

// Cards returns the copies of the kind, in every pack.
func (k Kind) Cards() Cards { return copiesOf[k] }

// Nature is the element of an Attack, and Plain for any other kind.
func (k Kind) Nature() Nature { return attackNatures[k] }

// Base returns what the kind counts as: Attack for an elemental one, and otherwise itself.
func (k Kind) Base() Kind {
	if k.Nature() != Plain {
		return Attack
	}
	return k
}

// WithVariants returns the cards that count as the kind. For Attack those include the elemental ones.
func (k Kind) WithVariants() Cards { return variantsOf[k] }

func (k Kind) arg() engine.Arg { return engine.Term("card", k.ID()) }

func (k Kind) helpID() engine.ID {
	name := k.Name()
	if class := k.Class(); class == PlusHorse || class == MinusHorse {
		name = classNames[class]
	}
	return engine.ID("sanguosha.card-help." + name)
}
