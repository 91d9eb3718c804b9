// Package playthrough holds one recorded game for each rule set and revision, as text in testdata.
//
// Its test applies the recorded inputs to today's rules and compares what happens, so a change of rules shows as a
// diff. No bot runs in that test. A file of a released revision never changes: games in progress depend on it.
//
//	go test ./engine/internal/playthrough -update
//
// writes the files of each family's current revision anew, keeping their inputs if those still finish the game.
package playthrough
