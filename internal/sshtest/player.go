package sshtest

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
)

// Line is a JSON line from the server: the fields that most tests read, and the whole of it.
type Line struct {
	Type, Kind, Text    string
	Name, Key, Resume   string
	Code, State, Game   string
	Channel, From, Role string
	Seq, ID, Seat       int
	Min, Max            int
	Options             Options
	Winners             []int
	Roles               []string
	Raw                 string `json:"-"`
}

// Options are a prompt's.
type Options []struct{ ID, Text string }

// Player speaks JSON lines.
type Player struct {
	*Stream
	// Lines are those read so far.
	Lines []Line
	// Chance picks the answers. It starts with a fixed seed.
	Chance *rand.Rand
	open   *Line
}

// API starts a session of JSON lines, with a command if one is given.
func (c *Conn) API(command string) *Player {
	c.T.Helper()
	return NewPlayer(c.Start(strings.TrimSpace("api " + command)))
}

// NewPlayer speaks JSON lines on a stream, such as an outside client's.
func NewPlayer(s *Stream) *Player { return &Player{Stream: s, Chance: rand.New(rand.NewPCG(1, 2))} }

// Send writes a line.
func (p *Player) Send(request map[string]any) {
	p.T.Helper()
	Must(p.T, json.NewEncoder(p.Input).Encode(request))
}

// Do sends a command.
func (p *Player) Do(command string) {
	p.T.Helper()
	p.Send(map[string]any{"command": command})
}

// Say sends chat on the default channel.
func (p *Player) Say(text string) {
	p.T.Helper()
	p.Send(map[string]any{"say": text})
}

// Next reads a line. Like Answer and PlayUntil it returns its error, so any goroutine may call it.
func (p *Player) Next() (Line, error) {
	raw, err := p.consume("\n")
	if err != nil {
		return Line{}, fmt.Errorf("%w, after:\n%s", err, p.tail())
	}
	line := Line{Raw: strings.TrimSpace(raw)}
	if !json.Valid([]byte(raw)) {
		return line, fmt.Errorf("not JSON: %q", raw)
	}
	_ = json.Unmarshal([]byte(raw), &line) // an event's own fields may have other types than ours
	p.Lines = append(p.Lines, line)
	switch {
	case line.Type == "prompt":
		p.open = &line
	case p.open != nil && p.open.ID == line.ID && (line.Type == "closed" || line.Type == "answered"):
		p.open = nil
	}
	return line, nil
}

// Until reads up to the first line that matches, and answers nothing.
func (p *Player) Until(match func(Line) bool) Line {
	p.T.Helper()
	for {
		line, err := p.Next()
		Must(p.T, err)
		if match(line) {
			return line
		}
	}
}

// Is matches the lines of a type.
func Is(lineType string) func(Line) bool { return func(l Line) bool { return l.Type == lineType } }

// Await reads up to the next line of a type.
func (p *Player) Await(lineType string) Line {
	p.T.Helper()
	return p.Until(Is(lineType))
}

// Seen returns the lines of a type that have been read so far.
func (p *Player) Seen(lineType string) (lines []Line) {
	for _, line := range p.Lines {
		if line.Type == lineType {
			lines = append(lines, line)
		}
	}
	return lines
}

// Answer answers a prompt at random.
func (p *Player) Answer(prompt Line) error {
	pick := []string{}
	count := prompt.Min + p.Chance.IntN(min(prompt.Max, len(prompt.Options))-prompt.Min+1)
	for _, i := range p.Chance.Perm(len(prompt.Options))[:count] {
		pick = append(pick, prompt.Options[i].ID)
	}
	p.open = nil
	return json.NewEncoder(p.Input).Encode(map[string]any{"prompt": prompt.ID, "pick": pick})
}

// PlayUntil answers every prompt at random, up to the first line that matches. Any refusal is an error,
// except that of an answer that crossed with its prompt's closing.
func (p *Player) PlayUntil(match func(Line) bool) (Line, error) {
	for {
		if p.open != nil {
			if err := p.Answer(*p.open); err != nil {
				return Line{}, err
			}
		}
		line, err := p.Next()
		if err != nil || match(line) {
			return line, err
		}
		if line.Type == "error" && line.Kind != "closed" && line.Kind != "over" {
			return line, fmt.Errorf("refused: %s", line.Raw)
		}
	}
}

// PlayOut plays at random to the end of the game, and returns the line that says how it ended.
func (p *Player) PlayOut() Line {
	p.T.Helper()
	over, err := p.PlayUntil(Is("over"))
	Must(p.T, err)
	return over
}
