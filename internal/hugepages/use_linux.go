package hugepages

import (
	"bytes"
	"os"
	"unsafe"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"
)

const hugePage = 2 << 20

// onRequest reports whether the system gives huge pages only to those who ask. Otherwise it gives them unasked, or its owner wants none.
func onRequest() bool {
	setting, _ := os.ReadFile("/sys/kernel/mm/transparent_hugepage/enabled") // without it there are none
	return bytes.Contains(setting, []byte("[madvise]"))
}

// Use moves the stretches of memory that are nearly full, so the process hardly grows. Where it cannot, it does nothing.
func Use() {
	self, err := procfs.Self()
	if err != nil || !onRequest() {
		return
	}
	mappings, _ := self.ProcMaps() // small pages work too
	for _, m := range mappings {
		if m.Inode != 0 || !m.Perms.Write {
			continue
		}
		for start := (m.StartAddr + hugePage - 1) &^ (hugePage - 1); start+hugePage <= m.EndAddr; start += hugePage {
			if nearlyFull(start) {
				_, _, _ = unix.Syscall(unix.SYS_MADVISE, start, hugePage, unix.MADV_COLLAPSE) // Linux before 6.1 refuses
			}
		}
	}
}

func nearlyFull(start uintptr) bool {
	var resident [hugePage / 4096]byte
	if _, _, failed := unix.Syscall(unix.SYS_MINCORE, start, hugePage, uintptr(unsafe.Pointer(&resident))); failed != 0 {
		return false
	}
	return bytes.Count(resident[:], []byte{1})*os.Getpagesize() >= hugePage*7/8
}
