package lobby

import (
	"nightfall/engine"
	"nightfall/lobby/internal/pages"
)

func cmdSettings(c *Client, line string) error {
	if line == "" {
		return c.show(pages.Settings(c.profile.Settings().Form), nil)
	}
	err := c.profile.Change(line)
	if err == nil {
		c.refreshWho()
	}
	return err
}

func cmdLanguage(c *Client, word string) error {
	if word != "" {
		word = "language=" + word
	}
	return cmdSettings(c, word)
}

func cmdIgnore(c *Client, name string) error {
	if name == "" {
		return tellIgnored(c, nil)
	}
	return tellIgnored(c, c.profile.Ignore(name))
}

func cmdUnignore(c *Client, name string) error { return tellIgnored(c, c.profile.Unignore(name)) }

func tellIgnored(c *Client, err error) error {
	if err == nil {
		c.notify(engine.M("lobby.notice.ignoring", engine.Literals("names", c.profile.Ignored())))
	}
	return err
}
