package main

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// servicePaths are where the packaged service keeps its files, and whom it runs as.
type servicePaths struct{ config, data, user string }

var packaged = servicePaths{config: "/etc/nightfall/nightfall.toml", data: "/var/lib/nightfall", user: "nightfall"}

// hiddenFromService are the directories that the unit's ProtectHome and PrivateTmp hide.
var hiddenFromService = []string{"/home", "/root", "/run/user", "/tmp", "/var/tmp"}

// owns reports whether a config file is the service's.
func (s servicePaths) owns(file string) bool {
	named, err := os.Stat(file)
	own, ownErr := os.Stat(s.config)
	return err == nil && ownErr == nil && os.SameFile(named, own)
}

// checkReadable says which of the files the service could not read, though whoever checks them can.
func (s servicePaths) checkReadable(files ...string) error {
	var faults []error
	for _, file := range files {
		path, err := filepath.Abs(file)
		if err == nil {
			path, err = filepath.EvalSymlinks(path)
		}
		hides := func(dir string) bool {
			return strings.HasPrefix(path, dir+"/") && !strings.HasPrefix(s.config, dir+"/")
		}
		if err != nil {
			faults = append(faults, err)
		} else if at := slices.IndexFunc(hiddenFromService, hides); at >= 0 {
			faults = append(faults, fmt.Errorf("the service cannot see %s, or anything in %s: copy it to %s", path, hiddenFromService[at], filepath.Dir(s.config)))
		} else if closed := closedTo(s.user, path); closed != "" {
			faults = append(faults, fmt.Errorf("the service runs as the user %s, who cannot read %s: run chmod a+rX %s", s.user, path, closed))
		}
	}
	return errors.Join(faults...)
}

// notifyService tells systemd how the start went, if it asked. See sd_notify(3).
func notifyService(p *process, state string) error {
	socket := p.getenv("NOTIFY_SOCKET")
	if socket == "" {
		return nil
	}
	manager, err := net.Dial("unixgram", socket)
	if err != nil {
		return err
	}
	defer manager.Close()
	_, err = manager.Write([]byte(state))
	return err
}
