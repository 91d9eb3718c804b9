package engine

import "time"

// Waits says how far a table waits for the sake of hiding who holds what.
type Waits string

// The ways to wait.
const (
	WaitsBrisk  Waits = "brisk"  // only those with a choice are waited for, so timing can tell a little
	WaitsStrict Waits = "strict" // everybody is asked, for the full time, so timing tells nothing
)

// Waits reads the option "waits". The first revision has no such option, and is strict.
func (f *Form) Waits() Waits {
	if f.revision == FirstRevision {
		return WaitsStrict
	}
	area := f.area
	f.area = "engine"
	defer func() { f.area = area }()
	return Choose(f, "waits", WaitsBrisk, WaitsBrisk, WaitsStrict)
}

// Linger lets a held ask close before its deadline. Unlike a Wait, it is a secret. Its times are for normal pace.
type Linger struct {
	// For is how long the ask stays open once it is settled. A changed answer starts that time again.
	For time.Duration
	// Least is the shortest that the ask may last in all.
	Least time.Duration
	// Agreed, if set, must hold too for the ask to be settled. It must not change the game.
	Agreed func() bool
}

// Settled returns the open ask's Linger, and whether that is running: the ask has one, nobody is pending,
// and the answers agree. The host then closes the ask with a timeout.
func (g *Game) Settled() (Linger, bool) {
	linger := g.table.ask.Linger
	return linger, linger.For > 0 && g.table.pending == 0 && (linger.Agreed == nil || linger.Agreed())
}
