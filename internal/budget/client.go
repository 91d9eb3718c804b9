package budget

import (
	"io"
	"time"

	"nightfall/engine"
	"nightfall/lobby"
)

// What a call can cost at most. Any more of its time is taken for waiting, which a slow disk or a busy server must not be able to charge.
const (
	callCost    = 200 * time.Microsecond
	writeCost   = time.Millisecond
	commandCost = 50 * time.Millisecond
)

// Client is a client whose waits for the hub are not charged.
type Client struct {
	*lobby.Client
	Budget
}

// Do runs a command.
func (c *Client) Do(command string) (err error) {
	c.Excuse(commandCost, func() { err = c.Client.Do(command) })
	return err
}

// Say sends a line of chat.
func (c *Client) Say(channel engine.ChannelName, text string) (err error) {
	c.Excuse(callCost, func() { err = c.Client.Say(channel, text) })
	return err
}

// Answer answers a prompt. A legal answer is free, so that a program can play as fast as its game goes.
func (c *Client) Answer(id engine.PromptID, pick []engine.OptionID) (err error) {
	c.Excuse(callCost, func() { err = c.Client.Answer(id, pick) })
	if err == nil {
		c.Refund(writeCost)
	}
	return err
}

// Back takes a step back.
func (c *Client) Back(id engine.PromptID) (err error) {
	c.Excuse(callCost, func() { err = c.Client.Back(id) })
	return err
}

// Settle waits for what the calls so far have caused.
func (c *Client) Settle() { c.Excuse(0, c.Client.Settle) }

// Touch says that a key was pressed.
func (c *Client) Touch() { c.Excuse(callCost, c.Client.Touch) }

// Typing says whether a line of talk is being written.
func (c *Client) Typing(typing bool) { c.Excuse(callCost, func() { c.Client.Typing(typing) }) }

// Reading says whether the role card is being read.
func (c *Client) Reading(reading bool) { c.Excuse(callCost, func() { c.Client.Reading(reading) }) }

// Commands lists the commands that can be used now.
func (c *Client) Commands() (commands []lobby.Command) {
	c.Excuse(callCost, func() { commands = c.Client.Commands() })
	return commands
}

// RuleSets lists the games. The first to ask waits while their lengths are measured for everybody.
func (c *Client) RuleSets() (sets []lobby.RuleSetInfo) {
	c.Excuse(10*writeCost, func() { sets = c.Client.RuleSets() })
	return sets
}

// Complete finishes a command.
func (c *Client) Complete(line string) (lines []string) {
	c.Excuse(writeCost, func() { lines = c.Client.Complete(line) })
	return lines
}

// Writer returns a writer whose waits for the network are not charged.
func (b *Budget) Writer(out io.Writer) io.Writer { return writer{b, out} }

type writer struct {
	budget *Budget
	out    io.Writer
}

func (w writer) Write(data []byte) (n int, err error) {
	w.budget.Excuse(writeCost, func() { n, err = w.out.Write(data) })
	return n, err
}
