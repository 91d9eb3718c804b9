package killing_test

import (
	"testing"
	"time"

	"nightfall/engine"
)

// choose makes the moves, and passes for everybody else, without closing the ask.
func (g *table) choose(m moves) *table {
	g.Helper()
	for seat := range g.Pending().All() {
		prompt := g.prompt(seat)
		g.do(engine.Answer(seat, prompt.ID, prompt.DefaultPick()...))
	}
	for seat, option := range m {
		g.do(g.pick(seat, option))
	}
	return g
}

func (g *table) settled() bool {
	_, settled := g.Settled()
	return settled
}

func TestABriskNightEndsOnceAllHaveChosenAndEachTeamAgrees(t *testing.T) {
	g := sit(t, "police", eight)
	want(t, "before anybody has chosen", g.settled(), false)
	want(t, "with the bandits split", g.choose(moves{1: 5, 2: 6}).settled(), false)
	want(t, "once they agree", g.choose(moves{2: 5}).settled(), true)
	want(t, "with the police split", g.choose(moves{3: 1}).settled(), false)
	g.do(engine.Remove(4))
	want(t, "once the dissenter has left", g.settled(), true)
}

func TestBanditsWhoDoNotKillNeedNotAgree(t *testing.T) {
	want(t, "settled", sit(t, "no-kill", noPolice).choose(moves{1: 5, 2: 6}).settled(), true)
}

func TestABriskDawnComesThreeToSixSecondsLaterAndNeverUnderEight(t *testing.T) {
	pauses := map[time.Duration]bool{}
	for n := range 20 {
		linger, _ := sit(t, "police", eight, seed(n)).Settled()
		pauses[linger.For] = true
		want(t, "the pause is in range", linger.For >= 3*time.Second && linger.For <= 6*time.Second, true)
		want(t, "the shortest night", linger.Least, 8*time.Second)
	}
	want(t, "different pauses", len(pauses), 20)
}

func TestStrictWaitsRunTheirFullTime(t *testing.T) {
	for waits, early := range map[string]bool{"strict": false, "brisk": true} {
		g := sit(t, "open-vote waits="+waits, noPolice)
		want(t, waits+": the night ends early", g.choose(nil).settled(), early)
		want(t, waits+": an open vote ends early", g.until("vote").choose(nil).settled(), early)
	}
}
