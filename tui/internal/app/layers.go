package app

import (
	"slices"
	"time"

	"nightfall/engine"
	"nightfall/internal/keys"
	"nightfall/tui/internal/stage"
	"nightfall/tui/internal/text"
)

// layer covers the table and the log. The header, new talk, the game's prompt and the input line stay in sight.
type layer interface {
	draw(m *model, rows int) []text.Line
	// press handles an arrow or a paging key, and reports whether it had a use for it.
	press(m *model, key keys.Code) bool
	// confirm is Enter on an empty line, and pick is Enter after a number.
	confirm(m *model) intent
	pick(m *model, number int) (it intent, meant bool)
	keys() []engine.ID
}

// layers are what is open over the table and the log.
type layers struct {
	stack     []layer     // the last is on top
	since     stage.Place // where the log stood when they covered it
	card      *page       // the role card, while it is up
	cardUntil time.Time
}

func (l *layers) top() layer {
	if len(l.stack) == 0 {
		return nil
	}
	return l.stack[len(l.stack)-1]
}

// open puts a layer on top. It takes the place of a page, and of the oldest layer when there are many.
func (l *layers) open(next layer, logEnd stage.Place) {
	const most = 8
	if len(l.stack) == 0 {
		l.since = logEnd
	}
	if _, reading := l.top().(*page); reading {
		l.close()
	}
	l.stack = append(slices.Delete(l.stack, 0, max(len(l.stack)-most, 0)), next)
}

func (l *layers) close() {
	l.stack, l.card = slices.Delete(l.stack, len(l.stack)-1, len(l.stack)), nil
}

func (l *layers) closeAll() { *l = layers{} }

// open also calls off a story that is about to open, which would cover what the player has asked for.
func (m *model) open(l layer) {
	m.layers.open(l, m.Log.End())
	if m.ending() {
		m.storyAt = time.Time{}
		m.drawn.invalidate()
	}
}

// focused is the layer that gets the keys. In the lobby that is its menu, when nothing covers it.
func (m *model) focused() layer {
	if m.layers.top() == nil && m.state.Room == nil && !m.state.Nameless() {
		return listing{m.menus.Home}
	}
	return m.layers.top()
}
