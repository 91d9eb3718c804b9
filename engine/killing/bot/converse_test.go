package bot

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// types has a person's line heard as these acts, by those who can read the channel.
func (s *scene) types(seat engine.Seat, channel engine.ChannelName, addressed engine.Seats, acts ...engine.Statement) *scene {
	s.Helper()
	heard := engine.Heard{Reading: engine.Reading{Acts: acts, Addressed: addressed}, Channel: channel, To: engine.Everyone}
	if channel == engine.ChannelTeam {
		heard.To = engine.Only(engine.SeatsOf(1, 2, 3, 4))
	}
	return s.do(engine.Hear(seat, heard))
}

// replies returns what each of the seat's bots says between its prompts, with a person in one seat.
func (s *scene) replies(seat, person engine.Seat) (all [][]engine.Statement) {
	for seed := range uint64(moods) {
		all = append(all, s.join(seat, engine.LevelNormal, seed).Talk(s.Writable(seat), engine.SeatsOf(person)))
	}
	return all
}

// saying counts the replies that have one of the acts, such as "claim 0 police", or one of the kinds of line or reasons, such as "deny".
func saying(replies [][]engine.Statement, wanted ...string) (n int) {
	for _, reply := range replies {
		said := acts(engine.Decision{Say: reply})
		for _, statement := range reply {
			said = append(said, strings.TrimRight(statement.Line.ID.Name(), "-12"))
			if statement.Reason != nil {
				said = append(said, statement.Reason.ID.Name())
			}
		}
		if slices.ContainsFunc(said, func(one string) bool { return slices.Contains(wanted, one) }) {
			n++
		}
	}
	return n
}

func question(target engine.Seat, subject string) engine.Statement {
	return engine.Statement{Act: engine.ActQuestion, Target: target, Word: subject}
}

func TestABotAnswersEachKindOfQuestion(t *testing.T) {
	for subject, answers := range map[string][]string{
		engine.AskRole: {"claim 0 civilian", "not-saying"}, engine.AskSuspect: {"suspect", "intend"}, engine.AskWhy: {"not-you"},
		engine.AskFound: {"no-findings"}, engine.AskVote: {"suspect", "intend"}, "": {"puzzled"},
	} {
		s := debate(t, 5).types(6, engine.ChannelTable, engine.SeatsOf(7), question(7, subject))
		want(t, "answers about "+subject, saying(s.replies(7, 6), answers...), moods)
		want(t, "a bystander answers", len(slices.Concat(s.replies(5, 6)...)), 0)
	}
}

func TestAskedWhyABotGivesItsGroundsAndAskedAgainItsReports(t *testing.T) {
	s := debate(t, 1).say(3, engine.ActReport, 1, "bandit").say(5, engine.ActIntend, 1, "")
	want(t, "the grounds", saying(s.types(1, engine.ChannelTable, 0, question(5, engine.AskWhy)).replies(5, 1), "reported"), moods)
	want(t, "the report", saying(s.types(1, engine.ChannelTable, 0, question(3, engine.AskFound)).replies(3, 1), "report 1 bandit"), moods)
}

func TestAskedWhyOnceEveryWordingIsUsedABotPointsToWhatWasSaid(t *testing.T) {
	s := debate(t, 1).say(3, engine.ActReport, 1, "bandit").say(5, engine.ActIntend, 1, "")
	for range 3 {
		s.do(engine.State(5, s.types(1, engine.ChannelTable, 0, question(5, engine.AskWhy)).replies(5, 1)[0][0]))
	}
	want(t, "the grounds", saying(s.types(1, engine.ChannelTable, 0, question(5, engine.AskWhy)).replies(5, 1), "as-said"), moods)
}

func TestWithOneSpeechEachTheAnswerComesInTheBotsNextSpeech(t *testing.T) {
	s := stage(t, "police", "BBPPcccc").pick(1, 8).until(5, killing.PromptSpeech).say(5, engine.ActQuestion, 6, engine.AskFound)
	want(t, "out of turn", len(slices.Concat(s.replies(6, 5)...)), 0)
	for _, decision := range s.until(6, killing.PromptSpeech).decisions(6, hard, 5) {
		want(t, "in its speech", saying([][]engine.Statement{decision.Say}, "no-findings"), 1)
	}
}

func TestAnAccusedBotDefendsItselfAndAPolicemanClaimsWhileItCanSaveHim(t *testing.T) {
	s := debate(t, 5).types(6, engine.ChannelTable, 0, engine.Statement{Act: engine.ActSuspect, Target: 3})
	want(t, "a denial", saying(s.replies(3, 6), "deny"), moods)
	s.say(3, engine.ActPass, 0, "").say(5, engine.ActIntend, 3, "").say(7, engine.ActIntend, 3, "")
	want(t, "under fire", saying(s.replies(3, 6), "claim 0 police"), moods)
}

// loneHit is the debate of a table with one policeman, the person in seat 3, who has caught seat 1.
func loneHit(t *testing.T) *scene {
	return stage(t, "classic bandits=2 police=1", "BBPcccc").pick(1, 7).pick(3, 1).until(1, killing.PromptDebate)
}

func votesForTheCaught(s *scene) (share float64) {
	s.until(4, killing.PromptVote)
	for _, seat := range []engine.Seat{4, 5, 6} {
		for _, decision := range s.decisions(seat, engine.LevelNormal, 3) {
			share += when(target(decision) == 1) / (3 * moods)
		}
	}
	return share
}

func TestATrueReportThatNobodyDisputesWinsTheTownTypedOrByCommand(t *testing.T) {
	claim, hit := engine.Statement{Act: engine.ActClaim, Word: "police"}, engine.Statement{Act: engine.ActReport, Target: 1, Word: "bandit"}
	silent := votesForTheCaught(loneHit(t))
	commanded := votesForTheCaught(loneHit(t).do(engine.State(3, claim)).do(engine.State(3, hit)))
	typed := votesForTheCaught(loneHit(t).types(3, engine.ChannelTable, 0, claim, hit))
	unsaid := votesForTheCaught(loneHit(t).types(3, engine.ChannelTable, 0, claim, hit).do(engine.Unsay(3)))
	t.Logf("the town's votes for the bandit: %.2f silent, %.2f by command, %.2f typed", silent, commanded, typed)
	want(t, "most votes", min(commanded, typed) > 0.8, true)
	want(t, "typed moves four fifths as far", typed-silent >= 0.8*(commanded-silent), true)
	want(t, "taken back", unsaid, silent)
}

func TestBotsTakeAStandOnAFreshReport(t *testing.T) {
	s := loneHit(t).say(4, engine.ActPass, 0, "").say(5, engine.ActPass, 0, "").say(3, engine.ActReport, 1, "bandit")
	want(t, "a townsman follows", saying(s.replies(4, 3), "intend 1", "suspect 1"), moods)
	want(t, "the accused fights back", saying(s.replies(1, 3), "framed-me", "deny", "counter", "claim"), moods)
}

func TestAPolicemanContestsAFalseClaimEvenIfOthersHaveSpokenSince(t *testing.T) {
	s := loneHit(t).say(3, engine.ActPass, 0, "").say(2, engine.ActReport, 4, "bandit").say(4, engine.ActClaim, 0, "civilian")
	want(t, "his counterclaim", saying(s.replies(3, 6), "counter"), moods)
}

func TestAPartnerProposesAVictimAndDoesAsAPersonAsks(t *testing.T) {
	s := stage(t, "police", "BBPPcccc")
	for _, decision := range s.decisions(2, hard, 1) {
		want(t, "it proposes its pick to the team", len(decision.Say) == 1 && decision.Say[0].Channel == engine.ChannelTeam && decision.Say[0].Target == target(decision), true)
	}
	s.types(1, engine.ChannelTeam, 0, engine.Statement{Act: engine.ActIntend, Target: 6})
	want(t, "it agrees", saying(s.replies(2, 1), "agree"), moods)
	want(t, "and picks", s.picks(2, hard, 1), "6")
	s = stage(t, "police", "BBPPcccc").types(1, engine.ChannelTeam, 0, engine.Statement{Act: engine.ActIntend, Target: 2})
	want(t, "it will not kill its own, and says why", saying(s.replies(2, 1), "ours"), moods)
	want(t, "and picks itself", strings.Contains(s.picks(2, hard, 1), "2"), false)
}

func TestAPartnerKeepsAPromiseToClaim(t *testing.T) {
	s := stage(t, "police speeches=free", "BBPPcccc").types(1, engine.ChannelTeam, 0, engine.Statement{Act: engine.ActClaim, Word: "police"})
	s.do(engine.State(2, s.replies(2, 1)[0][0])).until(2, killing.PromptDebate)
	want(t, "the next day", s.count(2, "claim 0 police"), moods)
	s = stage(t, "police", "BBPPcccc").types(1, engine.ChannelTeam, 0, engine.Statement{Act: engine.ActClaim, Word: "bandit"})
	want(t, "it will not confess", saying(s.replies(2, 1), "no-use"), moods)
	s = stage(t, "police bandits=3 police=2", "BBBPPccccc").types(1, engine.ChannelTeam, engine.SeatsOf(3), engine.Statement{Act: engine.ActClaim, Word: "police"})
	want(t, "the one who was asked", saying(s.replies(3, 1), "will-claim"), moods)
	want(t, "the other partner", len(slices.Concat(s.replies(2, 1)...)), 0)
}

func TestAWhisperIsAnsweredInAWhisperAndGivesNoMoreAway(t *testing.T) {
	s := stageDeal(t, "mafia whispers=on", "bandit police civilian civilian civilian").until(1, killing.PromptDebate)
	heard := engine.Heard{Reading: engine.Reading{Acts: []engine.Statement{question(1, engine.AskRole)}}, Channel: engine.ChannelWhisper, To: engine.Only(engine.SeatsOf(1, 3))}
	replies := s.do(engine.Hear(3, heard)).replies(1, 3)
	want(t, "the answers", saying(replies, "claim 0 civilian", "not-saying"), moods)
	for _, said := range slices.Concat(replies...) {
		want(t, "it is for the asker", said.Channel == engine.ChannelWhisper && said.To == 3, true)
	}
}

func TestABotCannotBeTalkedIntoAFlood(t *testing.T) {
	s, statements := debate(t, 5), 0
	subjects := []string{engine.AskRole, engine.AskSuspect, engine.AskWhy, engine.AskFound, ""}
	for i := range 100 {
		s.types(6, engine.ChannelTable, engine.SeatsOf(7), question(7, subjects[i%len(subjects)]), engine.Statement{Act: engine.ActSuspect, Target: 7})
		for _, said := range s.join(7, hard, 1).Talk(s.Writable(7), engine.SeatsOf(6)) {
			s.do(engine.State(7, said))
			statements++
		}
		want(t, "it answers itself", len(s.join(7, hard, 1).Talk(s.Writable(7), engine.SeatsOf(6))), 0)
	}
	want(t, "it answered, and then stopped", statements > 10 && statements < 25, true)
}
