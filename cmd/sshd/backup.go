package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/charmbracelet/x/term"

	"nightfall/cmd/sshd/internal/backup"
	"nightfall/cmd/sshd/internal/config"
	"nightfall/lobby/store"
)

// standardStream stands for standard input or output, in place of a file's name.
const standardStream = "-"

// dataFlags find a server's data.
type dataFlags struct {
	Data   *string `placeholder:"DIR" help:"The data directory (default: ./nightfall-data or the service's, whichever exists)."`
	Config string  `placeholder:"FILE" help:"The server's config file, if that names the data directory."`
}

// find never guesses between two directories: a backup of the wrong one would be found out too late.
func (f *dataFlags) find(p *process) (string, error) {
	if f.Data != nil && *f.Data != "" {
		return *f.Data, nil
	}
	settings, err := (&settingFlags{Data: f.Data, Config: f.Config}).load(p)
	if err != nil {
		return "", err
	}
	switch local, service := exists(config.DefaultData), exists(p.service.data); {
	case settings.Given("data"):
		return settings.Data, nil
	case local && service:
		return "", fmt.Errorf("there is data in both ./%s and %s: choose one with --data", config.DefaultData, p.service.data)
	case service:
		return p.service.data, nil
	}
	return config.DefaultData, nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

type backupCommand struct {
	File  string    `arg:"" help:"The tar file to write, or - for standard output. It holds secrets, so only its owner can read it."`
	Where dataFlags `embed:""`
}

func (c *backupCommand) Run(p *process) error {
	dir, err := c.Where.find(p)
	if err != nil {
		return err
	}
	switch _, err := os.Stat(filepath.Join(dir, store.FileName)); {
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("cannot read %s: run this as its owner, or with sudo", dir)
	case err != nil:
		return fmt.Errorf("there is no database in %s: name the server's data directory with --data", dir)
	}
	if c.File == standardStream {
		if file, is := p.out.(*os.File); is && term.IsTerminal(file.Fd()) {
			return errors.New("a backup is not for a terminal: send it to a file or a pipe")
		}
		return backup.Stream(dir, p.out)
	}
	if err := backup.Write(dir, c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.out, "Backed up %s to %s.\n", dir, c.File)
	return err
}

type restoreCommand struct {
	File  string    `arg:"" help:"A file that backup wrote, or - for standard input."`
	Where dataFlags `embed:""`
}

func (c *restoreCommand) Run(p *process) error {
	dir, err := c.Where.find(p)
	if err != nil {
		return err
	}
	name, from := "standard input", p.in
	if c.File != standardStream {
		file, err := os.Open(c.File)
		if err != nil {
			return err
		}
		defer file.Close()
		name, from = c.File, file
	}
	aside, err := backup.Restore(from, name, dir)
	if err == nil {
		fmt.Fprintf(p.out, "Restored %s into %s.\n", name, dir)
	}
	if aside != "" {
		fmt.Fprintf(p.out, "What was there is now in %s.\n", aside)
	}
	return err
}
