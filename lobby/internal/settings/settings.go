// Package settings keeps one session's copy of what its player has chosen: how things are shown, and whom they ignore.
// It knows no session and no room. An error that is no refusal is the store's.
package settings

import (
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/moderation"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

// Keeper reads and stores the choices of a server's players.
type Keeper struct {
	store     *store.Store
	accounts  *accounts.Registry
	speller   typed.Speller
	languages []engine.Choice
	defaults  updates.Settings
}

// NewKeeper returns a keeper that offers these languages.
func NewKeeper(s *store.Store, registry *accounts.Registry, speller typed.Speller, languages []engine.Choice) *Keeper {
	k := &Keeper{store: s, accounts: registry, speller: speller, languages: languages}
	k.defaults, _ = k.read(nil)
	return k
}

func (k *Keeper) read(options engine.Options) (updates.Settings, *engine.Form) {
	form, tags := engine.NewForm("lobby", options), append([]string{"auto"}, typed.Words(k.languages)...)
	settings := updates.Settings{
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
	copy(language.Choices[1:], k.languages)
	language.Value = language.Choices[slices.Index(tags, settings.Language)]
	return settings, form
}

// choices are never changed, only replaced. Their JSON is part of the storage format.
type choices struct {
	Options  engine.Options     `json:"options,omitempty"`
	Ignoring moderation.Ignores `json:"ignoring,omitempty"`
	// IgnoredNames is how format 1 kept Ignoring. It is only read.
	IgnoredNames []string `json:"ignored,omitempty"`

	player store.PlayerID // 0 until the session has a name
}

// Profile is one session's choices. Any goroutine may read it, and one at a time may change it.
type Profile struct {
	keeper  *Keeper
	current atomic.Pointer[choices]
}

// NewProfile returns the choices of somebody who has made none.
func (k *Keeper) NewProfile() *Profile {
	p := &Profile{keeper: k}
	p.current.Store(&choices{})
	return p
}

// Adopt loads a player's choices. One who has none keeps the options that the session chose before it had a name.
func (p *Profile) Adopt(player store.Player) {
	loaded := choices{player: player.ID}
	if json.Unmarshal(player.Settings, &loaded) != nil {
		if loaded.Options = p.current.Load().Options; len(loaded.Options) > 0 {
			_ = p.save(loaded) // they still hold for this session
		}
	}
	for _, name := range loaded.IgnoredNames {
		who, _ := p.find(name) // failing that, the name alone is ignored, as it was
		loaded.Ignoring = append(loaded.Ignoring, who)
	}
	if len(loaded.IgnoredNames) > 0 {
		loaded.IgnoredNames = nil
		_ = p.save(loaded) // or else it is tried again next time
	}
	p.current.Store(&loaded)
}

func (p *Profile) save(next choices) error {
	if next.player != 0 {
		data, _ := json.Marshal(next) // plain data
		if err := p.keeper.store.SaveSettings(next.player, data); err != nil {
			return err
		}
	}
	p.current.Store(&next)
	return nil
}

// Settings returns how things are to be shown.
func (p *Profile) Settings() updates.Settings {
	options := p.current.Load().Options
	if len(options) == 0 {
		return p.keeper.defaults
	}
	settings, _ := p.keeper.read(options)
	return settings
}

// Change reads a line of key=value words, and stores them.
func (p *Profile) Change(line string) error {
	known := p.keeper.defaults.Form
	changes, err := p.keeper.speller.Options(typed.OptionWords(line), known, nil)
	if err != nil {
		return err
	}
	_, form := p.keeper.read(changes)
	if form.Err() != nil {
		return typed.Reword(form.Err(), known)
	}
	for key := range form.Unread() {
		return engine.Refuse("lobby.refusal.no-such-setting", engine.Text("key", key), typed.Offer("choices", typed.Keys(known)))
	}
	next := *p.current.Load()
	next.Options = typed.Merged(next.Options, changes)
	return p.save(next)
}

// find returns the person of a name, or only the name if it is nobody's.
func (p *Profile) find(name string) (accounts.Person, error) {
	who, err := p.keeper.accounts.Find(name)
	if err == nil {
		return who, nil
	}
	if _, nobody := errors.AsType[*engine.Refusal](err); nobody {
		err = nil
	}
	return accounts.Person{Name: name}, err
}

// Ignore adds the person of a name to those who are ignored.
func (p *Profile) Ignore(word string) error {
	name, err := names.ReadExisting(word)
	if err != nil {
		return err
	}
	return p.changeIgnored(name.Shown, moderation.Ignores.With)
}

// Unignore takes them off again.
func (p *Profile) Unignore(name string) error {
	return p.changeIgnored(name, moderation.Ignores.Without)
}

func (p *Profile) changeIgnored(name string, change func(moderation.Ignores, accounts.Person) (moderation.Ignores, error)) error {
	who, err := p.find(name)
	if err != nil {
		return err
	}
	next := *p.current.Load()
	if next.Ignoring, err = change(next.Ignoring, who); err != nil {
		return err
	}
	return p.save(next)
}

// Ignored lists the names of those who are ignored.
func (p *Profile) Ignored() []string { return p.current.Load().Ignoring.Names() }

// Ignores reports whether the player wants nothing from a speaker. Nobody ignores themselves, though they share a key.
func (p *Profile) Ignores(s moderation.Speaker) bool {
	current := p.current.Load()
	return current.Ignoring.Has(s) && s.ID != current.player
}
