package enginetest

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"nightfall/engine"
)

// Twins are two starts of a game that differ only in what the viewer may not know.
type Twins struct {
	A, B   engine.Setup
	Viewer engine.Viewer
	// Reveals reports whether the rules let the viewer tell the games apart here: it gets the first two
	// events that differ, such as a card being shown. Where one game has no event, that Msg is empty.
	Reveals func(a, b engine.Msg) bool
}

// TwinMaker varies a setup, which already has its seed and its players.
type TwinMaker func(base engine.Setup, chance *rand.Rand) Twins

// FindLeak plays twin games in step, with the same moves as far as both allow, and returns an error at
// the first difference in the viewer's events, prompts, clock or channels that the rules do not allow.
func (s Suite) FindLeak() error {
	if s.Twins == nil {
		return errors.New("the leak test needs twins")
	}
	compared := 0
	for n := range s.Games {
		chance := rand.New(rand.NewPCG(s.Seed+1, uint64(n)))
		twins := s.Twins(engine.Setup{Seed: engine.SeedFrom(s.Seed+1, n), Players: make([]engine.Player, s.Config.Seats)}, chance)
		asks, err := s.compare(twins, chance)
		if err != nil {
			return fmt.Errorf("leak to viewer %d in twins %d, at ask %d: %w", twins.Viewer, n, asks, err)
		}
		compared += asks
	}
	if compared < s.Games {
		return fmt.Errorf("the twins part too early to show anything: %d asks in %d games", compared, s.Games)
	}
	return nil
}

func (s Suite) compare(twins Twins, chance *rand.Rand) (asks int, err error) {
	a, b := engine.Start(s.Config.Rules, twins.A), engine.Start(s.Config.Rules, twins.B)
	defer a.Close()
	defer b.Close()
	taste := chance.Uint64()
	for range mostInputs {
		if x, y, differ := firstDifference(seen(a, twins.Viewer), seen(b, twins.Viewer)); differ {
			if twins.Reveals(x, y) {
				return asks, nil
			}
			return asks, fmt.Errorf("one game tells\n  %v\nand the other\n  %v", x, y)
		}
		if a.Result() != nil && b.Result() != nil {
			return asks, nil
		}
		if x, y := sight(a, twins.Viewer), sight(b, twins.Viewer); x != y {
			return asks, fmt.Errorf("one game shows\n  %s\nand the other\n  %s", x, y)
		}
		if err := moveBoth(a, b, taste); err != nil {
			return asks, err
		}
		if a.Asks()-1 != asks {
			asks, taste = a.Asks()-1, chance.Uint64()
		}
	}
	return asks, errors.New("the twins do not finish")
}

func seen(game *engine.Game, viewer engine.Viewer) (msgs []engine.Msg) {
	for _, event := range game.Drain() {
		if event.To.Has(viewer) {
			msgs = append(msgs, event.Msg)
		}
	}
	return msgs
}

func firstDifference(a, b []engine.Msg) (x, y engine.Msg, differ bool) {
	a, b = append(a, engine.Msg{}), append(b, engine.Msg{})
	for i := range min(len(a), len(b)) {
		if !a[i].Equal(b[i]) {
			return a[i], b[i], true
		}
	}
	return x, y, false
}

// sight is everything besides events that a host shows the viewer.
func sight(game *engine.Game, viewer engine.Viewer) string {
	text := fmt.Sprintf("over %t, ask %d: %v, active %b", game.Result() != nil, game.Asks(), game.Wait(), game.Active())
	seat := viewer.Seat()
	if p, open := game.Prompt(seat); open {
		text += fmt.Sprintf("; prompt %d %v, %d-%d, default %v, idle %t:", p.ID, promptMsgs(p), p.Min, p.Max, p.DefaultPick(), p.Idle)
		for _, item := range p.Menu() {
			text += fmt.Sprint(" ", item.ID, "/", item.Marks)
		}
	}
	for _, c := range game.Channels() {
		if c.Members.Has(seat) || c.Read.Has(viewer) {
			text += fmt.Sprintf("; %s read %t write %t", c.Name, c.Read.Has(viewer), c.Write.Has(seat))
			if c.Members.Has(seat) && !c.Write.Has(seat) {
				text += " " + c.Why.String()
			}
		}
	}
	return text
}

// moveBoth lets one seat complete its move in each game that waits for it, or ends a held ask in both.
func moveBoth(a, b *engine.Game, taste uint64) error {
	seat := (a.Pending() | b.Pending()).First()
	if seat == engine.NoSeat {
		return errors.Join(a.Apply(engine.Timeout()), b.Apply(engine.Timeout()))
	}
	games, asks := [2]*engine.Game{a, b}, [2]int{a.Asks(), b.Asks()}
	for moved := true; moved; {
		var prompts [2]engine.Prompt
		for i, game := range games {
			if game.Asks() == asks[i] && game.Pending().Has(seat) {
				prompts[i], _ = game.Prompt(seat)
			}
		}
		moved = false
		for i, game := range games {
			if prompts[i].ID == 0 {
				continue
			}
			moved = true
			if err := game.Apply(engine.Answer(seat, prompts[i].ID, favourite(prompts[i], prompts[1-i], taste)...)); err != nil {
				return err
			}
		}
	}
	return nil
}

// favourite picks by a taste that all seats share for one ask, so that a team chooses the same in both
// games whoever is in it. Options that the twin's prompt has too come first.
func favourite(p, twin engine.Prompt, taste uint64) []engine.OptionID {
	rank := func(option engine.Option) uint64 {
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(option.ID))
		rank := rand.NewPCG(taste, hash.Sum64()).Uint64() >> 1
		if !slices.ContainsFunc(twin.Options, func(o engine.Option) bool { return o.ID == option.ID }) {
			rank |= 1 << 63
		}
		return rank
	}
	options := slices.SortedFunc(slices.Values(p.Options), func(x, y engine.Option) int { return cmp.Compare(rank(x), rank(y)) })
	var pick []engine.OptionID
	for _, option := range options[:p.Min] {
		pick = append(pick, option.ID)
	}
	return pick
}
