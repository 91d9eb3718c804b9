package lobby

import (
	"encoding/json"
	"slices"

	"nightfall/engine"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

const mostIgnored = 100

// preferences are what is stored of a player's choices. A value is never changed, only replaced.
type preferences struct {
	Options engine.Options `json:"options,omitempty"`
	Ignored []string       `json:"ignored,omitempty"` // folded names
}

func (h *Hub) readSettings(options engine.Options) (Settings, *engine.Form) {
	form, tags := engine.NewForm("lobby", options), []string{"auto"}
	for _, language := range h.config.Languages {
		tags = append(tags, language.Word)
	}
	settings := Settings{
		Language:    engine.Choose(form, "language", "auto", tags...),
		Colours:     engine.Choose(form, "colours", "auto", "auto", "full", "256", "16", "none"),
		Theme:       engine.Choose(form, "theme", "auto", "auto", "dark", "light"),
		ColourBlind: form.Switch("colour-blind", false),
		ASCII:       form.Switch("ascii", false),
		Bell:        form.Switch("bell", true),
	}
	settings.Form = form.Settings()
	// Each language is shown under its own name.
	language := &settings.Form[0]
	copy(language.Choices[1:], h.config.Languages)
	language.Value = language.Choices[slices.Index(tags, settings.Language)]
	return settings, form
}

func (h *Hub) settingsOf(options engine.Options) Settings {
	if len(options) == 0 {
		return h.defaultSettings
	}
	settings, _ := h.readSettings(options)
	return settings
}

// adoptPreferences loads an account's preferences. An account with none keeps what the client chose before it had a name.
func (c *Client) adoptPreferences(stored store.Player) {
	var prefs preferences
	if json.Unmarshal(stored.Settings, &prefs) == nil {
		c.prefs.Store(&prefs)
	} else if chosen := c.prefs.Load().Options; len(chosen) > 0 {
		_ = c.savePreferences(stored.ID, &preferences{Options: chosen}) // they still hold for this session
	}
}

func (c *Client) savePreferences(id store.PlayerID, prefs *preferences) error {
	if id != 0 {
		data, err := json.Marshal(prefs)
		if err == nil {
			err = c.hub.store.SaveSettings(id, data)
		}
		if err != nil {
			return c.hub.storageFault(err)
		}
	}
	c.prefs.Store(prefs)
	return nil
}

func (c *Client) playerID() store.PlayerID {
	if p := c.self(); p != nil {
		return p.id
	}
	return 0
}

func (c *Client) cmdSettings(words string) error {
	changes, err := c.hub.speller.Options(typed.OptionWords(words), c.hub.defaultSettings.Form, nil)
	if err != nil {
		return err
	}
	prefs := *c.prefs.Load()
	prefs.Options = merged(prefs.Options, changes)
	settings, _ := c.hub.readSettings(prefs.Options)
	if len(changes) == 0 {
		return c.show(pages.Settings(settings.Form), nil)
	}
	_, form := c.hub.readSettings(changes)
	if form.Err() != nil {
		return typed.Reword(form.Err(), settings.Form)
	}
	for key := range form.Unread() {
		return engine.Refuse("lobby.refusal.no-such-setting", engine.Text("key", key), typed.Offer("choices", typed.Keys(settings.Form)))
	}
	if err := c.savePreferences(c.playerID(), &prefs); err != nil {
		return err
	}
	c.hub.mu.Lock()
	defer c.hub.mu.Unlock()
	c.tellWho()
	return nil
}

func (c *Client) cmdIgnore(typed string) error {
	prefs := *c.prefs.Load()
	if typed != "" {
		name, err := names.Read(typed)
		switch {
		case err != nil:
			return err
		case len(prefs.Ignored) >= mostIgnored:
			return engine.Refuse("lobby.refusal.ignore-limit", engine.Num("most", mostIgnored))
		case !slices.Contains(prefs.Ignored, name.Folded):
			prefs.Ignored = append(slices.Clone(prefs.Ignored), name.Folded)
		}
	}
	return c.saveIgnored(&prefs)
}

func (c *Client) cmdUnignore(typed string) error {
	prefs := *c.prefs.Load()
	i := slices.Index(prefs.Ignored, fold(typed))
	if i < 0 {
		return engine.Refuse("lobby.refusal.not-ignored", engine.Text("name", typed))
	}
	prefs.Ignored = slices.Delete(slices.Clone(prefs.Ignored), i, i+1)
	return c.saveIgnored(&prefs)
}

func (c *Client) saveIgnored(prefs *preferences) error {
	if err := c.savePreferences(c.playerID(), prefs); err != nil {
		return err
	}
	c.notify(engine.M("lobby.notice.ignoring", engine.Literals("names", prefs.Ignored)))
	return nil
}

func (c *Client) ignores(who room.Author) bool {
	ignored := c.prefs.Load().Ignored
	return len(ignored) > 0 && slices.Contains(ignored, fold(who.Name))
}

func cmdLanguage(c *Client, word string) error {
	if word == "" {
		return c.cmdSettings("")
	}
	return c.cmdSettings("language=" + word)
}
