//go:build unix

package main

import (
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
)

// closedTo returns the file, or the directory above it, whose mode keeps a user from reading the file. It is "" if none does.
func closedTo(name, file string) string {
	account, err := user.Lookup(name)
	if err != nil {
		return "" // the service is not installed
	}
	groups, _ := account.GroupIds()
	groups = append(groups, account.Gid)
	const read, search fs.FileMode = 4, 1
	for path, needed := file, read; path != filepath.Dir(path); path, needed = filepath.Dir(path), search {
		info, err := os.Stat(path)
		if err != nil {
			return path
		}
		switch owner := info.Sys().(*syscall.Stat_t); {
		case strconv.Itoa(int(owner.Uid)) == account.Uid:
			needed <<= 6
		case slices.Contains(groups, strconv.Itoa(int(owner.Gid))):
			needed <<= 3
		}
		if info.Mode()&needed == 0 {
			return path
		}
	}
	return ""
}
