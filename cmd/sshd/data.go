package main

import (
	"os"
	"path/filepath"

	"nightfall/hostkeys"
	"nightfall/lobby/store"
)

// openData makes neither the host key nor the database while the other is damaged, and warns if only one was there.
// A first start that fails leaves no directory, which backup would later take for a server's.
func (s *server) openData(dir string) (err error) {
	keyFile, database := filepath.Join(dir, hostkeys.FileName), filepath.Join(dir, store.FileName)
	hadDir, hadKey, hadDatabase := exists(dir), exists(keyFile), exists(database)
	if hadKey {
		if _, err := hostkeys.Load(dir); err != nil {
			return err
		}
	}
	if s.store, err = store.Open(dir); err == nil {
		if s.hostKey, err = hostkeys.Load(dir); err != nil {
			_ = s.store.Close() // the first error is the cause
		}
	}
	if err != nil {
		if !hadDir {
			discardNewData(dir)
		}
		return err
	}
	s.closers = append(s.closers, s.store.Close)
	const remedy = "if that is a loss, stop the server and restore a backup"
	switch {
	case hadDatabase && !hadKey:
		s.log.Warn("the host key was missing, so a new one was made, which every returning player's ssh will warn about: "+remedy, "file", keyFile)
	case hadKey && !hadDatabase:
		s.log.Warn("the database was missing, so an empty one was made, with no names, rooms or games: "+remedy, "file", database)
	}
	return nil
}

// discardNewData leaves the directory alone if another server has taken it meanwhile.
func discardNewData(dir string) {
	if release, err := store.Lock(dir); err == nil {
		for _, name := range store.Files() {
			_ = os.Remove(filepath.Join(dir, name)) // most were never made
		}
		_ = release()
		_ = os.Remove(filepath.Join(dir, store.LockName))
	}
	_ = os.Remove(dir)
}
