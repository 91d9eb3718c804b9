package pages

import (
	"errors"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const (
	historyLength     = 50
	leaderboardLength = 20
)

// PastGame is a line of a player's history, or of a named room's.
type PastGame struct {
	Game    string      `json:"game"`
	Rules   string      `json:"rules"`
	Ended   time.Time   `json:"ended"`
	Seats   int         `json:"seats"`
	Role    engine.Role `json:"role"`
	Outcome string      `json:"outcome"` // won, lost, draw or stopped
	Rated   bool        `json:"rated"`
	Line    engine.Msg  `json:"-"`
	// In a room's history there is no Role, and "won" says that the Winner did.
	Season  int         `json:"season,omitempty"`
	Winner  engine.Side `json:"winner,omitempty"`
	Winners []string    `json:"winners,omitempty"` // the people on it
}

// Stats is a player's record.
type Stats struct {
	Name    string      `json:"name"`
	Games   int         `json:"games"`
	Wins    int         `json:"wins"`
	Roles   []RoleTally `json:"roles"`
	Ratings []Standing  `json:"ratings"`
}

// RoleTally is a player's games in one role of one rule set.
type RoleTally struct {
	Rules string      `json:"rules"`
	Side  engine.Side `json:"side"`
	Role  engine.Role `json:"role"`
	Games int         `json:"games"`
	Wins  int         `json:"wins"`
}

// Standing is a player's rating in a family of games.
type Standing struct {
	Name   string `json:"name"`
	Family string `json:"family"`
	Rating int    `json:"rating"`
	Games  int    `json:"games"`
}

// History lists a player's latest games.
func (l Library) History(id store.PlayerID) (Page, error) {
	played, err := l.Store.History(id, historyLength)
	games, lines := []PastGame{}, []engine.Msg(nil)
	for _, p := range played {
		game := PastGame{Game: p.Game, Rules: p.Rules, Ended: p.Ended.UTC(), Seats: p.Seats, Role: p.Role, Outcome: outcomeOf(p), Rated: p.Rated}
		game.Line = engine.M("lobby.page.past-game", engine.Text("game", p.Game), engine.Text("date", game.Ended.Format(time.DateOnly)),
			engine.Nested("rules", l.Games.Title(p.Rules)), engine.Nested("role", l.roleName(p.Family, p.Role, p.RoleTerm)),
			engine.Term("outcome", engine.ID("lobby.outcome."+game.Outcome)), engine.Flag("rated", p.Rated))
		games, lines = append(games, game), append(lines, game.Line)
	}
	return List("history", engine.M("lobby.title.history"), lines, "lobby.page.no-games", games), err
}

// roleName words a stored role, even if its game is no longer hosted. One that a host named has a term of its own.
func (l Library) roleName(family string, role engine.Role, term engine.ID) engine.Msg {
	if f := l.Games.Family(family); term == "" && f != nil && role != "" {
		term = f.RoleID(role)
	}
	return wordedOr(term, string(role))
}

// SideName words a stored side in the same way.
func (l Library) SideName(family string, side engine.Side, term engine.ID) engine.Msg {
	if f := l.Games.Family(family); term == "" && f != nil && side != "" {
		term = f.SideID(side)
	}
	return wordedOr(term, string(side))
}

func wordedOr(term engine.ID, word string) engine.Msg {
	if term == "" {
		return engine.Literal(word)
	}
	return term.With()
}

func (l Library) familyName(family string) engine.Msg {
	if f := l.Games.Family(family); f != nil {
		return typed.Word(family, plans.FamilyTitle(f))
	}
	return engine.Literal(family)
}

// Stats gives a player's games, wins and ratings.
func (l Library) Stats(who store.Player) (Page, error) {
	tallies, err := l.Store.Tallies(who.ID)
	ratings, ratingErr := l.Store.Ratings(who.ID)
	stats := &Stats{Name: who.Name, Roles: []RoleTally{}, Ratings: standings(ratings)}
	for _, t := range tallies {
		stats.Games, stats.Wins = stats.Games+t.Games, stats.Wins+t.Wins
		stats.Roles = append(stats.Roles, RoleTally{t.Rules, t.Side, t.Role, t.Games, t.Wins})
	}
	head := []engine.Msg{engine.M("lobby.page.total", engine.Num("wins", stats.Wins), engine.Num("games", stats.Games))}
	for _, s := range stats.Ratings {
		head = append(head, engine.M("lobby.page.rating", engine.Nested("family", l.familyName(s.Family)), engine.Num("rating", s.Rating), engine.Num("games", s.Games)))
	}
	page := Page{Command: "stats", Title: engine.M("lobby.title.stats", engine.Text("name", who.Name)), Data: stats, Sections: []engine.Section{{Lines: head}}}
	for _, ofSide := range groupBy(tallies, func(t store.Tally) string { return t.Rules + " " + string(t.Side) }) {
		page.addUnder(l.Games.Title(ofSide[0].Rules), l.sideTally(ofSide))
	}
	return page, errors.Join(err, ratingErr)
}

// sideTally sums the roles of one side.
func (l Library) sideTally(tallies []store.Tally) engine.Msg {
	var roles []engine.Msg
	games, wins := 0, 0
	for _, t := range tallies {
		games, wins = games+t.Games, wins+t.Wins
		roles = append(roles, engine.M("lobby.page.role-tally", engine.Nested("role", l.roleName(t.Family, t.Role, t.RoleTerm)), engine.Num("wins", t.Wins), engine.Num("games", t.Games)))
	}
	side := engine.Nested("side", l.SideName(tallies[0].Family, tallies[0].Side, tallies[0].SideTerm))
	return engine.M("lobby.page.side-tally", side, engine.Num("wins", wins), engine.Num("games", games), engine.List("roles", roles))
}

// Top is the leaderboard of a game's family, or with no word of each family.
func (l Library) Top(word string) (Page, error) {
	families := l.Games.Families()
	if word != "" {
		game, err := l.Games.Find(word)
		if err != nil {
			return Page{}, engine.Refuse("lobby.refusal.no-such-word", engine.Text("word", word), typed.Offer("choices", l.Games.FamilyChoices()))
		}
		families = []*engine.Family{game.Rules.Family}
	}
	page, all := Page{Command: "top", Title: engine.M("lobby.title.top")}, []Standing{}
	for _, family := range families {
		leaders, err := l.Store.Leaders(family.Name, leaderboardLength)
		if err != nil {
			return Page{}, err
		}
		title := l.familyName(family.Name)
		for i, r := range leaders {
			page.addUnder(title, engine.M("lobby.page.leader", engine.Num("place", i+1), engine.Text("name", r.Name), engine.Num("rating", r.Rating), engine.Num("games", r.Games)))
		}
		if len(leaders) == 0 {
			page.addUnder(title, engine.M("lobby.page.no-leaders"))
		}
		all = append(all, standings(leaders)...)
	}
	page.Data = all
	return page, nil
}

func outcomeOf(p store.Played) string {
	switch {
	case p.Stopped:
		return "stopped"
	case p.Draw:
		return "draw"
	case p.Won:
		return "won"
	}
	return "lost"
}

func groupBy(tallies []store.Tally, key func(store.Tally) string) (groups [][]store.Tally) {
	for _, t := range tallies {
		i := slices.IndexFunc(groups, func(group []store.Tally) bool { return key(group[0]) == key(t) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], t)
	}
	return groups
}

func standings(ratings []store.Rating) []Standing {
	list := []Standing{}
	for _, r := range ratings {
		list = append(list, Standing{r.Name, r.Family, r.Rating, r.Games})
	}
	return list
}
