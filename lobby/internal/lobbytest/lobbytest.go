// Package lobbytest has what the tests of the lobby's parts share.
package lobbytest

import (
	"errors"
	"reflect"
	"testing"

	"nightfall/engine"
	"nightfall/lobby/store"
)

// Store opens a real store, which closes with the test.
func Store(t *testing.T) *store.Store {
	t.Helper()
	s, err := store.Open(t.TempDir())
	Check(t, err)
	t.Cleanup(func() { Check(t, s.Close()) })
	return s
}

// Check ends the test on an error.
func Check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Must panics on an error, so that it can wrap a call of two results.
func Must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// Equal compares deeply.
func Equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// Cause returns the name of a refusal, the text of any other error, or "" for none.
func Cause(err error) string {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return refusal.Why.ID.Name()
	} else if err != nil {
		return err.Error()
	}
	return ""
}

// CauseOf is Cause for a call of two results.
func CauseOf[T any](_ T, err error) string { return Cause(err) }
