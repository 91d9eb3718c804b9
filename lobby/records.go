package lobby

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/lobby/store"
)

const (
	historyLength     = 50
	leaderboardLength = 20
)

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

// subject is the player that a question about oneself is about. A query has only its key to go by.
func (c *Client) subject() (store.Player, error) {
	if id := c.playerID(); id != 0 {
		return store.Player{ID: id, Name: c.name().shown}, nil
	}
	usual, _, err := c.usualAccount()
	return usual, err
}

func (c *Client) cmdHistory(string) error {
	who, err := c.subject()
	if err != nil {
		return err
	}
	played, err := c.hub.store.History(who.ID, historyLength)
	if err != nil {
		return c.hub.storageFault(err)
	}
	games, lines := []PastGame{}, []engine.Msg(nil)
	for _, p := range played {
		game := PastGame{Game: p.Game, Rules: p.Rules, Ended: p.Ended.UTC(), Seats: p.Seats, Role: p.Role, Outcome: outcomeOf(p), Rated: p.Rated}
		game.Line = engine.M("lobby.page.past-game", engine.Text("game", p.Game), engine.Text("date", game.Ended.Format(time.DateOnly)),
			engine.Text("rules", p.Rules), c.hub.roleArg(p.Family, p.Role), engine.Term("outcome", engine.ID("lobby.outcome."+game.Outcome)), engine.Flag("rated", p.Rated))
		games, lines = append(games, game), append(lines, game.Line)
	}
	c.showList("history", engine.M("lobby.title.history"), lines, "lobby.page.no-games", games)
	return nil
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

// roleArg words a stored role, even if its game is no longer hosted.
func (h *Hub) roleArg(family string, role engine.Role) engine.Arg {
	if f := h.shelf.family(family); f != nil && role != "" {
		return engine.Term("role", f.RoleID(role))
	}
	return engine.Text("role", string(role))
}

func (c *Client) cmdStats(name string) error {
	h := c.hub
	who, err := c.subject()
	if name != "" {
		if who, err = h.store.PlayerNamed(fold(name)); errors.Is(err, store.ErrNotFound) {
			if who = (store.Player{ID: h.idOfName(name), Name: name}); who.ID == 0 {
				return engine.Refuse("lobby.refusal.no-such-player", engine.Text("name", name))
			}
			err = nil
		}
		err = h.storageFault(err)
	}
	if err != nil {
		return err
	}
	tallies, err := h.store.Tallies(who.ID)
	ratings, ratingErr := h.store.Ratings(who.ID)
	if err := errors.Join(err, ratingErr); err != nil {
		return h.storageFault(err)
	}
	stats := &Stats{Name: who.Name, Roles: []RoleTally{}, Ratings: standings(ratings)}
	sections := h.tallySections(tallies)
	for _, t := range tallies {
		stats.Games, stats.Wins = stats.Games+t.Games, stats.Wins+t.Wins
		stats.Roles = append(stats.Roles, RoleTally{t.Rules, t.Side, t.Role, t.Games, t.Wins})
	}
	head := []engine.Msg{engine.M("lobby.page.total", engine.Num("wins", stats.Wins), engine.Num("games", stats.Games))}
	for _, s := range stats.Ratings {
		head = append(head, engine.M("lobby.page.rating", engine.Text("family", s.Family), engine.Num("rating", s.Rating), engine.Num("games", s.Games)))
	}
	c.box.push(&Page{Command: "stats", Title: engine.M("lobby.title.stats", engine.Text("name", who.Name)), Data: stats, Sections: append([]engine.Section{{Lines: head}}, sections...)})
	return nil
}

// tallySections has a section for each rule set, and in it a line for each side with its roles.
func (h *Hub) tallySections(tallies []store.Tally) (sections []engine.Section) {
	for _, ofRules := range groupBy(tallies, func(t store.Tally) string { return t.Rules }) {
		section := engine.Section{Title: engine.Literal(ofRules[0].Rules)}
		for _, ofSide := range groupBy(ofRules, func(t store.Tally) string { return string(t.Side) }) {
			side, games, wins := engine.Text("side", string(ofSide[0].Side)), 0, 0
			if family := h.shelf.family(ofSide[0].Family); family != nil {
				side = engine.Term("side", family.SideID(ofSide[0].Side))
			}
			var roles []engine.Msg
			for _, t := range ofSide {
				games, wins = games+t.Games, wins+t.Wins
				roles = append(roles, engine.M("lobby.page.role-tally", h.roleArg(t.Family, t.Role), engine.Num("wins", t.Wins), engine.Num("games", t.Games)))
			}
			section.Lines = append(section.Lines, engine.M("lobby.page.side-tally", side, engine.Num("wins", wins), engine.Num("games", games), engine.List("roles", roles)))
		}
		sections = append(sections, section)
	}
	return sections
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

func (c *Client) cmdTop(typed string) error {
	page, all := &Page{Command: "top", Title: engine.M("lobby.title.top")}, []Standing{}
	if game, err := c.hub.shelf.find(typed); err == nil {
		typed = game.Rules.Family.Name
	}
	var names []string
	for _, family := range c.hub.shelf.families() {
		if names = append(names, family.Name); typed != "" && engine.Normalize(typed) != family.Name {
			continue
		}
		leaders, err := c.hub.store.Leaders(family.Name, leaderboardLength)
		if err != nil {
			return c.hub.storageFault(err)
		}
		section := engine.Section{Title: engine.Literal(family.Name)}
		for i, l := range leaders {
			section.Lines = append(section.Lines, engine.M("lobby.page.leader", engine.Num("place", i+1), engine.Text("name", l.Name), engine.Num("rating", l.Rating), engine.Num("games", l.Games)))
		}
		if len(leaders) == 0 {
			section.Lines = []engine.Msg{engine.M("lobby.page.no-leaders")}
		}
		page.Sections, all = append(page.Sections, section), append(all, standings(leaders)...)
	}
	if len(page.Sections) == 0 {
		return engine.Refuse("lobby.refusal.no-such-word", engine.Text("word", typed), engine.Literals("choices", names))
	}
	page.Data = all
	c.box.push(page)
	return nil
}

// cmdReplay reads only finished games, so a running one cannot be read at all. A game that the
// client may not read is refused in the same words as one that does not exist.
func (c *Client) cmdReplay(typed string) error {
	h, missing := c.hub, engine.Refuse("lobby.refusal.no-such-game", engine.Text("game", typed))
	game, err := h.store.Game(readCode(typed))
	if errors.Is(err, store.ErrNotFound) {
		return missing
	} else if err != nil {
		return h.storageFault(err)
	}
	owned, err := c.ownAccounts()
	if err != nil {
		return err
	}
	wasThere := func(p store.Player) bool {
		return p.ID != 0 && (slices.Contains(game.Witnesses, p.ID) || slices.ContainsFunc(game.Seats, func(s store.Seat) bool { return s.Player == p.ID }))
	}
	family := h.shelf.family(game.Family)
	if family == nil || !game.Public && !slices.ContainsFunc(append(owned, store.Player{ID: c.playerID()}), wasThere) {
		return missing
	}
	replay := &Replay{Game: game.ID, Rules: game.Rules, Family: family, Ended: game.Ended.UTC(), Events: game.Events, Result: game.Result}
	for _, s := range game.Seats {
		replay.Seats = append(replay.Seats, SeatInfo{Name: cmp.Or(s.Name, "?"), Bot: s.Bot})
	}
	c.box.push(replay)
	return nil
}
