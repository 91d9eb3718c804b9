package killing

import (
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// Channels lists the table, each team that was dealt more than one member, whispers and the dead.
func (g *game) Channels() []engine.Channel {
	write, why := g.floor()
	channels := append(make([]engine.Channel, 0, 4), engine.Channel{Name: engine.ChannelTable, Members: g.all, Write: write, Read: engine.Everyone, Why: why})
	if g.phase == PhaseOver {
		return channels
	}
	for i, part := range g.cast {
		if slices.ContainsFunc(g.cast[:i], func(earlier roles.Part) bool { return earlier.Team == part.Team }) {
			continue
		}
		team := g.state.Members(part.Team)
		if living := team & g.alive; team.Len() > 1 {
			channel := engine.Channel{Name: engine.ChannelTeam, Members: living, Read: engine.Only(living), Why: engine.M("killing.silence.team")}
			if g.phase == PhaseNight {
				channel.Write = living
			}
			channels = append(channels, channel)
		}
	}
	if g.rules.Whispers {
		whispers := engine.Channel{Name: engine.ChannelWhisper, Members: g.alive, Read: engine.Only(g.alive), Why: engine.M("killing.silence.whisper")}
		if g.phase != PhaseNight {
			whispers.Write = g.alive
		}
		channels = append(channels, whispers)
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
	case g.rules.Interrupt || g.rules.Speeches == SpeechesFree && g.speaker == engine.NoSeat:
		return talkers.With(g.speaker) &^ g.retired, engine.M("killing.silence.dead")
	case g.speaker == engine.NoSeat && g.phase != PhaseVote && g.phase != PhaseInspection:
		return 0, engine.M("killing.silence.wait")
	case g.speaker == engine.NoSeat:
		return 0, engine.M("killing.silence.vote")
	}
	return engine.SeatsOf(g.speaker) &^ g.retired, engine.M("killing.silence.floor", engine.Who("speaker", g.speaker))
}
