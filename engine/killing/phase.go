package killing

import "nightfall/engine"

// Phase is what the table is doing.
type Phase string

// The phases.
const (
	PhaseNight      Phase = "night"
	PhaseDawn       Phase = "dawn"
	PhaseLastWords  Phase = "last-words"
	PhaseSpeeches   Phase = "speeches"
	PhaseDebate     Phase = "debate"
	PhaseDefence    Phase = "defence"
	PhaseVote       Phase = "vote"
	PhaseInspection Phase = "inspection"
	PhaseOver       Phase = "over"
	PhaseElection   Phase = "election"
	PhaseCampaign   Phase = "campaign"
	PhaseOrder      Phase = "order"
	PhaseRunOff     Phase = "run-off"
	PhaseShot       Phase = "shot"
	PhaseBadge      Phase = "badge"
)

// talking reports whether the phase is a speech or a debate.
func (p Phase) talking() bool {
	return p == PhaseLastWords || p == PhaseSpeeches || p == PhaseDebate || p == PhaseDefence || p == PhaseCampaign || p == PhaseRunOff
}

// label names the phase in a word or two.
func (p Phase) label() engine.Msg { return engine.M(engine.ID("killing.phase." + p)) }
