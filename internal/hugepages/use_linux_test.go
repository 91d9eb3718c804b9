package hugepages

import (
	"bytes"
	"testing"
	"unsafe"

	"golang.org/x/sys/unix"
)

func TestAFullStretchKeepsItsBytesAndASparseOneIsNotFilled(t *testing.T) {
	if !onRequest() {
		t.Skip("this system does not give huge pages on request")
	}
	mapped, err := unix.Mmap(-1, 0, 3*hugePage, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = unix.Munmap(mapped) }()
	address := func(memory []byte) uintptr { return uintptr(unsafe.Pointer(&memory[0])) }
	dense := mapped[-address(mapped)%hugePage:]
	sparse, written := dense[hugePage:], bytes.Repeat([]byte{7}, hugePage*15/16)
	copy(dense, written)
	sparse[0] = 7
	Use()
	if !nearlyFull(address(dense)) || !bytes.HasPrefix(dense, written) {
		t.Error("the full stretch has lost something")
	}
	if nearlyFull(address(sparse)) {
		t.Error("the stretch with one page in use has been filled")
	}
}
