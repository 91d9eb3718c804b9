//go:build unix

package backup

import (
	"errors"
	"os"
	"syscall"

	"nightfall/lobby/store"
)

// giveToOwner lets the service use what root has restored for it.
func giveToOwner(dir string) error {
	if os.Geteuid() != 0 {
		return nil
	}
	info, err := os.Stat(dir)
	if err != nil {
		return err
	}
	owner := info.Sys().(*syscall.Stat_t)
	for _, name := range append([]string{store.LockName}, members...) {
		if err := os.Lchown(dir+"/"+name, int(owner.Uid), int(owner.Gid)); err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
	}
	return nil
}
