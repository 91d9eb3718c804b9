// Package voice is how a bot talks: its manner, its wording, and its memory of the conversation.
// A bot chooses what to say, and this package puts it in words. It knows no game, and no secret.
package voice

import (
	"math/rand/v2"
	"strconv"

	"nightfall/engine"
)

// Manner is a way of talking.
type Manner struct {
	area engine.ID // its part of the catalogue
	// How often it gives its grounds unasked, asks a question, and says more than it must.
	Explains, Asks, Chats float64
}

var manners = [...]Manner{
	{"voice.curt.", 0.5, 0.2, 0.1},
	{"voice.careful.", 0.85, 0.45, 0.25},
	{"voice.hot.", 0.6, 0.5, 0.3},
	{"voice.wordy.", 0.9, 0.35, 0.55},
	{"voice.warm.", 0.7, 0.35, 0.5},
	{"voice.dry.", 0.7, 0.25, 0.2},
}

// Kind is a thing to say. Every manner has its own wordings of it.
type Kind string

// The kinds. Those with a comment take these arguments.
const (
	Claim      Kind = "claim"   // role
	Counter    Kind = "counter" // role, which another has claimed
	Report     Kind = "report"  // target, found, night
	Suspect    Kind = "suspect" // target
	Intend     Kind = "intend"  // target
	Switch     Kind = "switch"  // target, in place of an earlier one
	Trust      Kind = "trust"   // target
	Pass       Kind = "pass"
	Farewell   Kind = "farewell"
	Deny       Kind = "deny"
	AskRole    Kind = "ask-role"    // target
	AskSuspect Kind = "ask-suspect" // target
	AskWhy     Kind = "ask-why"     // target
	Voted      Kind = "voted"       // target
	NoFindings Kind = "no-findings"
	NoSuspect  Kind = "no-suspect"
	NotYou     Kind = "not-you" // target, who asked why
	NotSaying  Kind = "not-saying"
	Puzzled    Kind = "puzzled"
	Propose    Kind = "propose"    // target, to the team
	Agree      Kind = "agree"      // target
	Refuse     Kind = "refuse"     // target
	WillClaim  Kind = "will-claim" // role
	WontClaim  Kind = "wont-claim" // role
)

// wordings is how many wordings each manner has of a kind.
func (k Kind) wordings() int {
	switch k {
	case Claim, Suspect, Intend, Trust, Pass, Deny:
		return 2
	}
	return 1
}

// phrases is how many wordings a reason has. Its argument "phrase" chooses among them.
const phrases = 3

// Voice is one bot's way of talking, and what it has heard.
type Voice struct {
	Manner
	Transcript
	manner int
	chance *rand.Rand
}

// New draws a manner for a seat. The draw comes before the bot has seen its card.
func New(me engine.Seat, chance *rand.Rand) *Voice {
	manner := chance.IntN(len(manners))
	transcript := Transcript{me: me, spoken: map[sentence]bool{}, considered: map[engine.ChannelName]int{}}
	return &Voice{Manner: manners[manner], Transcript: transcript, manner: manner, chance: chance}
}

// word returns a wording that nobody has used today, borrowing another manner's if it must. It reports false if all are used up.
func (v *Voice) word(kind Kind, args []engine.Arg) (line *engine.Msg, fresh bool) {
	first := v.chance.IntN(kind.wordings())
	for i := 0; i < len(manners)*kind.wordings() && !fresh; i++ {
		area := manners[(v.manner+i/kind.wordings())%len(manners)].area
		line = new((area + engine.ID(kind) + "-" + engine.ID(strconv.Itoa(1+(first+i)%kind.wordings()))).With(args...))
		fresh = v.use(*line)
	}
	return line, fresh
}

// phrase returns a wording of a reason that nobody has used today, or nil.
func (v *Voice) phrase(reason engine.Msg) *engine.Msg {
	first := v.chance.IntN(phrases)
	for i := range phrases {
		worded := reason.ID.With(append([]engine.Arg{engine.Num("phrase", (first+i)%phrases)}, reason.Args...)...)
		if v.use(worded) {
			return &worded
		}
	}
	return nil
}

// Sometimes reports true with that chance.
func (v *Voice) Sometimes(chance float64) bool { return v.chance.Float64() < chance }

// Of is the argument that names whom a line is about.
func Of(target engine.Seat) engine.Arg { return engine.Who("target", target) }
