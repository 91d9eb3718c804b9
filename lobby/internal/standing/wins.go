package standing

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

// Table is a season's wins, with the most first.
type Table struct {
	Room    string   `json:"room"`
	Season  int      `json:"season"`
	Seasons int      `json:"seasons"` // the last is the present one
	People  []Person `json:"people"`
}

// Count is some games, and how many of them were won.
type Count struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
}

// Record is a count, and its two parts: the games that had a bot in them, and those among people alone.
type Record struct {
	Count
	WithBots    Count `json:"with_bots"`
	WithoutBots Count `json:"without_bots"`
}

// Person is a row of the table.
type Person struct {
	Name  string `json:"name"`
	Guest bool   `json:"guest"`
	Record
	Sides []Side `json:"sides"`
}

// Side is a person's games on one side.
type Side struct {
	Family string      `json:"family"`
	Side   engine.Side `json:"side"`
	Record

	term engine.ID
}

func (c *Count) add(t store.RoomTally) { c.Games, c.Wins = c.Games+t.Games, c.Wins+t.Wins }

func (r *Record) add(t store.RoomTally) {
	r.Count.add(t)
	if t.WithBots {
		r.WithBots.add(t)
	} else {
		r.WithoutBots.add(t)
	}
}

// people relies on each person's tallies coming together, and each side's within those.
func people(tallies []store.RoomTally) []Person {
	list := []Person{}
	for i, t := range tallies {
		if i == 0 || t.Player != tallies[i-1].Player || t.Name != tallies[i-1].Name {
			list = append(list, Person{Name: t.Name, Guest: t.Guest})
		}
		p := &list[len(list)-1]
		if last := len(p.Sides) - 1; last < 0 || p.Sides[last].Family != t.Family || p.Sides[last].Side != t.Side {
			p.Sides = append(p.Sides, Side{Family: t.Family, Side: t.Side, term: t.SideTerm})
		}
		p.add(t)
		p.Sides[len(p.Sides)-1].add(t)
	}
	slices.SortStableFunc(list, func(a, b Person) int { return cmp.Or(b.Wins-a.Wins, a.Games-b.Games, cmp.Compare(a.Name, b.Name)) })
	return list
}

// Wins shows the table of a season, or with no word of the present one.
func (m Memory) Wins(word string) (pages.Page, error) {
	present, err := m.Library.Store.Season(m.Room)
	if err != nil {
		return pages.Page{}, err
	}
	season := present
	if word != "" {
		if season, _ = typed.Number(word); season < 1 || season > present {
			return pages.Page{}, engine.Refuse("lobby.refusal.no-such-season", engine.Text("word", word), engine.Num("seasons", present))
		}
	}
	tallies, err := m.Library.Store.RoomTallies(m.Room, season)
	table := &Table{Room: m.Name, Season: season, Seasons: present, People: people(tallies)}
	var lines []engine.Msg
	place := 0
	for i, p := range table.People {
		if i == 0 || p.Count != table.People[i-1].Count {
			place = i + 1
		}
		lines = append(lines, m.row(place, p)...)
	}
	page := pages.List("wins", engine.M("lobby.title.wins", engine.Text("room", m.Name), engine.Num("season", season)), lines, "lobby.page.no-games", table)
	return page.Note(engine.M("lobby.page.wins-help", engine.Num("earlier", season-1))), err
}

func (m Memory) row(place int, p Person) []engine.Msg {
	var sides []engine.Msg
	for _, s := range p.Sides {
		side := engine.Nested("side", m.Library.SideName(s.Family, s.Side, s.term))
		sides = append(sides, engine.M("lobby.page.wins-side", side, engine.Num("wins", s.Wins), engine.Num("games", s.Games)))
	}
	var company []engine.Msg
	for _, part := range []struct {
		Count
		bots bool
	}{{p.WithoutBots, false}, {p.WithBots, true}} {
		if part.Games > 0 {
			company = append(company, engine.M("lobby.page.wins-company", engine.Flag("bots", part.bots), engine.Num("wins", part.Wins), engine.Num("games", part.Games)))
		}
	}
	return []engine.Msg{
		engine.M("lobby.page.wins-person", engine.Num("place", place), engine.Text("name", p.Name), engine.Flag("guest", p.Guest),
			engine.Num("wins", p.Wins), engine.Num("games", p.Games), engine.List("company", company)),
		engine.M("lobby.page.wins-sides", engine.List("sides", sides)),
	}
}

// NewSeason closes the present season, which can still be read, and returns the next one's number.
func (m Memory) NewSeason() (int, error) {
	present, err := m.Library.Store.Season(m.Room)
	if err != nil {
		return 0, err
	}
	tallies, err := m.Library.Store.RoomTallies(m.Room, present)
	if err != nil {
		return 0, err
	}
	if len(tallies) == 0 {
		return 0, engine.Refuse("lobby.refusal.season-empty", engine.Num("season", present))
	}
	return present + 1, m.Library.Store.BeginSeason(m.Room, present+1)
}
