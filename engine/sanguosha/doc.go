// Package sanguosha is the classic standard edition of Sanguosha, with its Reincarnation and 3v3 modes.
//
// The core (turn, move, use, demand, damage, judge, zones) reads like the rulebook and names no character,
// weapon or mode: a [Skill] hooks into its moments and queries, and a mode plugs in round it.
// Screens and bots need only [View], the Event and Prompt ids, and the data on [Card], [Kind],
// [Character] and [Skill]. The package knows no clock, terminal or language.
package sanguosha
