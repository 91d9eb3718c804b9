// Package inferno is the two-camp Killing Game (无间道).
//
// A camp is a public label and a side is true loyalty; they differ only for the two undercovers. The
// lower half of the seats is the Police camp and the upper half the Bandit camp. Screens and bots read
// a [View]. The package knows no clock, language or terminal, and nothing of its bots.
package inferno
