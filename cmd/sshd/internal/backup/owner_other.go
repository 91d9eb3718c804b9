//go:build !unix

package backup

// giveToOwner has nothing to do where files inherit their directory's permissions.
func giveToOwner(string) error { return nil }
