// Swarm is the load client. It starts a server on loopback, fills it with real SSH terminal sessions that
// play whole games by keystrokes at human speed, and reports what that costs. It stops by itself.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/alecthomas/kong"
)

const longestRun = time.Hour

type options struct {
	Server   string        `arg:"" help:"The nightfall binary to start and measure." type:"existingfile"`
	Sessions int           `short:"n" default:"500" help:"Terminal sessions. Each table has a JSON session too, which hosts it and is not counted."`
	Tables   []string      `default:"standard seats=12;sanguosha seats=8;werewolf seats=12 +4 bots;sanguosha seats=8 packs=all +2 bots" sep:";" help:"The games to open, in turn. Each names its seats, and may end in +N bots."`
	Warm     time.Duration `default:"40s" help:"Play for this long before measuring."`
	For      time.Duration `default:"60s" help:"Measure for this long."`
	Think    time.Duration `default:"4s" help:"A player's mean time for a decision."`
	Drops    time.Duration `default:"10m" help:"A player's mean time between dropped connections; 0 for none."`
	Still    bool          `help:"Press no key, which leaves the cost of the countdown."`
	Restart  bool          `help:"At the end, kill the server, start it again, and time everybody's return."`
	Cores    int           `help:"The server's GOMAXPROCS; 0 leaves it alone."`
	Profiles string        `help:"Save the server's CPU and heap profiles in this folder." type:"existingdir"`
	Compare  bool          `help:"Play no game: compare the cost of chat with that of a bare SSH server."`
}

func (o options) Validate() error {
	if o.Sessions < 2 || o.For <= 0 || o.Think <= 0 || o.Warm+o.For > longestRun {
		return errors.New("a run needs two sessions or more, and lasts up to an hour")
	}
	return nil
}

func main() {
	becomeFloorIfAsked()
	var o options
	kong.Parse(&o, kong.Name("swarm"), kong.Description("Measures a Nightfall server under players, on loopback."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	var err error
	if o.Compare {
		err = show(compare(ctx, o))
	} else {
		err = show(run(ctx, o))
	}
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "swarm:", err)
		os.Exit(1)
	}
}

func show[Figures any](figures Figures, err error) error {
	if err != nil {
		return err
	}
	out := json.NewEncoder(os.Stdout)
	out.SetIndent("", "  ")
	return out.Encode(figures)
}
