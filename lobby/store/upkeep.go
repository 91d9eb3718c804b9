package store

import "time"

// Ban keeps a key or an address out.
type Ban struct {
	Target string
	Until  time.Time // zero is for ever
}

// Bans returns the bans in force.
func (s *Store) Bans() ([]Ban, error) {
	return all(s.read, func(b *Ban) []any { return []any{&b.Target, (*instant)(&b.Until)} },
		"SELECT target, until FROM bans WHERE until IS NULL OR until > ? ORDER BY target", instant(time.Now()))
}

// AddBan replaces any earlier ban of the same target.
func (s *Store) AddBan(b Ban) error {
	return s.writer.exec("REPLACE INTO bans (target, until) VALUES (?, ?)", b.Target, instant(b.Until))
}

// RemoveBan lifts a ban, if there is one.
func (s *Store) RemoveBan(target string) error {
	return s.writer.exec("DELETE FROM bans WHERE target = ?", target)
}

// pruneStep is how many things one transaction removes, so that running games never wait long behind it.
const pruneStep = 25

// Prune removes the games that ended before games, the dormant rooms last saved before rooms, the guests last seen
// before guests, and the bans that have run out. A zero time keeps all of its kind.
func (s *Store) Prune(games, rooms, guests time.Time) error {
	for _, kind := range []struct {
		before time.Time
		query  string
	}{
		{games, "DELETE FROM games WHERE number IN (SELECT number FROM games WHERE ended < ? LIMIT ?)"},
		{rooms, "DELETE FROM rooms WHERE id IN (SELECT id FROM rooms WHERE dormant = 1 AND saved < ? LIMIT ?)"},
		{guests, "DELETE FROM players WHERE id IN (SELECT id FROM players WHERE guest = 1 AND seen < ? LIMIT ?)"},
		{time.Now(), "DELETE FROM bans WHERE target IN (SELECT target FROM bans WHERE until <= ? LIMIT ?)"},
	} {
		for removed := int64(pruneStep); removed == pruneStep && !kind.before.IsZero(); {
			if err := s.writer.do(func(tx *statements) (err error) {
				removed, err = tx.change(kind.query, instant(kind.before), pruneStep)
				return err
			}); err != nil {
				return err
			}
		}
	}
	return nil
}
