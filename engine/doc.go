// Package engine says what a game is: a pure function of its rules, its seed and its inputs.
//
// A game's [Flow] is straight-line code that tells events and asks questions at a [Table]. Whoever
// hosts it holds a [Game], applies each [Input], and hands every viewer only the events and prompts
// addressed to them. The package knows no clock, socket, terminal, language or database.
package engine
