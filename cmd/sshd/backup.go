package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"nightfall/cmd/sshd/internal/backup"
	"nightfall/cmd/sshd/internal/config"
	"nightfall/lobby/store"
)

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
	File  string    `arg:"" help:"The tar file to write. It holds secrets, so only its owner can read it."`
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
	if err := backup.Write(dir, c.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.out, "Backed up %s to %s.\n", dir, c.File)
	return err
}

type restoreCommand struct {
	File  string    `arg:"" help:"A file that backup wrote."`
	Where dataFlags `embed:""`
}

func (c *restoreCommand) Run(p *process) error {
	dir, err := c.Where.find(p)
	if err != nil {
		return err
	}
	aside, err := backup.Restore(c.File, dir)
	if err == nil {
		fmt.Fprintf(p.out, "Restored %s into %s.\n", c.File, dir)
	}
	if aside != "" {
		fmt.Fprintf(p.out, "What was there is now in %s.\n", aside)
	}
	return err
}
