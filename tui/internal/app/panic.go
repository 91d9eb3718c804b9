package app

import (
	"fmt"
	"runtime"

	"nightfall/internal/crew"
)

// panicError describes a recovered panic for the server's log. Only the runtime's own text is kept, since any other might quote a secret.
func panicError(recovered any) error {
	cause, stack := crew.Explain(recovered)
	what := fmt.Sprintf("%T", cause)
	if fault, is := cause.(runtime.Error); is {
		what = fault.Error()
	}
	return fmt.Errorf("the screen panicked: %s\n%s", what, stack)
}
