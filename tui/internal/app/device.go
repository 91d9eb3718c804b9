package app

import (
	"slices"

	"nightfall/engine"
	"nightfall/internal/locale"
	"nightfall/internal/words"
	"nightfall/lobby"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/paint"
)

// device is what is known of the player's end, for the settings that say auto.
type device struct {
	guess    paint.Look
	language *words.Language
	encoding string // if it is not UTF-8
	probe    func()
	taps     *menu.Taps // nil on a terminal
}

func (d device) wrongEncoding() *engine.Msg { return new(locale.Unreadable(d.encoding)) }

func (d device) languageFor(settings *lobby.Settings) *words.Language {
	language, found := words.Find(settings.Language)
	if !found {
		language = d.language
	}
	if d.taps != nil {
		return language.OnPage()
	}
	return language
}

var (
	depths = map[string]paint.Depth{"full": paint.TrueColour, "256": paint.Colours256, "16": paint.Colours16, "none": paint.NoColour}
	themes = map[string]paint.Theme{"dark": paint.Dark, "light": paint.Light}
)

func (d device) look(settings *lobby.Settings) paint.Look {
	look := d.guess
	if depth, chosen := depths[settings.Colours]; chosen {
		look.Depth = depth
	}
	if theme, chosen := themes[settings.Theme]; chosen {
		look.Theme = theme
	}
	look.ColourBlind = settings.ColourBlind
	if settings.ASCII || look.ASCII && slices.ContainsFunc(settings.Form, func(s engine.Setting) bool { return s.Key == "ascii" && s.Changed() }) {
		look.ASCII = settings.ASCII
	}
	return look
}
