package bot

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/inferno"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

// audit watches a whole game, and holds each reasoning bot's decisions against the truth.
type audit struct {
	*testing.T
	truth, public *inferno.View
	bots          [engine.MaxSeats + 1]*bot
}

func TestNoBotDoesAnythingAbsurdInWholeGames(t *testing.T) {
	mixes := [][]string{nil, {"virtual=off", "succession=strict"}, {"vote=sealed", "talk=voice"}, {"vote=in-turn", "dead-see=all"}}
	for n := range 60 {
		t.Run(fmt.Sprint("game ", n), func(t *testing.T) {
			a := &audit{T: t, truth: inferno.NewView(engine.AllSeeing), public: inferno.NewView(engine.Spectator)}
			plan := simulate.Plan{Config: configure(t, 8+2*(n%5), mixes[n%len(mixes)]...), Maker: a.seat, Seed: 11, Level: levels[n%len(levels)]}
			if n%7 == 0 {
				plan.Levels = map[engine.Side]engine.Level{inferno.Bandits: engine.LevelRandom}
			}
			match := simulate.NewMatch(plan, n)
			match.OnEvent, match.OnDecision = a.event, a.decision
			if match.Play() == nil {
				t.Error("the game did not finish")
			}
		})
	}
}

func (a *audit) seat(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	a.bots[seat] = New(rules, seat, level, chance).(*bot)
	return a.bots[seat]
}

func (a *audit) event(event engine.Event) {
	if event.To.Has(engine.AllSeeing) {
		a.truth.Apply(event.Msg)
	}
	if event.To.Has(engine.Spectator) {
		a.public.Apply(event.Msg)
	}
	if event.Msg.ID == inferno.EventStatement {
		if err := words.Check(event.Msg); err != nil {
			a.Error(err)
		}
	}
}

func (a *audit) decision(seat engine.Seat, prompt engine.Prompt, decision engine.Decision) {
	b := a.bots[seat]
	if b == nil {
		return
	}
	option := prompt.Options[slices.IndexFunc(prompt.Options, func(o engine.Option) bool { return o.ID == decision.Pick[0] })]
	if option.Marks&engine.MarkAlly != 0 {
		a.Errorf("seat %d chose its ally %d at %v", seat, option.Seat, prompt.Text)
	}
	if prompt.Text.ID == inferno.PromptVote && a.truth.Role(seat) != inferno.Undercover && a.public.Spared().Has(option.Seat) {
		a.Errorf("the loyal seat %d voted for the spared seat %d", seat, option.Seat)
	}
	for _, statement := range decision.Say {
		a.statement(b, statement)
	}
	if prompt.Text.ID == inferno.PromptDebate {
		belief := b.think(0).belief
		for _, side := range []engine.Side{inferno.Police, inferno.Bandits} {
			if chief, mole := belief.chief[a.truth.Holder(side, inferno.Chief)], belief.mole[a.truth.Holder(side, inferno.Undercover)]; !(chief > 0 && mole > 0) {
				a.Errorf("seat %d has ruled out the truth: %+v", seat, belief)
			}
		}
	}
}

// statement checks that a spectator could have said the same, and that the bot does not contradict itself.
func (a *audit) statement(b *bot, s engine.Statement) {
	if before := a.public.Claim(b.me); s.Act == engine.ActClaim && (isHigh(before) && before != engine.Role(s.Word) || s.Word == string(inferno.Undercover)) {
		a.Errorf("seat %d claims %s, having claimed %q", b.me, s.Word, a.public.Claim(b.me))
	}
	if s.Act != engine.ActTrust && s.Act != engine.ActQuestion && a.public.Spared().Has(s.Target) {
		a.Errorf("seat %d accuses the spared seat %d", b.me, s.Target)
	}
	if s.Reason == nil {
		return
	}
	public := gather(a.public, 0, b.reads)
	public.readDodges(b.voice.Dodgers())
	others := (a.public.Camp(a.public.CampOf(b.me)) & a.public.Living()).Without(b.me)
	grounded := true
	switch s.Reason.ID.Name() {
	case "hunch", "thin":
	case "spared":
		grounded = a.public.Spared().Has(s.Target)
	case "only-one":
		grounded = others&^a.public.Spared() == engine.SeatsOf(s.Target)
	case "majority":
		grounded = s.Reason.Num("count") <= others.Without(s.Target).Len()
	default:
		c := public.against[s.Target]
		if s.Act == engine.ActTrust {
			c = public.inFavour[s.Target]
		}
		grounded = c.reason == s.Reason.ID && c.other == s.Reason.Seat("other")
	}
	if !grounded {
		a.Errorf("seat %d gives a reason against seat %d that is not a public fact: %v", b.me, s.Target, s.Reason)
	}
}

var full = flag.Bool("full", false, "measure the whole win table, which takes a minute or two")

// winTableSeed was never used for tuning.
const winTableSeed = 31415

func TestTheBetterBotsWin(t *testing.T) {
	for _, c := range []struct {
		better, worse engine.Level
		seats         int
		ratio         float64 // the least wins for each loss
		wide          bool    // the margin shows in a few games
	}{
		{engine.LevelHard, engine.LevelRandom, 14, 2, true},
		{engine.LevelNormal, engine.LevelRandom, 14, 2, false},
		{engine.LevelEasy, engine.LevelRandom, 14, 1, false},
		{engine.LevelHard, engine.LevelNormal, 14, 1, false},
		{engine.LevelNormal, engine.LevelEasy, 14, 1, true},
		{engine.LevelHard, engine.LevelRandom, 8, 2, false},
		{engine.LevelNormal, engine.LevelRandom, 8, 1, false},
		{engine.LevelHard, engine.LevelRandom, 16, 2, false},
		{engine.LevelNormal, engine.LevelRandom, 16, 2, false},
	} {
		games := 80
		if *full {
			games = 3000
		} else if !c.wide {
			continue
		}
		var wins, losses, draws int
		for i, side := range []engine.Side{inferno.Police, inferno.Bandits} {
			tally := simulate.Run(t.Context(), simulate.Plan{
				Config: configure(t, c.seats), Maker: New, Games: games, Seed: winTableSeed + uint64(i),
				Level: c.worse, Levels: map[engine.Side]engine.Level{side: c.better},
			})
			wins, losses, draws = wins+tally.Wins[side], losses+tally.Wins[inferno.Enemy(side)], draws+tally.Draws
		}
		ratio := float64(wins) / float64(losses)
		t.Logf("%d seats, %s against %s: %d wins, %d losses, %d draws; ratio %.2f", c.seats, c.better, c.worse, wins, losses, draws, ratio)
		if ratio <= c.ratio {
			t.Errorf("the ratio must exceed %v", c.ratio)
		}
	}
}

// BenchmarkGame plays hard bots at the largest table, and reports the 99th percentile of a decision.
func BenchmarkGame(b *testing.B) {
	var watch enginetest.Stopwatch
	plan := simulate.Plan{Config: configure(b, engine.MaxSeats), Maker: watch.Time(New), Level: engine.LevelHard}
	for n := 0; b.Loop(); n++ {
		simulate.NewMatch(plan, n).Play()
	}
	b.ReportMetric(float64(watch.P99().Microseconds()), "p99-µs/decision")
}
