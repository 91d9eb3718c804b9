package engine

import "slices"

// Talker is a Bot that also speaks between its prompts.
type Talker interface {
	Bot
	// Talk is called when the seat has observed an event with TraitTalk, and may write on the open channels.
	// It returns one short speech, or nothing. The host delays a speech by its length, and stops calling a bot
	// that has had its share of the ask.
	Talk(open []ChannelName, people Seats) []Statement
}

// SpeechesPerAsk is a Talker's share of one ask among bots. Each line that a person says to it allows one more.
const SpeechesPerAsk = 2

// Writable lists the channels on which a seat may write now.
func (g *Game) Writable(seat Seat) (open []ChannelName) {
	for _, channel := range g.table.flow.Channels() {
		if channel.Write.Has(seat) && !slices.Contains(open, channel.Name) {
			open = append(open, channel.Name)
		}
	}
	return open
}
