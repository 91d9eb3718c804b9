// Package backup packs a data directory into one tar file, and unpacks it again. It knows nothing of what is stored.
package backup

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"nightfall/hostkeys"
	"nightfall/lobby/store"
)

// members are the files of a backup. They have the same names in a data directory.
var members = []string{hostkeys.FileName, store.FileName}

const workPrefix = ".nightfall-backup-"

// Write makes a backup of dir at path, whole or not at all. A server may be running.
// It replaces an earlier backup, but no other file.
func Write(dir, path string) error {
	if err := mayReplace(path); err != nil {
		return err
	}
	work, err := os.MkdirTemp(filepath.Dir(path), workPrefix)
	if err != nil {
		return fmt.Errorf("cannot write to the directory of %s: %w", path, errors.Unwrap(err))
	}
	defer os.RemoveAll(work)
	if err := gather(dir, work); err != nil {
		return err
	}
	draft := filepath.Join(work, "backup.tar")
	if err := writeFile(draft, func(w io.Writer) error { return pack(w, work) }); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

// Stream writes a backup of dir to w. It works in the system's temporary directory, or in dir where there is none.
func Stream(dir string, w io.Writer) error {
	work, err := os.MkdirTemp("", workPrefix)
	if err != nil {
		work, err = os.MkdirTemp(dir, workPrefix)
	}
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	if err := gather(dir, work); err != nil {
		return err
	}
	return pack(w, work)
}

// gather puts a checked copy of each member into work.
func gather(dir, work string) error {
	key, err := os.ReadFile(filepath.Join(dir, hostkeys.FileName))
	if err != nil {
		return fmt.Errorf("cannot read the host key: %w", err)
	}
	if err := os.WriteFile(filepath.Join(work, hostkeys.FileName), key, 0o600); err != nil {
		return err
	}
	if _, err := hostkeys.Load(work); err != nil {
		return fmt.Errorf("the host key in %s is unusable, so a backup of it would be too", dir)
	}
	return store.Snapshot(dir, filepath.Join(work, store.FileName))
}

func mayReplace(path string) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s is not a file: name the file to write, such as nightfall.tar", path)
	case info.Size() == 0: // as mktemp leaves it
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if first, err := tar.NewReader(file).Next(); err != nil || first.Name != members[0] {
		return fmt.Errorf("%s exists and is not a backup: choose another name", path)
	}
	return nil
}

func pack(w io.Writer, dir string) error {
	archive := tar.NewWriter(w)
	for _, name := range members {
		if err := packFile(archive, filepath.Join(dir, name)); err != nil {
			return err
		}
	}
	return archive.Close()
}

func packFile(archive *tar.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if err := archive.WriteHeader(&tar.Header{Name: info.Name(), Size: info.Size(), Mode: 0o600, ModTime: info.ModTime()}); err != nil {
		return err
	}
	_, err = io.Copy(archive, file)
	return err
}

// writeFile makes a new private file and syncs it.
func writeFile(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(fill(file), file.Sync(), file.Close())
}
