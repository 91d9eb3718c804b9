package lobby

import (
	"cmp"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/accounts"
	"nightfall/lobby/internal/balance"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/room"
	"nightfall/lobby/internal/roster"
	"nightfall/lobby/store"
)

type (
	// Plan is a game as it would start: the rules with their size and options, and the room's own options.
	Plan = plans.Plan
	// RuleSetInfo is something that can be played: a rule set, or one of this server's house rules.
	RuleSetInfo = pages.RuleSetInfo
	// RulesInfo is one rule set with its options, for programs.
	RulesInfo = pages.RulesInfo
	// PastGame is a line of a player's or a standing room's history.
	PastGame = pages.PastGame
	// Stats is a player's record.
	Stats = pages.Stats
	// RoleTally is a player's games in one role of one rule set.
	RoleTally = pages.RoleTally
	// Standing is a player's rating in a family of games.
	Standing = pages.Standing
)

// RuleSets lists what can be played, lessons aside: each family together, and then the house rules.
func (c *Client) RuleSets() []RuleSetInfo { return c.hub.library.RuleSets() }

// Title words the name of a rule set or a house rule, as its reader can type it.
func (c *Client) Title(rules string) engine.Msg { return c.hub.games.Title(rules) }

// Plan works out a game for a hosting form, sized for the client's room if it has one. It changes nothing.
func (c *Client) Plan(rules string, options []string) (*Plan, error) {
	chosen, err := c.hub.games.Choose(rules, options)
	if err != nil {
		return nil, err
	}
	people := 0
	_ = c.inRoom(func(t *room.Table, _ *roster.Member) error { people = t.HeadCount(chosen); return nil })
	return c.hub.games.Plan(chosen, people)
}

// show sends the page that a command has written, or returns why there is none.
func (c *Client) show(page pages.Page, err error) error {
	if err == nil {
		c.box.Push((*Page)(&page))
	}
	return c.hub.storageFault(err)
}

// roomInfo returns what the client's room last showed, or an empty one outside a room.
func (c *Client) roomInfo() *RoomInfo {
	info := &RoomInfo{}
	_ = c.inRoom(func(t *room.Table, _ *roster.Member) error { info = t.Info(); return nil })
	return info
}

// planOf reads "RULES key=value…". With no line it is the plan of the client's room, if there is one.
func (c *Client) planOf(line string) (*Plan, error) {
	if line == "" {
		return c.roomInfo().Plan, nil
	}
	chosen, err := c.hub.games.Read(line)
	if err != nil {
		return nil, err
	}
	return c.hub.games.Plan(chosen, 0)
}

func cmdRules(c *Client, line string) error {
	plan, err := c.planOf(line)
	if err != nil {
		if engine.Reason(err).ID == plans.NoSuchRules && cmdLook(c, line) == nil { // they asked for the rules of a role or a card
			return nil
		}
		return err
	}
	if plan == nil {
		return c.show(c.hub.library.GameList(), nil)
	}
	var figures balance.Figures
	if c.roomInfo().State != Playing { // in the middle of a game a player wants the rules at once
		ready := make(chan balance.Figures, 1)
		c.hub.meter.Ask(c, plan, func(f balance.Figures) { ready <- f })
		select {
		case figures = <-ready:
		case <-time.After(balance.Patience):
		}
	}
	return c.show(pages.Rules(plan, figures), nil)
}

func cmdLook(c *Client, word string) error {
	return c.show(c.hub.library.Look(word, c.roomInfo().Plan))
}

// cmdTips advises on any role, or with no word on the player's own in the game on show.
func cmdTips(c *Client, word string) error {
	info := c.roomInfo()
	if word == "" && info.Game != "" {
		return c.inRoom(func(t *room.Table, m *roster.Member) error { return room.Describe(engine.TopicTips)(t, m, "") })
	}
	return c.show(c.hub.library.Tips(word, info.Plan))
}

func cmdTop(c *Client, word string) error { return c.show(c.hub.library.Top(word)) }

func cmdHistory(c *Client, _ string) error {
	who, err := c.subject()
	if err != nil {
		return err
	}
	return c.show(c.hub.library.History(who.ID))
}

func cmdStats(c *Client, name string) error {
	who, err := c.subject()
	if name != "" {
		var found accounts.Person
		found, err = c.hub.accounts.Find(name)
		who = store.Player{ID: found.ID, Name: found.Name}
	}
	page, pageErr := c.hub.library.Stats(who)
	return c.show(page, cmp.Or(err, pageErr))
}
