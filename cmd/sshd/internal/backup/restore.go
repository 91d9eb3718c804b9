package backup

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"nightfall/hostkeys"
	"nightfall/lobby/store"
)

// Restore checks a backup, which errors call by its name, and puts it in dir, which no server may be using.
// What was there moves into the directory that it returns, which is "" if there was nothing.
func Restore(file io.Reader, backup, dir string) (aside string, err error) {
	release, err := store.Lock(dir)
	if err != nil {
		return "", err
	}
	defer func() { err = errors.Join(err, giveToOwner(dir), release()) }()
	work, err := os.MkdirTemp(dir, ".restoring-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(work)
	if err := unpack(file, work); err != nil {
		return "", fmt.Errorf("%s is not a whole backup, so nothing was changed: %w", backup, err)
	}
	if _, err := hostkeys.Load(work); err != nil {
		return "", fmt.Errorf("the host key in %s is damaged, so nothing was changed", backup)
	}
	if err := store.Check(filepath.Join(work, store.FileName), "the database in "+backup); err != nil {
		return "", err
	}

	if aside, err = os.MkdirTemp(dir, time.Now().Format("replaced-2006-01-02-")); err != nil {
		return "", err
	}
	if err := move(append(store.Files(), hostkeys.FileName), dir, aside); err != nil {
		return aside, err
	}
	if os.Remove(aside) == nil { // it was empty
		aside = ""
	}
	return aside, move(members, work, dir)
}

func move(names []string, from, to string) error {
	for _, name := range names {
		if err := os.Rename(filepath.Join(from, name), filepath.Join(to, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// unpack takes only the members, so that no archive can write elsewhere. It may have been gzipped.
func unpack(file io.Reader, dir string) (err error) {
	buffered := bufio.NewReader(file)
	file = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if file, err = gzip.NewReader(buffered); err != nil {
			return err
		}
	}
	archive := tar.NewReader(file)
	for missing := slices.Clone(members); len(missing) > 0; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return fmt.Errorf("it has no %s", missing[0])
		} else if err != nil {
			return err
		}
		at := slices.Index(missing, path.Clean(header.Name))
		if at < 0 || header.Typeflag != tar.TypeReg {
			continue
		}
		if err := writeFile(filepath.Join(dir, missing[at]), func(w io.Writer) error {
			_, err := io.Copy(w, archive)
			return err
		}); err != nil {
			return err
		}
		missing = slices.Delete(missing, at, at+1)
	}
	return nil
}
