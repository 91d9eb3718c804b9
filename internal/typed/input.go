package typed

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/internal/keys"
	"nightfall/lobby"
)

const (
	// onItsWay is how long after a question ran out a key may still be meant for it, and wholeLine how much longer a line may.
	onItsWay, wholeLine = time.Second, time.Second / 2
	// remembered is how long after a ballot or a night choice its forms are kept from the table.
	remembered = 20 * time.Second
	// typingGap is the longest gap between the keys of somebody who is still typing the same line.
	typingGap = 3 * time.Second
)

// Input is one person's input line.
type Input struct {
	line
	state    *feed.State
	onUnsent func(Unsent)

	open, closed       *Question // the game's question, and the one before it
	openedAt, closedAt time.Time
	lapsed             bool // the closed question ended by itself, while it could still be answered
	stale              bool // the open question came after the last key
	lastKey            time.Time

	held   *Reading  // waits for a second Enter
	rest   []int     // of a move that was typed on one line
	restOf *Question // the step that they follow
	unsent []Unsent
	cut    bool // the last of them was cut off by its channel's closing, and no line has been entered since
}

// line is the draft, and what is known of how it was typed.
type line struct {
	draft
	// Channel is where the draft was begun. It stays so when that closes: a line for the team must never
	// reach the table because dawn came first.
	Channel engine.ChannelName

	couldSend   bool      // its channel was open when it was last looked at
	meant       *Question // was in view when it was begun
	recent      *Question // a ballot or night choice that had closed not long before
	apart       *apart
	continues   bool // it is the rest of the line that was cut off
	resumes     bool // it follows that line after a pause, and cannot be sent either
	afterSecret bool // it may be the rest of a line that was cut off from fewer readers
	unseen      bool // it came whole, so nothing is known of its keys
}

// New returns an empty input line that follows a state. Each line of words that leaves it unsent goes to the function.
func New(state *feed.State, onUnsent func(Unsent)) *Input {
	return &Input{state: state, onUnsent: onUnsent}
}

// Question returns the game's open question, or nil.
func (in *Input) Question() *Question { return in.open }

// Stale reports whether the open question came after the last key.
func (in *Input) Stale() bool { return in.stale && in.open != nil }

// Talking reports whether the draft is a line for the table to hear.
func (in *Input) Talking() bool {
	return !in.Empty() && in.Channel == engine.ChannelTable && in.Read(nil).Kind == Talk
}

// Holding returns what a second Enter would do, or nil.
func (in *Input) Holding() *Reading { return in.held }

// Follow notes an update that the state has just taken.
func (in *Input) Follow(update lobby.Update, now time.Time) {
	prompt := in.state.Prompt
	if in.open != nil && (prompt == nil || prompt.ID != in.open.ID) {
		closed, told := update.(*lobby.Closed)
		answered := told && closed.Answered && !in.open.Revisable
		in.lapsed = !answered && now.Sub(in.openedAt) >= onItsWay
		in.closed, in.closedAt, in.open, in.held = in.open, now, nil, nil
	}
	if in.closed != nil && in.closed.Speech && now.Sub(in.closedAt) > remembered {
		in.closed = nil // no line can be meant for it now, and its options are large
	}
	if in.open != nil || prompt == nil {
		return
	}
	q := NewQuestion(&prompt.Prompt)
	q.Speech = in.state.Clock != nil && in.state.Clock.Talk && q.Numbered(0) >= 0 && q.Purpose != engine.PromptContinue
	q.byNumber, q.names = q.Speech, in.state.Room.Names()
	in.open, in.openedAt, in.stale, in.held = q, now, true, nil
	if !q.Speech {
		in.couldSend = true // so that a draft which cannot be sent makes way for the answer
	}
}

// Settle follows a batch of updates. Words whose channel has shut leave the input.
func (in *Input) Settle() {
	if in.Empty() || in.state.Playing() && in.state.Clock == nil {
		return
	}
	could := in.couldSend
	if in.couldSend = in.state.MayWrite(in.Channel); in.couldSend || !could {
		return
	}
	text := trim(in.Text())
	if _, command := AsCommand(text); !command && Numbers(text) == nil && (in.open == nil || in.open.read(text).Kind != Answer) {
		in.keep(in.Text(), true)
		in.line, in.cut = line{}, in.cut || text != "" // a blank draft is not kept
	}
}

// inView returns the question that a key pressed now is meant for.
func (in *Input) inView(now time.Time) *Question {
	limit := onItsWay
	if in.unseen {
		limit += wholeLine
	}
	if in.lapsed && now.Sub(in.closedAt) < limit {
		return in.closed
	}
	return in.open
}

// Continuing reports whether a key pressed now goes on with a line that has been cut off.
func (in *Input) Continuing(now time.Time) bool { return in.cut && now.Sub(in.lastKey) < typingGap }

// begin starts a draft, for a channel unless it is the rest of another's line.
func (in *Input) begin(channel engine.ChannelName, now time.Time) {
	in.line = line{Channel: channel, unseen: in.unseen}
	in.meant = in.inView(now)
	if in.closed != nil && in.closed.secret() && now.Sub(in.closedAt) < remembered {
		in.recent = in.closed
	}
	if in.cut {
		was := in.unsent[len(in.unsent)-1].Channel
		if in.continues = in.Continuing(now); in.continues {
			in.Channel = was
		}
		in.resumes = in.Channel == was && !in.state.MayWrite(was) && now.Sub(in.lastKey) < remembered
		in.afterSecret = in.Channel != was && was != engine.ChannelTable && was != lobby.ChannelLobby
	}
	in.couldSend = in.state.MayWrite(in.Channel)
}

// Type puts text in at the cursor, and reports whether the line had room for all of it. A new draft is for the channel.
func (in *Input) Type(text string, channel engine.ChannelName, now time.Time) bool {
	first, _ := utf8.DecodeRuneInString(text)
	if in.Empty() {
		in.begin(channel, now)
	} else if unicode.IsDigit(first) && in.typedApart(now) {
		in.apart = &apart{len(in.before), in.inView(now)}
	}
	in.pressed(now)
	return in.insert(text)
}

// Set makes the draft a text, as if what differs had been typed now.
func (in *Input) Set(text string, channel engine.ChannelName, now time.Time) bool {
	if added, grew := strings.CutPrefix(text, in.Text()); grew {
		in.edit(keys.End)
		return added == "" || in.Type(added, channel, now)
	}
	in.draft, in.apart = draft{}, nil
	in.pressed(now)
	return in.insert(text)
}

// SetLine takes a line that came whole, from a client that does its own editing.
func (in *Input) SetLine(text string, channel engine.ChannelName, now time.Time) {
	in.line = line{unseen: true}
	if trim(text) != "" {
		in.begin(channel, now)
		in.before, in.held = text, nil
	}
}

// Complete replaces the end of what stands before the cursor.
func (in *Input) Complete(from int, text string) {
	in.before, in.apart = in.before[:from], nil
	in.insert(text)
}

// MoveTo gives the draft to another channel, at its writer's wish.
func (in *Input) MoveTo(channel engine.ChannelName) {
	in.Channel, in.couldSend = channel, in.state.MayWrite(channel)
	in.continues, in.resumes, in.afterSecret = false, false, false
}

// Edit applies a key that moves the cursor or deletes, and reports whether it was one.
func (in *Input) Edit(key keys.Code, now time.Time) bool {
	if key == keys.KillLine && in.after == "" {
		in.Drop()
		return true
	}
	if !in.edit(key) {
		return false
	}
	in.pressed(now)
	if in.apart != nil && (len(in.before) <= in.apart.from || key != keys.Backspace) {
		in.apart = nil
	}
	return true
}

func (in *Input) pressed(now time.Time) { in.lastKey, in.stale, in.held = now, false, nil }

// Release forgets the line that waits for a second Enter.
func (in *Input) Release() { in.held = nil }

// Enter takes a line out of the input, and does what it was read as. If that fails, the line is kept as unsent.
// What was typed before an answer stays, where it can still be sent.
func (in *Input) Enter(r Reading, do func() (done bool)) {
	entered := in.line
	in.line, in.held, in.stale, in.rest, in.restOf = line{}, r.Then, false, r.Rest, in.open
	if entered.Empty() {
		entered.Channel = r.Channel
	}
	done := r.Kind != Held && r.Kind != Refused && do()
	typed := in.line // a command may have brought a line back
	in.line = entered
	switch {
	case r.Kind == Answer && r.Words != "" && !in.Empty():
		if _, command := AsCommand(r.Words); command || Numbers(r.Words) != nil || !in.state.MayWrite(in.Channel) {
			in.keep(r.Words, true)
			break
		}
		typed = line{draft: draft{before: r.Words}, Channel: in.Channel, couldSend: true, afterSecret: in.afterSecret}
	case !done && !in.Empty():
		in.keep(in.Text(), r.Picks == nil)
	}
	if !done || in.rest == nil {
		in.rest, in.restOf = nil, nil
	}
	if r.Kind == Held {
		in.lapsed = false // they have been told, so the next number is for the open question
	}
	in.line, in.cut = typed, in.cut && r.Kind == Answer
}

// NextStep returns the answer to the open question that was typed on one line with the step before it, if there is one.
func (in *Input) NextStep() (r Reading, typed bool) {
	if in.rest == nil || in.open == nil || in.open == in.restOf {
		return r, false
	}
	if typed = in.closed == in.restOf && in.open.CanGoBack; typed {
		r = in.open.pick("", in.rest)
	}
	in.rest, in.restOf = nil, in.open
	if r.Kind == Answer {
		in.rest = r.Rest
	}
	return r, typed
}
