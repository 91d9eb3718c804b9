package engine

// What a game declares about its prompts and events, so that code which serves every game need not know their kinds.

// Verb is a word that answers a prompt when it is typed before an option: "/vote 2", "kill bob".
type Verb string

// The verbs.
const (
	VerbVote    Verb = "vote"
	VerbKill    Verb = "kill"
	VerbCheck   Verb = "check"
	VerbProtect Verb = "protect"
	VerbSave    Verb = "save"
	VerbPoison  Verb = "poison"
	VerbShoot   Verb = "shoot"
	VerbBlock   Verb = "block"
	VerbPick    Verb = "pick" // it answers any prompt, so none declares it
)

// Verbs lists every verb.
func Verbs() []Verb {
	return []Verb{VerbVote, VerbKill, VerbCheck, VerbProtect, VerbSave, VerbPoison, VerbShoot, VerbBlock, VerbPick}
}

// ID returns the message that words the verb.
func (v Verb) ID() ID { return ID("engine.verb." + v) }

// PromptPurpose says what a prompt is for, where a face treats it specially.
type PromptPurpose uint8

// The purposes of a prompt. Most have none.
const (
	PromptBallot   PromptPurpose = iota + 1 // a vote
	PromptContinue                          // only waits for its reader, as in a lesson
)

// Trait is a set of properties of an event.
type Trait uint8

// The traits.
const (
	TraitCoach    Trait = 1 << iota // a lesson's coach speaks
	TraitDeath                      // a seat dies or goes out
	TraitTurn                       // the turn of the seat in "seat" begins
	TraitDecisive                   // it may end the game: a verdict, a dawn, a death
	TraitTalk                       // a bot may have something to say about it: a statement, a rescue
)

// Trait returns what the family has declared about an event.
func (f *Family) Trait(m Msg) Trait {
	if m.ID == EventHeard {
		return TraitTalk
	}
	return f.Traits[m.ID]
}

// Has reports whether any of the traits is in the set.
func (t Trait) Has(traits Trait) bool { return t&traits != 0 }

// Dealt is what a role event tells.
type Dealt struct {
	Seat Seat
	Role Role
	Side Side
}

// DealtIn reads the event by which every game tells a seat its role. It reports false for any other.
func DealtIn(m Msg) (Dealt, bool) {
	if m.ID.Name() != "role" {
		return Dealt{}, false
	}
	return Dealt{m.Seat("seat"), Role(m.Term("role").Name()), Side(m.Term("side").Name())}, true
}
