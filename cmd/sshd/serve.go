package main

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/log"

	"nightfall/cmd/sshd/internal/config"
)

type serveCommand struct {
	Settings settingFlags `embed:""`
}

func (c *serveCommand) Run(p *process) error {
	err := c.serve(p)
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		_ = notifyService(p, "STATUS="+cause) // the log has it too
	}
	return err
}

func (c *serveCommand) serve(p *process) error {
	reloads := make(chan os.Signal, 1)
	signal.Notify(reloads, syscall.SIGHUP)
	defer signal.Stop(reloads)
	signal.Ignore(syscall.SIGPIPE) // games outlive whatever was reading the log

	settings, err := c.Settings.load(p)
	if err != nil {
		return err
	}
	limitMemory(p)
	logger := newLogger(p.errs, settings)
	s, err := startServer(settings, logger)
	if err != nil {
		return err
	}
	s.greet(p.out)
	if err := notifyService(p, "READY=1"); err != nil {
		logger.Warn("cannot tell systemd that the server is ready", "err", err)
	}
	for {
		select {
		case <-reloads:
			if err := s.reload(c.Settings.load(p)); err != nil {
				logger.Error("reload failed, so the old settings stay in force", "err", err)
			}
		case err := <-s.failed:
			return fmt.Errorf("stopped accepting connections: %w", errors.Join(err, s.close()))
		case <-p.ctx.Done():
			logger.Info("stopping")
			return s.close()
		}
	}
}

func newLogger(out io.Writer, settings *config.Config) *slog.Logger {
	options := log.Options{Level: log.Level(settings.LogLevel), ReportTimestamp: true, TimeFormat: time.RFC3339}
	if settings.LogFormat == config.LogJSON {
		options.Formatter = log.JSONFormatter
	}
	return slog.New(log.NewWithOptions(out, options))
}
