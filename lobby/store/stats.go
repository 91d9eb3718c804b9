package store

import (
	"errors"

	"nightfall/engine"
)

// Tally is a player's running total in one role of one rule set. Pruning games leaves it alone.
type Tally struct {
	Rules, Family      string
	Side               engine.Side
	Role               engine.Role
	Games, Wins        int
	SideTerm, RoleTerm engine.ID // if a host named them
}

func tally(tx *statements, g *Game, seats []part) error {
	for _, p := range seats {
		if p.Player == 0 {
			continue
		}
		if err := tx.exec(`INSERT INTO tallies (player, family, rules, side, role, games, wins, side_term, role_term) VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?)
			ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins, side_term = excluded.side_term, role_term = excluded.role_term`,
			p.Player, g.Family, g.Rules, p.side, p.role, p.won, g.Result.SideIDs[p.side], g.Result.RoleIDs[p.role]); err != nil {
			return err
		}
	}
	return nil
}

const selectTallies = "SELECT rules, family, side, role, games, wins, side_term, role_term FROM tallies WHERE player = ? ORDER BY family, rules, side, role"

// Tallies returns a player's totals, sorted by family, rule set, side and role.
func (s *Store) Tallies(id PlayerID) ([]Tally, error) {
	return all(s.read, func(t *Tally) []any {
		return []any{&t.Rules, &t.Family, &t.Side, &t.Role, &t.Games, &t.Wins, &t.SideTerm, &t.RoleTerm}
	}, selectTallies, id)
}

// Rating is a player's standing in a family of games. A newcomer's is 1000.
type Rating struct {
	Name, Family  string
	Rating, Games int
}

const (
	selectRatings = "SELECT name, family, CAST(round(mean) AS INTEGER), games FROM ratings JOIN players ON players.id = ratings.player "
	selectLeaders = selectRatings + "WHERE family = ? ORDER BY mean DESC, player LIMIT ?"
)

func ratingColumns(r *Rating) []any { return []any{&r.Name, &r.Family, &r.Rating, &r.Games} }

// Ratings returns a player's rating in each family in which they have played a rated game.
func (s *Store) Ratings(id PlayerID) ([]Rating, error) {
	return all(s.read, ratingColumns, selectRatings+"WHERE player = ? ORDER BY family", id)
}

// Leaders returns the best players of a family, the best first.
func (s *Store) Leaders(family string, limit int) ([]Rating, error) {
	return all(s.read, ratingColumns, selectLeaders, family, limit)
}

// rate moves the ratings of a game's players. A seat with no rating of its own counts as a newcomer.
func rate(tx *statements, g *Game, seats []part) error {
	entrants := make([]entrant, len(seats))
	sideWins := map[engine.Side]int{}
	for i, p := range seats {
		known, err := one(tx, func(s *skill) []any { return []any{&s.mean, &s.variance} },
			"SELECT mean, variance FROM ratings WHERE player = ? AND family = ?", p.Player, g.Family)
		if errors.Is(err, ErrNotFound) {
			known = newcomer
		} else if err != nil {
			return err
		}
		entrants[i] = entrant{known, p.side, p.won}
		if _, read := sideWins[p.side]; !read {
			if sideWins[p.side], err = one(tx, value[int], "SELECT coalesce(sum(wins), 0) FROM side_wins WHERE rules = ? AND size = ? AND side = ?",
				g.Rules, len(seats), p.side); err != nil {
				return err
			}
		}
	}
	for i, next := range updateSkills(entrants, sideWins) {
		if p := seats[i]; p.Player != 0 && !p.guest {
			if err := tx.exec(`INSERT INTO ratings (player, family, mean, variance, games) VALUES (?, ?, ?, ?, 1)
				ON CONFLICT DO UPDATE SET mean = excluded.mean, variance = excluded.variance, games = games + 1`,
				p.Player, g.Family, next.mean, next.variance); err != nil {
				return err
			}
		}
	}
	if g.Result.Winner == "" {
		return nil
	}
	return tx.exec("INSERT INTO side_wins (rules, size, side, wins) VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET wins = wins + 1",
		g.Rules, len(seats), g.Result.Winner)
}
