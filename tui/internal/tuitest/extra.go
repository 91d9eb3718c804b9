package tuitest

import (
	"testing"
	"testing/synctest"

	"nightfall/engine"
	"nightfall/internal/feed"
	"nightfall/lobby"
)

// Extra is a person at the table whose screen is of no interest. Unlike a bot, they act exactly when the test says.
type Extra struct {
	*lobby.Client
	State  feed.State
	Heard  []*lobby.Chat
	t      testing.TB
	prompt *lobby.Prompt
}

// Extras connects people who each start with a command.
func (s *Server) Extras(command string, names ...string) (extras []*Extra) {
	s.t.Helper()
	for _, name := range names {
		client, err := s.Hub.Connect(Identity(name, false), command)
		if err != nil {
			s.t.Fatal(err)
		}
		s.t.Cleanup(client.Close)
		extras = append(extras, &Extra{Client: client, t: s.t})
		synctest.Wait()
	}
	s.extras = append(s.extras, extras...)
	s.settle()
	return extras
}

// settle lets every screen catch up, and every extra read their updates.
func (s *Server) settle() {
	synctest.Wait()
	for _, e := range s.extras {
		e.Prompt()
	}
	synctest.Wait()
}

// Prompt returns the extra's open prompt, or nil.
func (e *Extra) Prompt() *lobby.Prompt {
	for _, update := range e.Take() {
		switch e.State.Apply(update); update := update.(type) {
		case *lobby.Chat:
			if !update.Past {
				e.Heard = append(e.Heard, update)
			}
		case *lobby.Prompt:
			e.prompt = update
		case *lobby.Closed, *lobby.Chosen, *lobby.Over:
			e.prompt = nil
		case *lobby.Probe:
			e.Alive()
		}
	}
	return e.prompt
}

// Pick answers the open prompt, if there is one, with the first of these options that it offers, or else with its default.
func (e *Extra) Pick(wanted ...engine.OptionID) (answered bool) {
	e.t.Helper()
	prompt := e.Prompt()
	if prompt == nil {
		return false
	}
	pick := prompt.DefaultPick()
	for i := len(wanted) - 1; i >= 0; i-- {
		for _, option := range prompt.Options {
			if option.ID == wanted[i] {
				pick = wanted[i : i+1]
			}
		}
	}
	e.Must(e.Answer(prompt.ID, pick))
	return true
}

// Must ends the test if a call was refused, and lets every screen catch up.
func (e *Extra) Must(err error) {
	e.t.Helper()
	if err != nil {
		e.t.Fatal(err)
	}
	synctest.Wait()
}

// Play has the extras answer as Pick does, until the player sees a text or none of them is asked anything.
func (p *Player) Play(until string, wanted ...engine.OptionID) {
	p.t.Helper()
	for busy := true; busy; {
		busy = false
		for _, e := range p.server.extras {
			if until != "" && p.Sees(until) {
				return
			}
			busy = e.Pick(wanted...) || busy
		}
	}
	p.server.settle()
	p.MustSee(until)
}
