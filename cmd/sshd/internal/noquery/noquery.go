// Package noquery keeps Bubble Tea from querying the server's own terminal, which it does as it is imported.
// That costs five seconds on a terminal that does not answer, as under docker run -t, and eats what was typed ahead.
//
// This package must import nothing but os: that is what makes Go initialise it before Bubble Tea.
package noquery

import "os"

var term = os.Getenv("TERM")

func init() { _ = os.Setenv("TERM", "dumb") } // a failure only leaves the query on

// Done gives the terminal its name back, so that the log can use its colours.
func Done() { _ = os.Setenv("TERM", term) }
