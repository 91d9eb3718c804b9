package sanguosha

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/internal/words"
)

// What a scenario can do.

func (s *scene) timeout() {
	s.Helper()
	s.apply(engine.Timeout())
}

func (s *scene) open() (engine.Seat, engine.Prompt) {
	p, _ := s.host.Prompt(s.host.Pending().First())
	return s.host.Pending().First(), p
}

// passUntil lets routine questions pass until the condition holds, and reports whether it does.
func (s *scene) passUntil(holds func() bool) bool {
	s.Helper()
	for !holds() {
		seat, p := s.open()
		routine := s.host.Pending() == 0 || p.Text.ID == PromptNegate || p.Text.ID == PromptPeach || p.Idle && p.Text.ID != PromptAction
		if s.host.Result() != nil || !routine {
			return false
		}
		if p.Text.ID == PromptPeach {
			s.apply(engine.Answer(seat, p.ID, OptionPass))
		} else {
			s.timeout()
		}
	}
	return true
}

func (s *scene) settle() {
	s.Helper()
	s.passUntil(func() bool { return false })
}

func (s *scene) stuck(want string) {
	s.Helper()
	seat, p := s.open()
	var menu []string
	for _, item := range p.Menu() {
		menu = append(menu, fmt.Sprint(item.ID, item.Why))
	}
	s.Fatalf("wanted %s, but seat %d is asked %v: %v (result %v)", want, seat, p.Text, menu, s.host.Result())
}

// find turns one step into an answer. A step is a seat, some seats, a skill, or a list of cards and option ids.
func find(options []engine.Option, step any) (ids []engine.OptionID, found bool) {
	var wanted []string
	switch step := step.(type) {
	case engine.Seat:
		wanted = []string{strconv.Itoa(int(step))}
	case engine.Seats:
		for seat := range step.All() {
			wanted = append(wanted, strconv.Itoa(int(seat)))
		}
	case *Skill:
		wanted = []string{"#" + step.Name}
	default:
		wanted = specs(fmt.Sprint(step))
	}
	for _, spec := range wanted {
		i := slices.IndexFunc(options, func(o engine.Option) bool {
			return !slices.Contains(ids, o.ID) && (string(o.ID) == strings.Trim(spec, " #") || matches(CardOf(o.ID), spec))
		})
		if i < 0 {
			return nil, false
		}
		ids = append(ids, options[i].ID)
	}
	return ids, true
}

// do makes a move, step by step.
func (s *scene) do(seat engine.Seat, steps ...any) {
	s.Helper()
	for _, step := range steps {
		var in engine.Input
		if !s.passUntil(func() bool {
			p, open := s.host.Prompt(seat)
			ids, found := find(p.Options, step)
			in = engine.Answer(seat, p.ID, ids...)
			return open && found
		}) {
			s.stuck(fmt.Sprintf("seat %d to pick %v", seat, step))
		}
		s.apply(in)
	}
}

// asked goes on until a seat is asked a kind of question.
func (s *scene) asked(seat engine.Seat, prompt engine.ID) (p engine.Prompt) {
	s.Helper()
	if !s.passUntil(func() bool { p, _ = s.host.Prompt(seat); return p.Text.ID == prompt }) {
		s.stuck(fmt.Sprintf("seat %d to be asked %s", seat, prompt))
	}
	return p
}

func (s *scene) pass(seat engine.Seat, prompt engine.ID) {
	s.Helper()
	s.asked(seat, prompt)
	s.do(seat, OptionPass)
}

// accept says yes to an optional skill, and takes any further steps.
func (s *scene) accept(seat engine.Seat, skill *Skill, steps ...any) {
	s.Helper()
	s.equal("the skill on offer", SkillIn(s.asked(seat, PromptSkill).Text).Name, skill.Name)
	s.do(seat, append([]any{OptionYes}, steps...)...)
}

// challenge answers a Bluff: these seats challenge it, and the others do not.
func (s *scene) challenge(challengers ...engine.Seat) {
	s.Helper()
	for seat := range s.host.Pending().All() {
		if s.asked(seat, PromptChallenge); slices.Contains(challengers, seat) {
			s.do(seat, OptionYes)
		} else {
			s.do(seat, OptionPass)
		}
	}
}

// barred checks that a choice is listed as barred by a rule, and is refused with that rule if it is sent.
func (s *scene) barred(seat engine.Seat, choice any, why string) {
	s.Helper()
	var in engine.Input
	if !s.passUntil(func() bool {
		p, _ := s.host.Prompt(seat)
		var options []engine.Option
		for _, b := range p.Barred {
			options = append(options, b.Option)
		}
		ids, found := find(options, choice)
		if found && p.Min > 1 {
			ids = append(ids, p.DefaultPick()[1:]...)
		}
		in = engine.Answer(seat, p.ID, ids...)
		return found
	}) {
		s.stuck(fmt.Sprintf("%v to be barred for seat %d", choice, seat))
	}
	s.refused(in, why)
}

func (s *scene) refused(in engine.Input, why string) {
	s.Helper()
	err := s.host.Apply(in)
	if err == nil {
		s.Fatalf("%+v was accepted", in)
	}
	s.equal("the refusal", engine.Reason(err).ID.Name(), why)
	s.equal("its wording", words.Check(engine.Reason(err)), nil)
}

// back steps back to the start of a move.
func (s *scene) back(seat engine.Seat) {
	s.Helper()
	for p, _ := s.host.Prompt(seat); p.CanGoBack; p, _ = s.host.Prompt(seat) {
		s.apply(engine.Back(seat, p.ID))
	}
}

func (s *scene) say(seat engine.Seat, act engine.Act, target engine.Seat, word string) {
	s.Helper()
	s.apply(engine.State(seat, engine.Statement{Act: act, Target: target, Word: word}))
}
