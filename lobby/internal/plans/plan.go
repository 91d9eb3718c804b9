// Package plans turns a host's words into a game that could start: a rule set or a house rule, its size and options,
// and the room's own options. It knows no player and no room.
package plans

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/typed"
)

// Spec is a host's choice of game, as it is stored. A house rule is resolved, so that it outlives a reload.
type Spec struct {
	Name    string         `json:"name"`
	Rules   string         `json:"rules"`
	Options engine.Options `json:"options,omitempty"`
}

// With returns the choice with one option set.
func (s Spec) With(key, value string) Spec {
	s.Options = typed.Merged(s.Options, engine.Options{key: value})
	return s
}

// Plan is a game as it would start: the rules with their size and options, and the room's own options.
type Plan struct {
	Name string // of the rule set or the house rule
	*engine.Config
	Table   []engine.Setting // the room's options
	Options engine.Options   // the words that were given
	Public  bool
	Room    RoomOptions

	bots engine.BotMaker
}

// String returns the words that choose this plan after "new", "play" or "game".
func (p *Plan) String() string {
	return strings.Join(append([]string{p.Name}, p.Options.Words()...), " ")
}

// Summary gives the deal, and then what differs from the preset, if anything does.
func (p *Plan) Summary() []engine.Msg {
	var shares, changes []engine.Msg
	for _, share := range p.Rules.Deal() {
		if share.Count > 0 {
			shares = append(shares, engine.M("lobby.plan.share", engine.Num("count", share.Count), engine.Term("role", p.RoleID(share.Role))))
		}
	}
	for _, settings := range [][]engine.Setting{p.Settings, p.Table[1:]} {
		for _, setting := range settings {
			if setting.Changed() {
				changes = append(changes, engine.M("lobby.plan.change", engine.Nested("option", setting.Label), engine.Nested("value", setting.Value.Label)))
			}
		}
	}
	lines := []engine.Msg{engine.M("lobby.plan.deal", engine.Num("seats", p.Seats), engine.List("shares", shares))}
	if len(changes) > 0 {
		lines = append(lines, engine.M("lobby.plan.changes", engine.List("changes", changes)))
	}
	return lines
}

// Sizes returns the rule set's, or only the plan's own if its options fix that.
func (p *Plan) Sizes() engine.Sizes {
	if p.Room.seats != 0 {
		return engine.Sizes{Min: p.Seats, Max: p.Seats, Default: p.Seats}
	}
	return p.Set.Sizes
}

// Capacity is how many people can have a seat.
func (p *Plan) Capacity() int { return p.Sizes().Max }

// Lasting lists the options that say how a room is run rather than what it plays. They outlast a change of game.
func (p *Plan) Lasting() []engine.Setting {
	lasting := slices.Clone(p.Table[1:])
	for _, setting := range p.Settings {
		if setting.Key == "talk" || setting.Key == "waits" {
			lasting = append(lasting, setting)
		}
	}
	return lasting
}

// Bots returns the maker of the game's bots, or nil if they are random.
func (p *Plan) Bots() engine.BotMaker { return p.bots }

// Title names the plan's rule set or house rule in a sentence.
func Title(p *Plan) engine.Msg {
	if p.Name != p.Set.Name {
		return engine.Literal(p.Name)
	}
	return typed.Word(p.Name, p.Set.Title)
}

// Label is the plan's String, worded for its reader.
func Label(p *Plan) engine.Msg {
	words := []engine.Msg{Title(p)}
	for _, setting := range slices.Concat(p.Table, p.Settings) {
		if _, given := p.Options[setting.Key]; given {
			words = append(words, Option(setting))
		}
	}
	return engine.M("lobby.typed.words", engine.List("words", words))
}

// Option shows an option with its value as its reader can type it.
func Option(s engine.Setting) engine.Msg {
	return engine.M("lobby.typed.option", engine.Nested("key", typed.Word(s.Key, s.Label)), engine.Nested("value", typed.Word(s.Value.Word, s.Value.Label)))
}
