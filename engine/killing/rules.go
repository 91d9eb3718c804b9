package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// Rules are one version of the game at one size. They are public, and never change once they are built.
type Rules struct {
	Seats int
	// How many of each role are dealt. In the nine versions the other seats are civilians. At a table with a deal
	// of its own, Bandits counts all of their team and Police all who check for the town.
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

	Sheriff        bool // day 1 begins with an election, and the badge is passed on
	RunOffSpeeches bool // the tied speak and the others vote again; a second tie puts nobody out
	Majority       bool // a vote that is not sealed ends once a seat has more than half
	Will           bool // a last will is read out when its writer dies
	Whispers       bool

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

	Wolves bool // the bandits are called wolves

	cast     roles.Cast
	anyDeal  bool // the deal is an option, so the roles are told and explained from their declarations
	explode  explodeRule
	selfCure roles.SelfRule // a witch's
	guided   *script        // if it is a lesson
	lengths  lengths
	setup    engine.Msg
	leanings map[string]engine.Leaning
}

// lengths holds how long each phase lasts.
type lengths struct{ night, speech, debate, defence, lastWords, vote engine.Wait }

// explodeRule says which bandits may self-destruct.
type explodeRule string

const (
	explodeByRole explodeRule = "by-role"
	explodeOn     explodeRule = "on"
	explodeOff    explodeRule = "off"
)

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

// WordsCivilians gives them to all but those whose card showed the bandits' side, and WordsByDay to those who
// die by day or on the first night.
const (
	WordsFirst     LastWordsRule = "first"
	WordsCivilians LastWordsRule = "civilians"
	WordsAll       LastWordsRule = "all"
	WordsNone      LastWordsRule = "none"
	WordsByDay     LastWordsRule = "by-day"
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

// The bandits win when all police are dead, when they hold half the votes, or in either case. Under WinEdge they
// win when the town has lost all its roles with a power, or all those without, and under WinAll when nobody else lives.
const (
	WinPolice WinRule = "police"
	WinLevel  WinRule = "level"
	WinEither WinRule = "either"
	WinEdge   WinRule = "edge"
	WinAll    WinRule = "all"
)

// Count returns how many of a role are dealt.
func (r *Rules) Count(role engine.Role) int {
	if r.anyDeal {
		return r.cast.Count(func(dealt *roles.Role) bool { return dealt.Name == role })
	}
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
	if r.anyDeal {
		return r.cast.Deal()
	}
	deal := make([]engine.Share, 0, len(originals))
	for _, role := range originals {
		if count := r.Count(role); count > 0 {
			deal = append(deal, engine.Share{Role: role, Count: count})
		}
	}
	return deal
}

// Begin prepares one game.
func (r *Rules) Begin(t *engine.Table) engine.Flow {
	g := &game{naming: r.naming(), rules: r, table: t, questions: make([]engine.Question, r.Seats)}
	if r.guided != nil {
		return g.guide(r.guided)
	}
	return g
}

// setupEvent tells a view all that it needs of the rules.
func (r *Rules) setupEvent() engine.Msg {
	setup := eventSetup.With(engine.Num("seats", r.Seats), r.dealArg(), engine.Term("win", engine.ID("killing.win."+r.Win)),
		engine.Term("accomplice", engine.ID("killing.accomplice."+r.Accomplice)), engine.Flag("kill", r.Kill != KillNever), engine.Flag("voice", r.Voice))
	if r.Mistakes > 0 {
		setup.Args = append(setup.Args, engine.Num("mistakes", r.Mistakes), engine.Term("cards", engine.ID("killing.cards."+r.Cards)))
	}
	setup.Args = slices.Concat(setup.Args, flagIf("wolves", r.Wolves), flagIf("will", r.Will), flagIf("explode", r.explode == explodeOn))
	if r.anyDeal {
		declared := make([]engine.Msg, len(r.cast))
		for i, part := range r.cast {
			declared[i] = part.Msg()
		}
		setup.Args = append(setup.Args, engine.List("roles", declared))
	}
	return setup
}

func (r *Rules) dealArg() engine.Arg {
	var shares []engine.Msg
	for _, part := range r.Cast() {
		shares = append(shares, engine.M("killing.part.share", engine.Term("role", part.Term), engine.Num("count", part.Count)))
	}
	return engine.List("deal", shares)
}
