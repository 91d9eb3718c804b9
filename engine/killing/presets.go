package killing

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// preset is one version of the game: the rules that a host gets by saying nothing.
type preset struct {
	name   string
	alias  string
	sizes  engine.Sizes
	teams  []teams
	offers []engine.Offer
	rules  Rules
	// Since the second revision: police beyond those of teams, and the largest table for each number of mistakes.
	extraPolice int
	mistakes    []int
}

// teams is the deal for tables of up to so many seats.
type teams struct {
	upTo, bandits, police int
	extraWords            int // last words beyond one for each bandit
}

var (
	banditsOnly      = []teams{{upTo: 7, bandits: 1}, {upTo: 12, bandits: 2}, {upTo: 16, bandits: 3}}
	banditsAndPolice = []teams{{11, 2, 2, 0}, {14, 3, 3, 0}, {16, 4, 4, 0}}

	withPolice = Rules{
		Kill: KillOptional, OwnKill: true, FirstKill: FirstKillConsecutive, Accomplice: AccompliceKnows, SelfSave: true,
		Speeches: SpeechesInTurn, Vote: VoteSealed, LastWords: WordsFirst, Cards: CardsHidden, Win: WinPolice,
	}
	withoutPolice = Rules{
		Kill: KillOptional, FirstKill: FirstKillConsecutive, Accomplice: AccompliceKnows, SelfSave: true,
		Speeches: SpeechesFree, Vote: VoteSealed, LastWords: WordsCivilians, Cards: CardsVotedOut, Win: WinLevel,
	}
)

func (r Rules) but(change func(*Rules)) Rules {
	change(&r)
	return r
}

func from(least, usual int) engine.Sizes {
	return engine.Sizes{Min: least, Max: engine.MaxSeats, Default: usual}
}

var presets = []preset{
	{
		name: "standard", sizes: from(7, 12), teams: []teams{{9, 2, 2, 0}, {11, 2, 2, 1}, {14, 3, 3, 0}, {16, 4, 4, 0}},
		rules: withPolice.but(func(r *Rules) { r.Defence, r.Vote = true, VoteInTurn }),
	},
	{
		name: "five-role", sizes: from(8, 10), teams: []teams{{16, 2, 2, 0}},
		rules: withPolice.but(func(r *Rules) { r.Accomplices, r.Doctors, r.Win = 1, 1, WinEither }),
	},
	{
		name: "classic", alias: "1.1", sizes: from(5, 8), teams: banditsOnly, rules: withoutPolice,
		offers: []engine.Offer{
			{Min: 5, Max: 6, Label: engine.M("killing.offer.police"), Options: engine.Options{"police": "1"}},
			{Min: 5, Max: 6, Label: engine.M("killing.offer.doctor"), Options: engine.Options{"police": "1", "doctors": "1"}},
		},
	},
	{
		name: "open-vote", alias: "1.2", sizes: from(5, 8), teams: banditsOnly,
		rules: withoutPolice.but(func(r *Rules) { r.Vote, r.DeadTalk, r.VictimVotes, r.LastWords = VoteOpen, true, true, WordsNone }),
	},
	{
		name: "no-kill", alias: "1.3", sizes: from(5, 8), teams: banditsOnly, mistakes: []int{2: 7, 3: 10, 4: 16},
		rules: withoutPolice.but(func(r *Rules) {
			r.Kill, r.Speeches, r.Inspection, r.LastWords = KillNever, SpeechesInTurn, true, WordsNone
		}),
	},
	{name: "police", alias: "2", sizes: from(7, 10), teams: banditsAndPolice, rules: withPolice},
	{
		name: "accomplice", alias: "3.1", sizes: from(8, 12), teams: banditsAndPolice, extraPolice: 1,
		rules: withPolice.but(func(r *Rules) { r.Accomplices = 1 }),
	},
	{
		name: "doctor", alias: "3.2", sizes: from(9, 12), teams: banditsAndPolice,
		rules: withPolice.but(func(r *Rules) { r.Accomplices, r.Doctors, r.Accomplice = 1, 1, AccompliceAsks }),
	},
	{
		name: "arbiter", alias: "3.3", sizes: from(10, 12), teams: banditsAndPolice,
		rules: withPolice.but(func(r *Rules) {
			r.Accomplices, r.Doctors, r.Arbiters, r.Kill, r.SelfSave = 1, 1, 1, KillCompulsory, false
		}),
	},
}

// RuleSets returns the nine versions of the game.
func RuleSets() []*engine.RuleSet {
	sets := make([]*engine.RuleSet, len(presets))
	for i, p := range presets {
		sets[i] = ruleSet(p.name, p.alias, p.sizes)
		sets[i].Offers, sets[i].Build = p.offers, p.build
	}
	return sets
}

func ruleSet(name, alias string, sizes engine.Sizes) *engine.RuleSet {
	return &engine.RuleSet{
		Name: name, Aliases: strings.Fields(alias), Family: family, Sizes: sizes, Sides: []engine.Side{Town, Bandits},
		Title: engine.M(engine.ID("killing.name." + name)), Summary: engine.M(engine.ID("killing.summary." + name)),
	}
}

func (p preset) teamsAt(seats int) teams {
	for _, row := range p.teams {
		if seats <= row.upTo {
			return row
		}
	}
	return p.teams[len(p.teams)-1]
}

func (p preset) mistakesAt(seats int) int {
	return max(slices.IndexFunc(p.mistakes, func(upTo int) bool { return seats <= upTo }), 0)
}
