// Package menu is a list to choose from, or a form. It keeps the highlight and draws the rows, for a terminal or a finger.
// It does not know what any item does.
package menu

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Menu is a list to choose from, or a form whose values the arrows change.
type Menu struct {
	Title engine.Msg
	Items func() []Item
	// Foot, if set, draws beneath the list, whatever is highlighted.
	Foot       func() []text.Line
	HelpRows   int // kept free for the highlighted item's help
	Form       bool
	Searchable bool   // typing narrows the list, and its help stands beside it where there is room
	Command    string // if set, typed words complete it, and are not said
	Focus      int
	first      int // row on screen
}

// Item is a row of a menu.
type Item struct {
	Heading       text.Line // of a group that starts here
	Label, Detail text.Line
	Help          []engine.Msg
	Names         []string // to be found by
	Choose        func()
	Step          func(by int) // for a value
}

// View is the screen that a menu is on.
type View struct {
	*board.Scene
	Sought  string // what has been typed, normalized
	Playing bool
	Taps    *Taps // nil on a terminal
}

// Current returns the items that match what has been typed.
func (u *Menu) Current(v View) []Item {
	items := u.Items()
	if sought := v.Sought; sought != "" && u.Searchable {
		items = slices.DeleteFunc(items, func(it Item) bool {
			return !slices.ContainsFunc(it.Names, func(name string) bool { return strings.Contains(engine.Normalize(name), sought) })
		})
	}
	u.Focus = max(min(u.Focus, len(items)-1), 0)
	return items
}

// Numbered reports whether typing a number picks from the menu. During a game, numbers are for its prompts.
func (u *Menu) Numbered(v View) bool { return !v.Playing && !u.Searchable }

// Press moves the highlight or changes a value, and reports whether the menu has any item.
func (u *Menu) Press(v View, key keys.Code) bool {
	items := u.Current(v)
	n, page := len(items), v.Height/2
	switch {
	case n == 0:
		return false
	case key == keys.WheelUp: // it may as well be the arrow, held down
		u.Focus = max(u.Focus-1, 0)
	case key == keys.WheelDown:
		u.Focus = min(u.Focus+1, n-1)
	case key == keys.Up:
		u.Focus = (u.Focus + n - 1) % n
	case key == keys.Down:
		u.Focus = (u.Focus + 1) % n
	case key == keys.PageUp:
		u.Focus = max(u.Focus-page, 0)
	case key == keys.PageDown:
		u.Focus = min(u.Focus+page, n-1)
	case key == keys.Home:
		u.Focus = 0
	case key == keys.End:
		u.Focus = n - 1
	case key == keys.Left && items[u.Focus].Step != nil:
		items[u.Focus].Step(-1)
	case key == keys.Right && items[u.Focus].Step != nil:
		items[u.Focus].Step(1)
	}
	return true
}
