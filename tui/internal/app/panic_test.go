package app

import (
	"strings"
	"testing"
)

func TestAPanicIsReportedWithItsStackAndNoSecret(t *testing.T) {
	report := func(fail func()) (text string) {
		defer func() { text = panicError(recover()).Error() }()
		fail()
		return ""
	}
	if text := report(func() { panic("seat 3 is the wolf") }); strings.Contains(text, "wolf") || !strings.Contains(text, "panic_test.go") {
		t.Errorf("a panic of our own is reported as %s", text)
	}
	var none []int
	if text := report(func() { _ = none[cap(none)] }); !strings.Contains(text, "index out of range") {
		t.Errorf("a panic of the runtime is reported as %s", text)
	}
}
