package voice_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
	infernobot "nightfall/engine/inferno/bot"
	"nightfall/engine/killing"
	killingbot "nightfall/engine/killing/bot"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

var games = flag.Int("games", 20, "how many games of each table to listen to")

// line is one statement of a bot, as the table heard it.
type line struct {
	game, day int
	seat      engine.Seat
	suspect   bool // the speaker is whom the table is looking for
	act       engine.Act
	accused   bool // somebody has spoken against the speaker
	manner    string
	// The sentences in each language, and all of them in English.
	sentences []string
	text      string
}

type table struct {
	rules  string
	seats  int
	maker  engine.BotMaker
	hidden func(engine.Dealt) bool
}

func isBandit(d engine.Dealt) bool { return d.Side == killing.Bandits }

var tables = []table{
	{"standard", 9, killingbot.New, isBandit}, {"classic", 8, killingbot.New, isBandit},
	{"werewolf", 9, killingbot.New, isBandit}, {"mafia", 9, killingbot.New, isBandit},
	{"inferno", 10, infernobot.New, func(d engine.Dealt) bool { return d.Role == inferno.Undercover }},
}

var heard = sync.OnceValue(func() map[string][]line {
	all := map[string][]line{}
	for _, table := range tables {
		for game := range *games {
			all[table.rules] = append(all[table.rules], table.listen(game)...)
		}
	}
	return all
})

func (t table) listen(game int) (lines []line) {
	set, _ := engine.FindRuleSet(slices.Concat(killing.RuleSets(), killing.Descendants(), inferno.RuleSets()), t.rules)
	config, _ := set.Configure(t.seats, nil)
	match := simulate.NewMatch(simulate.Plan{Config: config, Maker: t.maker, Seed: 18, Level: engine.LevelNormal}, game)
	names := strings.Fields("ann bob cy dan eve fay gus hal ivy jo")
	var hidden, accused engine.Seats
	match.OnEvent = func(event engine.Event) {
		m := event.Msg
		if dealt, is := engine.DealtIn(m); is && t.hidden(dealt) {
			hidden = hidden.With(dealt.Seat)
		}
		if m.ID.Name() != "statement" {
			return
		}
		said, reason := m.Nested("line"), m.Nested("reason")
		if said.Nested("reason").ID != "" {
			said, reason = said.Nested("line"), said.Nested("reason")
		}
		l := line{game: game, day: match.Game.Wait().Round, seat: m.Seat("seat"), act: engine.Act(m.Term("act").Name()), manner: strings.Split(string(said.ID), ".")[1]}
		l.suspect, l.accused = hidden.Has(l.seat), accused.Has(l.seat)
		if l.act == engine.ActSuspect || l.act == engine.ActIntend || m.Term("word").Name() == "bandit" {
			accused = accused.With(m.Seat("target"))
		}
		for _, language := range words.Languages() {
			for _, part := range []engine.Msg{said, reason} {
				if part.ID == "" {
					continue
				}
				sentence := words.Reader{Language: language, Names: names}.Text(part)
				if l.sentences = append(l.sentences, sentence); language == words.English() {
					l.text += " " + sentence
				}
			}
		}
		lines = append(lines, l)
	}
	match.Play()
	return lines
}

func TestNoSentenceIsSaidTwiceInADay(t *testing.T) {
	type saying struct {
		game, day int
		sentence  string
	}
	for rules, lines := range heard() {
		said := map[saying]bool{}
		for _, l := range lines {
			for _, sentence := range l.sentences {
				if said[saying{l.game, l.day, sentence}] {
					t.Errorf("%s, game %d, day %d: %q is said again", rules, l.game, l.day, sentence)
				}
				said[saying{l.game, l.day, sentence}] = true
			}
		}
	}
}

func TestLinesAreShortInSixMannersAndSomeAreQuestions(t *testing.T) {
	for rules, lines := range heard() {
		var lengths []int
		manners, questions := map[string]bool{}, 0
		for _, l := range lines {
			lengths, manners[l.manner] = append(lengths, len(strings.Fields(l.text))), true
			if l.act == engine.ActQuestion {
				questions++
			}
		}
		slices.Sort(lengths)
		median := lengths[len(lengths)/2]
		t.Logf("%s: %d lines, median %d words, %d%% questions", rules, len(lines), median, 100*questions/len(lines))
		if median > 9 || len(manners) < 6 || questions < len(lines)/50 {
			t.Errorf("%s: a median of %d words, %d manners, %d questions in %d lines", rules, median, len(manners), questions, len(lines))
		}
	}
}

// A speech's delay follows from how many statements it has, so their number stands for the delay.
// What counts is the first day, until the speaker is accused: who gets accused, and who lives on, says something by itself.
// So does a claim, which is long and which the hidden side makes more often, so those who claim are compared only with each other.
func TestMannerLengthAndDelayTellNoSide(t *testing.T) {
	type speaker struct {
		suspect, claims   bool
		manner            string
		words, statements float64
	}
	for rules, lines := range heard() {
		speakers := map[[2]int]*speaker{}
		for _, l := range lines {
			if key := [2]int{l.game, int(l.seat)}; l.day == 1 && !l.accused {
				if speakers[key] == nil {
					speakers[key] = &speaker{suspect: l.suspect, manner: l.manner}
				}
				speakers[key].words += float64(len(strings.Fields(l.text)))
				speakers[key].statements++
				speakers[key].claims = speakers[key].claims || l.act == engine.ActClaim
			}
		}
		signs := map[string]func(*speaker) float64{
			"words": func(s *speaker) float64 { return s.words }, "statements": func(s *speaker) float64 { return s.statements },
			"words a line": func(s *speaker) float64 { return s.words / s.statements },
		}
		for _, manner := range strings.Fields("curt careful hot wordy warm dry") {
			signs[manner] = func(s *speaker) float64 { return float64(strings.Count(s.manner, manner)) }
		}
		for name, sign := range signs {
			for group, claims := range map[string]bool{"claimants": true, "the rest": false} {
				var suspects, others []float64
				for _, s := range speakers {
					if s.claims == claims && s.suspect {
						suspects = append(suspects, sign(s))
					} else if s.claims == claims {
						others = append(others, sign(s))
					}
				}
				if len(suspects) == 0 || len(others) == 0 {
					if !claims {
						t.Fatalf("%s: one side never spoke", rules)
					}
					continue // at some tables only one side claims before it is accused
				}
				share, spread := ranksHigher(suspects, others)
				if t.Logf("%s, %s, %s: %.2f ± %.2f", rules, group, name, share, spread); math.Abs(share-0.5) > 3*spread {
					t.Errorf("%s, %s: %q picks out the hidden side in %.0f%% of pairs", rules, group, name, 100*share)
				}
			}
		}
	}
}

// ranksHigher returns how often one of a beats one of b, and the standard error of that if both are alike (Mann and Whitney).
func ranksHigher(a, b []float64) (share, spread float64) {
	pairs := float64(len(a) * len(b))
	for _, x := range a {
		for _, y := range b {
			if x > y {
				share++
			} else if x == y {
				share += 0.5
			}
		}
	}
	return share / pairs, math.Sqrt(float64(len(a)+len(b)+1) / (12 * pairs))
}
