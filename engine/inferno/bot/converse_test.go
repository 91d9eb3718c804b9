package bot

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/inferno"
)

// types has a line of the person in the second police seat heard as one act.
func (s *scene) types(act engine.Statement) {
	s.Helper()
	s.people = engine.SeatsOf(policeB)
	s.do(engine.Hear(policeB, engine.Heard{Reading: engine.Reading{Acts: []engine.Statement{act}}, Channel: engine.ChannelTable, To: engine.Everyone}))
}

func (s *scene) reply(seat engine.Seat, seed int) []engine.Statement {
	return s.bot(seat, engine.LevelNormal, seed).Talk(s.game.Writable(seat), s.people)
}

// replies counts the differently seeded bots whose reply has one of the kinds of line, such as "deny".
func (s *scene) replies(seat engine.Seat, kinds ...string) (count int) {
	for seed := range tries {
		if slices.ContainsFunc(s.reply(seat, seed), func(said engine.Statement) bool {
			return slices.Contains(kinds, strings.TrimRight(said.Line.ID.Name(), "-12"))
		}) {
			count++
		}
	}
	return count
}

func question(target engine.Seat, subject string) engine.Statement {
	return engine.Statement{Act: engine.ActQuestion, Target: target, Word: subject}
}

func TestABotAnswersEachKindOfQuestionAndNobodyElseDoes(t *testing.T) {
	for subject, answers := range map[string][]string{
		engine.AskRole: {"claim"}, engine.AskSuspect: {"suspect", "intend"}, engine.AskWhy: {"not-you"},
		engine.AskFound: {"no-findings"}, engine.AskVote: {"suspect", "intend"}, "": {"puzzled"},
	} {
		s := stage(t)
		s.types(question(policeA, subject))
		if got := s.replies(policeA, answers...); got != tries {
			t.Errorf("asked %q, it answered %d times of %d", subject, got, tries)
		}
		if said := s.reply(policeChief, 0); len(said) > 0 {
			t.Errorf("asked %q, a bystander said %v", subject, said)
		}
	}
}

func TestEveryRoleDeniesAPersonsAccusationAndCallsItselfAMember(t *testing.T) {
	for _, seat := range []engine.Seat{policeChief, policeConfidant, banditUndercover, policeA} {
		s := stage(t)
		s.types(engine.Statement{Act: engine.ActSuspect, Target: seat})
		if got := s.replies(seat, "deny"); got != tries {
			t.Errorf("seat %d denied it %d times of %d", seat, got, tries)
		}
		s.types(question(seat, engine.AskRole))
		if said := s.reply(seat, 0); said[0].Word != string(inferno.Member) {
			t.Errorf("seat %d answered %v", seat, said)
		}
	}
}

func TestATypedAccusationMovesTheVoteAsACommandDoes(t *testing.T) {
	accusation := engine.Statement{Act: engine.ActIntend, Target: policeConfidant}
	votes := func(speak func(*scene)) int {
		s := stage(t)
		s.people = engine.SeatsOf(policeB, banditB)
		speak(s)
		s.people = engine.SeatsOf(policeB, banditB)
		s.next()
		return s.picks(policeA, engine.LevelNormal, policeConfidant)
	}
	silent := votes(func(*scene) {})
	commanded := votes(func(s *scene) { s.do(engine.State(policeB, accusation)) })
	typed := votes(func(s *scene) { s.types(accusation) })
	if commanded <= silent || 5*(typed-silent) < 4*(commanded-silent) {
		t.Errorf("of %d votes, %d after silence, %d after a command, %d after a typed line", tries, silent, commanded, typed)
	}
}

func TestAWhisperIsAnsweredInAWhisper(t *testing.T) {
	s := stage(t)
	s.people = engine.SeatsOf(policeB)
	s.do(engine.Hear(policeB, engine.Heard{
		Reading: engine.Reading{Acts: []engine.Statement{question(policeA, engine.AskSuspect)}},
		Channel: engine.ChannelWhisper, To: engine.Only(engine.SeatsOf(policeA, policeB)),
	}))
	if said := s.reply(policeA, 0); len(said) != 1 || said[0].Channel != engine.ChannelWhisper || said[0].To != policeB {
		t.Errorf("it said %v", said)
	}
}

func TestABotCannotBeTalkedIntoAFlood(t *testing.T) {
	s, statements := stage(t), 0
	subjects := []string{engine.AskRole, engine.AskSuspect, engine.AskWhy, engine.AskFound, ""}
	for i := range 100 {
		s.types(question(policeA, subjects[i%len(subjects)]))
		for _, said := range s.reply(policeA, 1) {
			s.do(engine.State(policeA, said))
			statements++
		}
		if again := s.reply(policeA, 1); len(again) > 0 {
			t.Fatalf("it answered itself: %v", again)
		}
	}
	if statements < 10 || statements > 25 {
		t.Errorf("it made %d statements", statements)
	}
}
