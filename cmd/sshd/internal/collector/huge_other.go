//go:build !linux

package collector

func useHugePages() {}
