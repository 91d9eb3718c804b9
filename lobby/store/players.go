package store

import (
	"crypto/sha256"

	sqlite3 "modernc.org/sqlite/lib"

	"nightfall/lobby/internal/names"
)

// PlayerID names a player. It is never used again, even after the player is erased.
type PlayerID int64

// Player is an account: a name with its keys, or a guest with a rejoin code.
type Player struct {
	ID       PlayerID
	Name     string
	Folded   string // the name as it is compared; unique among those who are not guests
	Guest    bool
	Settings []byte
}

const selectPlayers = "SELECT players.id, name, folded, guest, settings FROM players "

func playerColumns(p *Player) []any { return []any{&p.ID, &p.Name, &p.Folded, &p.Guest, &p.Settings} }

// AddPlayer gives a name to a key, or returns ErrNameTaken.
func (s *Store) AddPlayer(name, folded, key string) (Player, error) {
	player := Player{Name: name, Folded: folded}
	err := s.writer.do(func(tx *statements) error {
		if err := s.insertPlayer(tx, &player, nil); err != nil {
			return nameTaken(err)
		}
		return tx.exec(insertKey, player.ID, key)
	})
	if err != nil {
		return Player{}, err
	}
	return player, nil
}

// AddGuest adds a player who has no key. A guest's name reserves nothing.
func (s *Store) AddGuest(name, folded string, codeHash []byte) (Player, error) {
	guest := Player{Name: name, Folded: folded, Guest: true}
	if err := s.writer.do(func(tx *statements) error { return s.insertPlayer(tx, &guest, codeHash) }); err != nil {
		return Player{}, err
	}
	return guest, nil
}

func (s *Store) insertPlayer(tx *statements, p *Player, codeHash []byte) (err error) {
	p.ID, err = one(tx, value[PlayerID], "INSERT INTO players (name, folded, skeleton, guest, code_hash, seen) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
		p.Name, p.Folded, names.Skeleton(p.Name), p.Guest, codeHash, s.writer.now())
	return err
}

func nameTaken(err error) error {
	if resultCode(err) == sqlite3.SQLITE_CONSTRAINT_UNIQUE {
		return ErrNameTaken
	}
	return err
}

// PlayerNamed returns the owner of a name, who is never a guest.
func (s *Store) PlayerNamed(folded string) (Player, error) {
	return one(s.read, playerColumns, selectPlayers+"WHERE folded = ? AND guest = 0", folded)
}

// PlayersLike returns those whose names look like this one. None is a guest.
func (s *Store) PlayersLike(name string) ([]Player, error) {
	return all(s.read, playerColumns, selectPlayers+"WHERE skeleton = ? AND guest = 0", names.Skeleton(name))
}

// fillSkeletons serves the names that were stored before format 2.
func (s *Store) fillSkeletons() error {
	bare, err := all(s.read, playerColumns, selectPlayers+"WHERE skeleton IS NULL AND guest = 0")
	if len(bare) == 0 {
		return err
	}
	return s.writer.do(func(tx *statements) error {
		for _, p := range bare {
			if err := tx.exec("UPDATE players SET skeleton = ? WHERE id = ?", names.Skeleton(p.Name), p.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// PlayersOfKey returns the players that a key may play as, the most recently seen first.
func (s *Store) PlayersOfKey(key string) ([]Player, error) {
	return all(s.read, playerColumns, selectPlayers+"JOIN keys ON keys.player = players.id WHERE fingerprint = ? ORDER BY seen DESC", key)
}

// PlayerOfLogin returns the player that a key chose while it was signed in under that ssh user name.
func (s *Store) PlayerOfLogin(key, login string) (Player, error) {
	return one(s.read, playerColumns, selectPlayers+"JOIN keys ON keys.player = players.id WHERE fingerprint = ? AND login_hash = ?", key, hashLogin(login))
}

// KeepLogin makes a key's ssh user name stand for one of its players, and for no other.
func (s *Store) KeepLogin(id PlayerID, key, login string) error {
	return s.writer.exec("UPDATE keys SET login_hash = iif(player = ?1, ?3, NULL) WHERE fingerprint = ?2 AND (player = ?1 OR login_hash = ?3)", id, key, hashLogin(login))
}

// hashLogin bounds a user name, which a client may make as long as it likes.
func hashLogin(login string) []byte {
	sum := sha256.Sum256([]byte(login))
	return sum[:]
}

// GuestByCode returns the guest whose rejoin code has that hash.
func (s *Store) GuestByCode(codeHash []byte) (Player, error) {
	return one(s.read, playerColumns, selectPlayers+"WHERE code_hash = ?", codeHash)
}

// Rename changes a player's name, or returns ErrNameTaken. Finished games keep the old one.
func (s *Store) Rename(id PlayerID, name, folded string) error {
	return nameTaken(s.changeRow("UPDATE players SET name = ?, folded = ?, skeleton = ? WHERE id = ?", name, folded, names.Skeleton(name), id))
}

// SaveSettings replaces a player's settings.
func (s *Store) SaveSettings(id PlayerID, settings []byte) error {
	return s.changeRow("UPDATE players SET settings = ? WHERE id = ?", settings, id)
}

// Seen notes that the player is here now. It does not wait, and a failure loses only the note.
func (s *Store) Seen(id PlayerID) {
	if s.writer.admit() {
		s.writer.enqueue(write{
			func(tx *statements) error {
				return tx.exec("UPDATE players SET seen = ? WHERE id = ?", s.writer.now(), id)
			},
			func(error) {},
		})
	}
}

// Keys returns the fingerprints of a player's keys, the oldest first.
func (s *Store) Keys(id PlayerID) ([]string, error) {
	return all(s.read, value[string], "SELECT fingerprint FROM keys WHERE player = ? ORDER BY id", id)
}

const insertKey = "INSERT INTO keys (player, fingerprint) VALUES (?, ?) ON CONFLICT DO NOTHING"

// AddKey lets one more key play as the player. Adding it again changes nothing.
func (s *Store) AddKey(id PlayerID, key string) error {
	err := s.writer.exec(insertKey, id, key)
	if resultCode(err) == sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY {
		return ErrNotFound
	}
	return err
}

// RemoveKey stops a key from playing as the player.
func (s *Store) RemoveKey(id PlayerID, key string) error {
	return s.writer.exec("DELETE FROM keys WHERE player = ? AND fingerprint = ?", id, key)
}

// Erase removes a player with their keys, settings, stats, ratings, wins, history and talk.
// Their seats in old games lose the name.
func (s *Store) Erase(id PlayerID) error {
	return s.writer.erase(func(tx *statements) error {
		for _, query := range []string{deleteTalk, "UPDATE seats SET name = '', player = NULL WHERE player = ?", "DELETE FROM room_wins WHERE player = ?"} {
			if err := tx.exec(query, id); err != nil {
				return err
			}
		}
		return tx.exec("DELETE FROM players WHERE id = ?", id)
	})
}

// Player returns the player of an id.
func (s *Store) Player(id PlayerID) (Player, error) {
	return one(s.read, playerColumns, selectPlayers+"WHERE id = ?", id)
}

// KeepFormerName lets a name that was taken from a player go on leading to them as an ssh user name,
// on each of their keys that has chosen no other.
func (s *Store) KeepFormerName(id PlayerID, folded string) error {
	return s.writer.exec("UPDATE keys SET login_hash = ? WHERE player = ? AND login_hash IS NULL", hashLogin(folded), id)
}
