//go:build !unix

package main

// closedTo finds nothing where there is no packaged service.
func closedTo(_, _ string) string { return "" }
