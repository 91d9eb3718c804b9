package killing_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/engine/simulate"
)

// BenchmarkClassic plays the default classic table with random bots on one core.
func BenchmarkClassic(b *testing.B) {
	b.ReportAllocs()
	simulate.Run(b.Context(), simulate.Plan{Config: configure(b, "classic", 0), Games: b.N, Level: engine.LevelRandom, Workers: 1})
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}
