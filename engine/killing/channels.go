package killing

import "nightfall/engine"

// Channels lists the table, each team that was dealt more than one member, and the dead.
func (g *game) Channels() []engine.Channel {
	write, why := g.floor()
	channels := []engine.Channel{{Name: engine.ChannelTable, Members: g.all, Write: write, Read: engine.Everyone, Why: why}}
	if g.phase == PhaseOver {
		return channels
	}
	for _, team := range []engine.Seats{g.bandits, g.police} {
		if living := team & g.alive; team.Len() > 1 {
			channel := engine.Channel{Name: engine.ChannelTeam, Members: living, Read: engine.Only(living), Why: engine.M("killing.silence.team")}
			if g.phase == PhaseNight {
				channel.Write = living
			}
			channels = append(channels, channel)
		}
	}
	// Where the dead still talk, they are players, and must not hear from dead bandits.
	if !g.rules.DeadTalk {
		channels = append(channels, engine.Channel{Name: engine.ChannelDead, Members: g.retired, Write: g.retired, Read: engine.Only(g.retired)})
	}
	return channels
}

// floor returns who may write to the table, and what to tell the others.
func (g *game) floor() (engine.Seats, engine.Msg) {
	talkers := g.alive
	if g.rules.DeadTalk {
		talkers = g.Active()
	}
	switch {
	case g.phase == PhaseOver:
		return g.all, engine.Msg{}
	case g.phase == PhaseNight:
		return 0, engine.M("killing.silence.night")
	case g.rules.Interrupt || g.rules.Speeches == SpeechesFree && g.phase != PhaseLastWords:
		return talkers.With(g.speaker) &^ g.retired, engine.M("killing.silence.dead")
	case g.speaker == engine.NoSeat:
		return 0, engine.M("killing.silence.vote")
	}
	return engine.SeatsOf(g.speaker) &^ g.retired, engine.M("killing.silence.floor", engine.Who("speaker", g.speaker))
}
