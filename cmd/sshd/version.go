package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"

	"nightfall/lobby/store"
)

// version is set by deploy/package. Any other build goes by what Go knows of the checkout.
var version string

func release() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return version
}

func versionLine() string {
	return fmt.Sprintf("nightfall %s (storage format %d, %s, %s/%s)", release(), store.Format(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

type versionCommand struct{}

func (versionCommand) Run(p *process) error {
	_, err := fmt.Fprintln(p.out, versionLine())
	return err
}
