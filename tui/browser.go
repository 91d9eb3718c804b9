package tui

import (
	"context"
	"io"

	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/app"
)

// Browser is the server's own web page, at the other end of a connection. Its messages are private to the two.
type Browser struct {
	Receive  func() ([]byte, error) // the next message; an error ends the session
	Out      io.Writer              // each Write is one message
	Language string                 // a tag
	Probe    func()                 // as a Terminal's
}

// RunBrowser is Run for a web page. It does not close the client, and one last Receive may still be waiting.
func RunBrowser(ctx context.Context, client *lobby.Client, page Browser, screens Screens) error {
	language, known := words.Find(page.Language)
	if !known {
		language = words.English()
	}
	return app.RunPage(ctx, app.Config{Client: client, Screens: screens, Out: page.Out, Locale: language, Probe: page.Probe}, page.Receive)
}
