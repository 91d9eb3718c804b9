package engine

// InputKind tags an input. The names are stored.
type InputKind string

// The kinds of input. Those from a statement on may come during any prompt.
// A human judge ends a phase with a timeout, and moves a player out with a removal.
const (
	InputAnswer    InputKind = "answer"
	InputBack      InputKind = "back"
	InputTimeout   InputKind = "timeout"
	InputStatement InputKind = "statement"
	InputRemoval   InputKind = "removal"
	InputHeard     InputKind = "heard"
	InputUnsay     InputKind = "unsay"
)

// Input is one thing done to a game. A game is restored by applying its inputs again.
type Input struct {
	Kind      InputKind  `json:"kind"`
	Seat      Seat       `json:"seat,omitempty"`
	Prompt    PromptID   `json:"prompt,omitempty"`
	Pick      []OptionID `json:"pick,omitempty"`
	Statement *Statement `json:"statement,omitempty"`
	Heard     *Heard     `json:"heard,omitempty"`
}

// Answer returns the input by which a seat answers its prompt.
func Answer(seat Seat, prompt PromptID, pick ...OptionID) Input {
	return Input{Kind: InputAnswer, Seat: seat, Prompt: prompt, Pick: pick}
}

// Back returns the input by which a seat takes one step back in a compound move.
func Back(seat Seat, prompt PromptID) Input {
	return Input{Kind: InputBack, Seat: seat, Prompt: prompt}
}

// Timeout returns the input that closes the open ask; whoever has not answered gets the default.
func Timeout() Input { return Input{Kind: InputTimeout} }

// State returns the input by which a seat makes a statement.
func State(seat Seat, s Statement) Input {
	return Input{Kind: InputStatement, Seat: seat, Statement: &s}
}

// Remove returns the input that moves a seat out of the game for good.
func Remove(seat Seat) Input { return Input{Kind: InputRemoval, Seat: seat} }

// Act is a kind of statement. Each is also a command of the same name.
type Act string

// The six acts of table talk. A game may add its own, such as a guess or a concession.
const (
	ActClaim   Act = "claim"
	ActReport  Act = "report"
	ActSuspect Act = "suspect"
	ActTrust   Act = "trust"
	ActIntend  Act = "intend"
	ActPass    Act = "pass"
)

// Statement is something that a seat says or does outside its prompts, in a form that bots understand.
type Statement struct {
	Act     Act         `json:"act"`
	Target  Seat        `json:"target,omitempty"`
	Word    string      `json:"word,omitempty"`    // one of the act's Words
	Night   int         `json:"night,omitempty"`   // 0 is the latest
	Reason  *Msg        `json:"reason,omitempty"`  // a bot's grounds
	Phrase  int         `json:"phrase,omitempty"`  // which of the act's wordings to use
	Channel ChannelName `json:"channel,omitempty"` // where a bot says it, if not to the table
	To      Seat        `json:"to,omitempty"`      // whom a bot whispers it to
	Line    *Msg        `json:"line,omitempty"`    // a bot's own wording, in place of a Phrase
}

// ActSpec describes an act to the command line and to menus. It is typed as: act [SEAT] [WORD] [NIGHT].
type ActSpec struct {
	Act    Act
	Label  Msg      // a few words for a menu
	Help   Msg      // one line for the list of commands
	Target bool     // it names a seat
	Words  []Choice // it takes one of these, if there are any
	Night  bool     // it may name a night
	Text   bool     // it takes the rest of the line as its word: a player's own text, under the limits of chat
	Public bool     // the table hears it, so it counts as chat
	Final  bool     // it cannot be undone, so a person is asked first
	// Leanings say, for a claim, what each word that is a role means to a reader of chat.
	Leanings map[string]Leaning
}

// Leaning is how a role stands to the table at large. One that is neither friendly nor hostile plays for itself.
type Leaning struct {
	Friendly, Hostile bool
	Inspects          bool // it finds out sides, so what it says of a seat is a report
}

// Choice is a word that can be typed, and how to show it.
type Choice struct {
	Word  string
	Label Msg
}
