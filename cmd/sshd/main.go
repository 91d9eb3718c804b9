// Command sshd is Nightfall's server, and the tools for running one. It is packaged as "nightfall".
// It holds flags and wiring, and is the only package that lists the games.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"nightfall/cmd/sshd/internal/noquery"
)

func main() {
	noquery.Done()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	os.Exit(run(&process{ctx: ctx, args: os.Args[1:], env: os.Environ(), in: os.Stdin, out: os.Stdout, errs: os.Stderr, service: packaged}))
}

// process is what the program gets from outside, so that a test can stand in for it.
type process struct {
	ctx       context.Context
	args, env []string
	in        io.Reader
	out, errs io.Writer
	service   servicePaths
}

func (p *process) getenv(name string) (value string) {
	for _, entry := range p.env {
		if rest, ok := strings.CutPrefix(entry, name+"="); ok {
			value = rest
		}
	}
	return value
}

type commands struct {
	Serve       serveCommand    `cmd:"" default:"withargs" help:"Host games. This is the default."`
	Simulate    simulateCommand `cmd:"" help:"Play bots against each other, with no server."`
	Backup      backupCommand   `cmd:"" help:"Copy the database and the host key into one file. The server may be running."`
	Restore     restoreCommand  `cmd:"" help:"Put a backup in place. The server must be stopped."`
	CheckConfig checkCommand    `cmd:"" help:"Check the settings and print them."`
	Hear        hearCommand     `cmd:"" help:"Read lines of chat as the bots would, from JSON lines, with no server."`
	Version     versionCommand  `cmd:"" help:"Print the version."`

	VersionFlag kong.VersionFlag `name:"version" hidden:""`
}

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

// answered is the panic by which kong leaves once it has printed the help.
type answered struct{}

func run(p *process) (status int) {
	defer func() {
		if cause := recover(); cause != nil && cause != (answered{}) {
			panic(cause)
		}
	}()
	args := p.args
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:len(args):len(args)], "--help")
	}
	parser := kong.Must(&commands{},
		kong.Name("nightfall"), kong.Description("Nightfall hosts hidden-role party games over ssh."),
		kong.Writers(p.out, p.errs), kong.Exit(func(int) { panic(answered{}) }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}), kong.WithHyphenPrefixedParameters(true),
		kong.Vars{"version": versionLine(), "rules": ruleSetNames()},
	)
	parsed, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(p.errs, "nightfall: %v\nThe commands are %s. \"nightfall help COMMAND\" lists one's flags.\n", err, commandNames(parser))
		return exitUsage
	}
	if err := parsed.Run(p); err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(p.errs, "nightfall:", line)
		}
		return exitFailed
	}
	return exitOK
}

func commandNames(parser *kong.Kong) string {
	var names []string
	for _, command := range parser.Model.Children {
		names = append(names, command.Name)
	}
	return strings.Join(names, ", ")
}
