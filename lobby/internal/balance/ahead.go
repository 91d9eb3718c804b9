package balance

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/lobby/internal/plans"
)

// checkGames is how many games are played again to tell whether figures that were measured ahead still hold.
// A small table needs more, since its games are cheap, and often go the same way by chance.
func checkGames(p *plans.Plan) int { return min(12, max(2, 512/(p.Seats*p.Seats))) }

// measuredAhead is a line of the file that MeasureAhead writes: one table's full measurement.
type measuredAhead struct {
	Table   string              `json:"table"`
	Games   int                 `json:"games"`
	Wins    map[engine.Side]int `json:"wins"`
	Draws   int                 `json:"draws,omitempty"`
	Seconds int                 `json:"seconds"`
	// Check is how the first games went. It differs once the rules or the bots have changed.
	Check string `json:"check"`
}

func (a measuredAhead) tally() simulate.Tally {
	return simulate.Tally{Games: a.Games, Wins: a.Wins, Draws: a.Draws, Length: time.Duration(a.Seconds) * time.Second}
}

func checkOf(first simulate.Tally) string {
	return fmt.Sprintf("%d decisions, %v, %v", first.Decisions, first.Length.Round(time.Second), first.Wins)
}

// tableOf names a table by the words that deal it.
func tableOf(p *plans.Plan) string {
	words := []string{usualTable(p.Set.Name, p.Seats)}
	for _, setting := range p.Settings {
		if setting.Changed() {
			words = append(words, setting.Key+"="+setting.Value.Word)
		}
	}
	return strings.Join(words, " ")
}

func usualTable(rules string, seats int) string { return fmt.Sprint(rules, " seats=", seats) }

func readAhead(file []byte) (map[string]measuredAhead, error) {
	tables := map[string]measuredAhead{}
	for decoder := json.NewDecoder(bytes.NewReader(file)); decoder.More(); {
		var line measuredAhead
		if err := decoder.Decode(&line); err != nil {
			return nil, fmt.Errorf("the tables measured ahead: %w", err)
		}
		tables[line.Table] = line
	}
	return tables, nil
}

// MeasureAhead measures every rule set at every size, with each of its offers, and returns a file for Preload.
// It keeps the lines of an earlier file that still hold, and plays the small tables first. If ctx ends, the file lacks the rest.
// It also names the tables that the earlier file lacked or had wrong.
func MeasureAhead(ctx context.Context, games *plans.Catalogue, earlier []byte) (file []byte, outdated []string, err error) {
	old, err := readAhead(earlier)
	if err != nil {
		return nil, nil, err
	}
	for _, plan := range usualTables(games) {
		first := simulate.Run(context.WithoutCancel(ctx), simulation(plan, 0, checkGames(plan)))
		line := old[tableOf(plan)]
		if line.Check != checkOf(first) {
			outdated = append(outdated, tableOf(plan))
			all := simulation(plan, 0, Games)
			all.Workers = 0
			tally := simulate.Run(ctx, all)
			line = measuredAhead{tableOf(plan), tally.Games, tally.Wins, tally.Draws, int(tally.Length.Seconds()), checkOf(first)}
		}
		if line.Games >= Games {
			data, _ := json.Marshal(line) // plain data
			file = append(append(file, data...), '\n')
		}
	}
	return file, outdated, nil
}

// usualTables lists the tables that a waiting room may recommend on any server, the smallest first.
func usualTables(games *plans.Catalogue) (tables []*plans.Plan) {
	for seats := 1; seats <= engine.MaxSeats; seats++ {
		for _, game := range games.Games() {
			set, variants := game.Rules, []engine.Options{nil}
			for _, offer := range set.Offers {
				if seats >= offer.Min && seats <= offer.Max {
					variants = append(variants, offer.Options)
				}
			}
			for _, options := range variants {
				spec := plans.Spec{Name: set.Name, Rules: set.Name, Options: options}.With("seats", fmt.Sprint(seats))
				plan, err := games.Plan(spec, seats)
				if err == nil && !set.Lesson && !slices.ContainsFunc(tables, func(p *plans.Plan) bool { return tableOf(p) == tableOf(plan) }) {
					tables = append(tables, plan)
				}
			}
		}
	}
	return tables
}

// measured returns what is known of a request's table. The caller holds the lock.
func (m *Meter) measured(r request) (measurement, bool) {
	if line, found := m.ahead[r.table]; found {
		return measurement{Tally: line.tally()}, true
	}
	known, found := m.known[r.deal]
	return known, found
}
