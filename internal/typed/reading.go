// Package typed is the input line that the screen and plain mode share. It holds the draft, and reads each line as an
// answer, a command or talk, so that an answer always gets through, is never said aloud, and nothing typed is lost.
// It draws nothing and sends nothing: a face acts on its Readings, and gives it the time.
package typed

import (
	"strings"
	"unicode"

	"nightfall/engine"
	"nightfall/lobby"
)

// Kind is what a line is for.
type Kind uint8

// The kinds.
const (
	Empty Kind = iota
	Command
	Answer
	Talk
	Held    // it is in doubt, so it waits for a second Enter
	Refused // it cannot be done
)

// Reading is what Enter does with a line.
type Reading struct {
	Kind    Kind
	Text    string             // the line; a command is without its slash
	Channel engine.ChannelName // of talk, even if it is refused

	Picks []int // the items that the line names
	IDs   []engine.OptionID
	Rest  []int  // numbers for the later steps of the move
	Words string // what stood in the line besides the answer

	Why  *engine.Msg // of Held and Refused
	Then *Reading    // what the second Enter does
}

func hold(line string, why engine.Msg) Reading {
	return Reading{Kind: Held, Text: line, Why: &why, Then: &Reading{Kind: Talk, Text: line}}
}

func refuse(line string, why engine.Msg) Reading {
	return Reading{Kind: Refused, Text: line, Why: &why}
}

// trim drops what cannot be seen from the ends of a line: it must not hide a slash, or a whisper would be said aloud.
func trim(line string) string {
	return strings.TrimFunc(line, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc) || r == '\u200b' || r == '\ufeff'
	})
}

// AsCommand reports whether a line is a command, and returns it without its slash.
func AsCommand(line string) (string, bool) {
	return lobby.AsCommand(strings.TrimLeftFunc(line, func(r rune) bool { return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Cf) }))
}

// Numbers returns the numbers of a line that holds nothing else. It is asked for every frame, so it spares a line of words the work.
func Numbers(line string) (numbers []int) {
	if strings.ContainsFunc(line, unicode.IsDigit) && !strings.ContainsFunc(line, unicode.IsLetter) {
		numbers, _ = lobby.ParseNumbers(strings.TrimRight(strings.TrimLeft(trim(line), "#＃"), ".。．"))
	}
	return numbers
}

// Read says what Enter would do now. A face that is asking a question of its own passes it; otherwise the game's is meant.
func (in *Input) Read(own *Question) Reading {
	line := trim(in.Text())
	if line == "" {
		if in.held != nil {
			return *in.held
		}
		return Reading{}
	}
	if own != nil {
		return in.address(in.guard(in.readFor(own, line), in.meant, line))
	}
	return in.address(in.answerWithin(in.guard(in.readFor(in.open, line), in.meant, line)))
}

// readFor reads a line against a question, which may be nil.
func (in *Input) readFor(q *Question, line string) Reading {
	if command, is := AsCommand(line); is {
		verb, answers := verbOf(command)
		if !answers {
			return Reading{Kind: Command, Text: strings.TrimSpace(command)}
		}
		if q != in.open {
			q = nil // a face's own question takes no verb
		}
		return q.command(command, verb)
	}
	if thing, is := AsQuery(line); is && Numbers(thing) == nil {
		return Reading{Kind: Command, Text: "look " + thing}
	}
	if q != nil {
		if r := q.read(line); r.Kind != Talk {
			return r
		}
		if !in.state.MayWrite(in.Channel) {
			if r, is := q.readLabel(line); is {
				return r
			}
		}
	}
	if Numbers(line) != nil {
		return hold(line, engine.M("typed.unasked"))
	}
	if in.state.Room == nil {
		return readInHall(line)
	}
	if in.state.Playing() && in.closed.called(line) != nil {
		return hold(line, engine.M("typed.late"))
	}
	return Reading{Kind: Talk, Text: line}
}

// guard keeps an answer that was meant for a closed question from the next question, and from the table.
func (in *Input) guard(r Reading, meant *Question, line string) Reading {
	answers := func(q *Question) bool { return q != nil && q != in.open && q.couldMean(line) }
	switch {
	case r.Kind == Command:
	case r.Kind == Answer && answers(meant):
		return Reading{Kind: Held, Text: r.Text, Picks: r.Picks, Why: new(engine.M("typed.changed")), Then: new(r)}
	case r.Kind == Answer, r.Kind == Refused:
	case answers(meant), r.Kind == Talk && answers(in.recent):
		return hold(r.Text, engine.M("typed.late"))
	}
	return r
}

// couldMean reports whether a line has the form of an answer to the question.
func (q *Question) couldMean(line string) bool {
	if command, is := AsCommand(line); is {
		verb, _ := verbOf(command)
		return q.takes(verb)
	}
	return q.read(line).Kind != Talk
}

// address gives talk the draft's channel, or refuses it if that is shut.
func (in *Input) address(r Reading) Reading {
	if r.Kind == Held && r.Then.Kind == Talk {
		r.Then.Channel = in.Channel
		if !in.state.MayWrite(in.Channel) {
			r.Kind, r.Then = Refused, nil
		}
	}
	if r.Kind != Talk {
		return r
	}
	r.Channel = in.Channel
	switch channel, exists := in.state.Channel(in.Channel); {
	case !exists:
		r.Kind, r.Why = Refused, new(engine.M("typed.channel-gone"))
	case channel.Shut != nil:
		r.Kind, r.Why = Refused, channel.Shut
	case in.afterSecret:
		return Reading{Kind: Held, Text: r.Text, Why: new(engine.M("typed.other-readers")), Then: new(r)}
	}
	return r
}

// readInHall reads a line in the lobby, where a code is a key to a room or a name, and must not be said.
func readInHall(line string) Reading {
	fields := strings.Fields(line)
	last, command := fields[len(fields)-1], "join"
	if len(fields) > 1 {
		// The whole of an invitation may have been pasted.
		command = fold(fields[len(fields)-2])
		if len(fields) > 2 && fields[0] != "ssh" {
			command = ""
		}
	}
	if command == "plain" {
		command = "join"
	}
	_, isCode := lobby.AsCode(last)
	switch {
	case len(last) == len("XXXX-XXXX-XXXX") && strings.Count(last, "-") == 2 && last[4] == '-' && last[9] == '-' && (len(fields) == 1 || command == "resume"):
		return Reading{Kind: Command, Text: "resume " + last}
	case isCode && (command == "join" || command == "watch"), command == "room" && fields[0] == "ssh":
		return Reading{Kind: Command, Text: command + " " + last}
	}
	return Reading{Kind: Talk, Text: line}
}
