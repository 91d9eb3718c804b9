package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// The numbers that options have in a menu. Hand cards count up from 1, so whatever is listed after a hand has a
// doubled digit instead, which does not move when the hand changes.
const (
	keySkills   = 11 // 11, 22 and so on, for a player's skills in order
	keyLent     = 66 // another player's skill
	keyWeapon   = 77
	keyArmour   = 88
	keyPassCard = 99

	// When one of another player's cards is picked, each place has its own number.
	keyHand    = 1
	keyWorn    = 2 // and up, by slot
	keyPending = keyWorn + int(slots)
)

var delayedTricks = slices.DeleteFunc(Kinds(), func(k Kind) bool { return k.Class() != DelayedTrick })

func keyed(option engine.Option, key int) engine.Option {
	option.Key = key
	return option
}

// option is the skill as its owner is offered it.
func (o owner) option() engine.Option {
	switch i := slices.IndexFunc(o.self().Skills, func(s *Skill) bool { return s.Name == o.skill.Name }); {
	case i >= 0:
		return keyed(o.skill.option, keySkills*(i+1))
	case o.self().Equipment[Weapon].Kind().Skill() == o.skill:
		return keyed(o.skill.option, keyWeapon)
	case o.skill.armour:
		return keyed(o.skill.option, keyArmour)
	}
	return keyed(o.skill.option, keyLent)
}

// numberedOptions gives each option the number of its place, which it then keeps when others are taken away.
func numberedOptions(options []engine.Option) []engine.Option {
	for i := range options {
		options[i].Key = i + 1
	}
	return options
}

func without(options []engine.Option, id engine.OptionID) []engine.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o engine.Option) bool { return o.ID == id })
}
