package simulate

import "nightfall/engine"

// conversation is the bots' talk between their prompts.
type conversation struct {
	talkers  engine.Seats
	stirred  engine.Seats // they have observed talk since they last had the chance to speak
	speeches [engine.MaxSeats + 1]int
	last     engine.Seat
}

// converse lets bots answer what they have heard, round the table, until none has more to say in this ask.
func (m *Match) converse() {
	ask, talk := m.Game.Asks(), &m.talk
	var silenced engine.Seats
	for talk.stirred&^silenced != 0 && m.Game.Result() == nil && m.Game.Asks() == ask {
		seat := (talk.stirred &^ silenced).After(talk.last)
		open := m.Game.Writable(seat)
		if len(open) == 0 || talk.speeches[seat] >= engine.SpeechesPerAsk {
			silenced = silenced.With(seat)
			continue
		}
		speech := m.bots[seat].(engine.Talker).Talk(open, 0)
		for _, statement := range speech {
			if m.Game.Result() == nil && m.Game.Asks() == ask {
				m.apply(engine.State(seat, statement))
			}
		}
		if talk.stirred = talk.stirred.Without(seat); len(speech) > 0 {
			talk.speeches[seat]++
			talk.last = seat
		}
	}
}
