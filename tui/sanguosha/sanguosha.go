// Package sanguosha draws Sanguosha in each of its modes. It reads one viewer's view of the game and nothing else.
package sanguosha

import (
	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

// Screen draws every rule set of the family.
var Screen board.Screen = func(view engine.View) board.Board { return newTable(view.(*sanguosha.View)) }

type table struct {
	board.Defaults
	view  *sanguosha.View
	drawn *drawn
}

func newTable(view *sanguosha.View) table { return table{view: view, drawn: new(drawn)} }

func (t table) me() *sanguosha.Player { return t.view.Player(t.view.Self()) }

func (t table) over() bool { return t.view.Outcome() != nil }

func (t table) teams() bool { return t.view.Mode() == sanguosha.ModeTeams }

func (t table) drafting() bool { return t.view.Drafting() && !t.over() }

// say words a message with its seats named by their characters.
func (t table) say(s *board.Scene, id engine.ID, args ...engine.Arg) text.Line {
	return s.Line(t.view.Narrator().Reword(id.With(args...)))
}

func narrow(s *board.Scene) engine.Arg { return engine.Flag("narrow", s.Narrow()) }

func (t table) Heading(s *board.Scene) text.Line {
	if t.view.Round() == 0 {
		return ""
	}
	return s.Say("tui.sanguosha.heading", engine.Num("round", t.view.Round()), narrow(s))
}

func (t table) Header(s *board.Scene) text.Line {
	return s.Say("tui.sanguosha.deck", engine.Num("count", t.view.DeckSize()))
}

// Identity is always one row, so that the seats below it never move.
func (t table) Identity(s *board.Scene) []text.Line {
	me := t.me()
	if me.Role == "" {
		return []text.Line{s.Onlooker()}
	}
	key := identity{role: me.Role, character: me.Character, alive: me.Alive, skills: skillsOf(me), spent: len(me.Spent)}
	for i, skill := range me.Skills {
		if t.view.Always(skill) {
			key.always |= 1 << i
		}
	}
	return []text.Line{t.kept(s).identity.Get(key, func() text.Line { return t.ownLine(s, me) })}
}

func (t table) ownLine(s *board.Scene, me *sanguosha.Player) text.Line {
	line := s.Say("tui.sanguosha.you", engine.Who("me", me.Seat), narrow(s)) +
		s.Say("tui.sanguosha.badge", engine.Term("role", t.roleID(me.Role, false))).In(t.styleOf(me.Role).badge)
	goal := s.Say("tui.sanguosha.goal."+engine.ID(me.Role), engine.Flag("teams", t.teams()), narrow(s)).Tint(text.Dim)
	if me.Character == nil {
		return (line + " " + goal).Cut(s.Width)
	}
	line += " " + characterName(s, me.Character, s.Width)
	if skills := t.skillNames(s, me.Skills, me.Spent, true); skills != "" && me.Alive {
		line += " · " + skills
	}
	if line.Width()+goal.Width()+2 <= s.Width {
		line = text.Spread(line, goal, s.Width)
	}
	return line.Cut(s.Width)
}

// Seats draws the characters on offer while there are any, and after that the table and what is happening on it.
func (t table) Seats(s *board.Scene, rows int) []text.Line {
	switch {
	case choosing(s):
		return t.casting(s, s.Prompt.Menu(), rows)
	case t.drafting():
		return t.draft(s, rows)
	case t.view.Seats() == 0:
		return nil
	}
	return t.arrange(s, rows)
}

// Columns sets the columns' titles into the rule above the seats.
func (t table) Columns(s *board.Scene, rows int) text.Line {
	if l := t.layoutFor(s, rows); l.shape == inWords && !l.over && !choosing(s) && !t.drafting() && t.view.Seats() != 0 {
		return t.columnsFor(s, l).titles
	}
	return ""
}

// Private takes every prompt for a secret but those whose options lie face up.
func (table) Private(p *engine.Prompt) bool {
	switch p.Text.ID {
	case sanguosha.PromptDraft, sanguosha.PromptFirstTeam, sanguosha.PromptUnit, sanguosha.PromptHelper,
		sanguosha.PromptHarvest, sanguosha.PromptPick, sanguosha.PromptSuit,
		sanguosha.PromptPrey, sanguosha.PromptRaid, sanguosha.PromptMoveFrom, sanguosha.PromptMoveTo, sanguosha.PromptReturn:
		return false
	}
	return true
}
