package killing

import "nightfall/engine"

// Rules are one version of the game at one size. They are public, and never change once they are built.
type Rules struct {
	Seats int
	// How many of each role are dealt. The other seats are civilians.
	Bandits, Accomplices, Police, Doctors, Arbiters int

	Kill        KillRule
	OwnKill     bool // a majority of the bandits may kill one of their own
	FirstKill   FirstKillRule
	Accomplice  AccompliceForm
	SelfSave    bool // a doctor may protect himself
	DoctorCheck bool // a doctor may give up a night's save to ask whether a player is police

	Speeches  SpeechStyle
	Defence   bool // speakers name suspects, and the most named answer before the vote
	Interrupt bool // anyone may write during another's speech
	Voice     bool // the table talks on a voice call
	Vote      VoteStyle

	LastWords   LastWordsRule
	Quota       int // how many deaths have last words, under WordsFirst
	Cards       CardRule
	Inspection  bool // a townsman who is voted out has one living player's card shown
	DeadTalk    bool // the dead keep talking, unless their card showed the bandits' side
	VictimVotes bool // the night's victim votes on that one day
	DeadSeeAll  bool

	Win WinRule
	// Mistakes is how many of the town the town may vote out: the last of them loses the game. Zero is any number.
	Mistakes int
	Waits    engine.Waits

	guided  bool // it is the lesson
	lengths lengths
	setup   engine.Msg
}

// lengths holds how long each phase lasts.
type lengths struct{ night, speech, debate, defence, lastWords, vote engine.Wait }

// KillRule says whether the bandits kill at night.
type KillRule string

// The kill rules.
const (
	KillOptional   KillRule = "optional"
	KillCompulsory KillRule = "compulsory"
	KillNever      KillRule = "never"
)

// FirstKillRule says when a player has been the first night's victim too often to be so again.
type FirstKillRule string

// The first-kill rules: twice running, twice in a sitting, or never.
const (
	FirstKillConsecutive FirstKillRule = "consecutive"
	FirstKillEvening     FirstKillRule = "evening"
	FirstKillOff         FirstKillRule = "off"
)

// AccompliceForm says what an accomplice knows.
type AccompliceForm string

// He knows the bandits, or knows nothing, or asks one question a night from the second night.
const (
	AccompliceKnows AccompliceForm = "knows"
	AccompliceBlind AccompliceForm = "blind"
	AccompliceAsks  AccompliceForm = "asks"
)

// SpeechStyle says how the table talks by day.
type SpeechStyle string

// One speech each, or a free debate.
const (
	SpeechesInTurn SpeechStyle = "in-turn"
	SpeechesFree   SpeechStyle = "free"
)

// VoteStyle says how votes are cast.
type VoteStyle string

// A sealed vote is hidden until the close, an open one is shown and can be changed, and one in turn is shown and final.
const (
	VoteSealed VoteStyle = "sealed"
	VoteOpen   VoteStyle = "open"
	VoteInTurn VoteStyle = "in-turn"
)

// LastWordsRule says who has last words.
type LastWordsRule string

// WordsCivilians gives them to all but those whose card showed the bandits' side.
const (
	WordsFirst     LastWordsRule = "first"
	WordsCivilians LastWordsRule = "civilians"
	WordsAll       LastWordsRule = "all"
	WordsNone      LastWordsRule = "none"
)

// CardRule says whose card is shown when they die.
type CardRule string

// The card rules.
const (
	CardsHidden   CardRule = "hidden"
	CardsVotedOut CardRule = "voted-out"
	CardsAll      CardRule = "all"
)

// WinRule says when the bandits win. The town always wins when the last bandit is out.
type WinRule string

// The bandits win when all police are dead, when they hold half the votes, or in either case.
const (
	WinPolice WinRule = "police"
	WinLevel  WinRule = "level"
	WinEither WinRule = "either"
)

// Count returns how many of a role are dealt.
func (r *Rules) Count(role engine.Role) int {
	switch role {
	case Bandit:
		return r.Bandits
	case Accomplice:
		return r.Accomplices
	case Police:
		return r.Police
	case Doctor:
		return r.Doctors
	case Arbiter:
		return r.Arbiters
	case Civilian:
		return r.Seats - r.Bandits - r.Accomplices - r.Police - r.Doctors - r.Arbiters
	}
	return 0
}

// Deal lists the roles that are dealt.
func (r *Rules) Deal() []engine.Share {
	deal := make([]engine.Share, 0, len(roles))
	for _, role := range roles {
		if count := r.Count(role); count > 0 {
			deal = append(deal, engine.Share{Role: role, Count: count})
		}
	}
	return deal
}

// Begin prepares one game.
func (r *Rules) Begin(t *engine.Table) engine.Flow {
	g := &game{rules: r, table: t, questions: make([]engine.Question, r.Seats)}
	if r.guided {
		return g.guide()
	}
	return g
}

// setupEvent tells a view all that it needs of the rules.
func (r *Rules) setupEvent() engine.Msg {
	setup := eventSetup.With(engine.Num("seats", r.Seats), r.dealArg(), engine.Term("win", banditsWin(r.Win).ID),
		engine.Term("accomplice", engine.ID("killing.accomplice."+r.Accomplice)), engine.Flag("kill", r.Kill != KillNever), engine.Flag("voice", r.Voice))
	if r.Mistakes > 0 {
		setup.Args = append(setup.Args, engine.Num("mistakes", r.Mistakes), engine.Term("cards", engine.ID("killing.cards."+r.Cards)))
	}
	return setup
}

// nightly reports whether anybody has something to do after the first night.
func (r *Rules) nightly() bool {
	return r.Kill != KillNever || r.Police+r.Arbiters > 0 || r.Accomplices > 0 && r.Accomplice == AccompliceAsks
}

func (r *Rules) dealArg() engine.Arg {
	deal := r.Deal()
	shares := make([]engine.Msg, len(deal))
	for i, share := range deal {
		shares[i] = shareMsg(share)
	}
	return engine.List("deal", shares)
}

func shareMsg(share engine.Share) engine.Msg {
	return engine.M("killing.part.share", RoleArg("role", share.Role), engine.Num("count", share.Count))
}
