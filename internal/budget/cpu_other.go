//go:build !unix

package budget

import "time"

var started = time.Now()

// cpuTime takes all time for work, where the system has no fine measure of it.
func cpuTime() time.Duration { return time.Since(started) }
