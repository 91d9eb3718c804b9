package sanguosha

import (
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func TestAlwaysSkipsTheQuestionUntilAskUndoesIt(t *testing.T) {
	s := begin(t, seat{is: HuangYueying, hand: "draw-two, draw-two"})
	s.say(A, ActAlways, nobody, "wisdom")
	s.do(A, "draw-two")
	s.hands(4)
	s.questioned(PromptSkill)
	s.say(A, ActAsk, nobody, "wisdom")
	s.do(A, "draw-two")
	s.asked(A, PromptSkill)
	s.equal("heard by another", s.seen(B.Viewer(), EventAlways), "[]")
}

func TestAlwaysTriesArmourFirstAndThenAsks(t *testing.T) {
	s := table{deck: "♠"}.begin(t, seat{hand: "attack"}, seat{hand: "dodge", wears: "eight-trigrams"})
	s.say(B, ActAlways, nobody, "eight-trigrams")
	s.do(A, "attack", B)
	s.told(EventJudged, B)
	s.barred(B, EightTrigrams.Skill(), "tried")
}

func TestATimeoutTakesOnlyWhatIsHarmless(t *testing.T) {
	for character, cards := range map[*Character]int{ZhouYu: 3, XuChu: 2} {
		s := table{whole: true}.begin(t, seat{is: character})
		s.timeout()
		s.hands(cards)
	}
}

func TestMarksAndSettingsAreInTheOwnersViewAlone(t *testing.T) {
	s := fresh(t, ModeReincarnation, 5, engine.Setup{})
	s.say(B, ActMark, C, "rebel")
	s.say(B, ActAlways, nobody, "wisdom")
	s.say(B, actStops, nobody, "on")
	for viewer, want := range map[engine.Viewer]string{2: "[rebel true true]", 3: "[ false false]", engine.AllSeeing: "[ false false]"} {
		v := s.view(viewer)
		s.equal("the view", []any{v.Player(C).Mark, v.Always(Wisdom), v.Stops()}, want)
	}
	s.say(B, ActMark, C, "none")
	s.equal("the mark", s.view(2).Player(C).Mark, "")
}

func TestBadStatementsAreRefusedWithTheReason(t *testing.T) {
	s := begin(t, seat{}, seat{}, seat{dead: true})
	for why, statement := range map[string]engine.Statement{
		"no-such-act": {Act: actStops, Word: "on"},
		"bad-word":    {Act: ActAlways, Word: "roar"},
		"needs-seat":  {Act: ActMark, Word: "rebel"},
		"role-known":  {Act: ActMark, Target: C, Word: "rebel"},
		"guess-alive": {Act: ActGuess, Target: D, Word: "rebel"},
	} {
		s.refused(engine.State(B, statement), why)
	}
	s.refused(engine.State(C, engine.Statement{Act: ActConcede}), "already-out")
}

func TestTheGuessesOfTheDeadAreScoredInTheStory(t *testing.T) {
	s := fresh(t, ModeIdentity, 4, engine.Setup{Deal: lessonDeal, Cast: strings.Fields("guan-yu zhang-fei zhao-yun gan-ning")})
	s.say(B, ActConcede, nobody, "")
	s.say(B, ActGuess, C, "defector")
	s.say(B, ActGuess, C, "rebel")
	s.say(B, ActGuess, D, "rebel")
	s.equal("heard by the living", s.seen(C.Viewer(), EventGuessed), "[]")
	s.apply(engine.Remove(A))
	var story []string
	for _, section := range s.view(engine.Spectator).Describe(engine.TopicStory) {
		for _, line := range section.Lines {
			story = append(story, words.Reader{}.Text(line))
		}
	}
	s.equal("the story", strings.Join(story, "\n"), `The Ruler has fallen. Victory for the Rebels: 3.
It took 1 round.
1: Ruler, Guan Yu, fell
2: Loyalist, Zhang Fei, fell
3: Rebel, Zhao Yun, survived, won
4: Defector, Gan Ning, survived
Round 1: 2 conceded.
Round 1: 1 was removed.
From the grave, 2 guessed 1 of 2 roles.`)
}

func TestAConcessionWithdrawsAMoveThatAimsAtTheLeaver(t *testing.T) {
	s := begin(t, seat{hand: "attack"}, seat{hand: "peach"})
	s.do(A, "attack")
	s.say(B, ActConcede, nobody, "")
	s.told(EventDied, B)
	s.told(eventReward)
	s.discarded("peach")
	s.do(A, "attack", C)
	s.health(4, 4, 3)
}

func TestALeaverIsAskedNothingAndDiesWhenTheCardIsDone(t *testing.T) {
	s := begin(t, seat{hand: "barbarians"}, seat{hand: "attack"}, seat{health: 1, hand: "attack, peach"})
	s.do(A, "barbarians")
	s.asked(B, PromptRespond)
	s.apply(engine.Remove(B))
	s.apply(engine.Remove(C))
	s.questioned(PromptRespond, B)
	s.told(EventDied, C, B)
	s.told(eventReward)
}

func TestAConcessionThatDecidesTheGameEndsItAtOnce(t *testing.T) {
	s := table{size: 2}.begin(t, seat{hand: "draw-two"})
	s.do(A, "draw-two")
	s.say(B, ActConcede, nobody, "")
	s.equal("over", s.host.Result() != nil, true)
	s.won(SideRuler, A)
}

func TestTheDeadHaveTheirOwnChannelAndSeeSecretsOnlyIfTheHostSaysSo(t *testing.T) {
	for sight, open := range map[string]bool{"public": false, "all": true} {
		s := fresh(t, ModeIdentity, 4, engine.Setup{Deal: lessonDeal, Cast: strings.Fields("guan-yu zhang-fei zhao-yun gan-ning")}, "dead-see="+sight)
		s.say(B, ActConcede, nobody, "")
		s.turns(A)
		seen := s.view(B.Viewer()).Player(C)
		s.equal("role and hand seen", []bool{seen.Role == Rebel, seen.Hand == s.g.players[C].hand}, []bool{open, open})
		s.equal("seen by the living", s.view(D.Viewer()).Player(C).Role, "")
		channels := s.host.Channels()
		s.equal("channels", []any{channels[0].Write.Has(B), channels[1].Name, channels[1].Read}, []any{false, "dead", engine.Only(engine.SeatsOf(B))})
	}
}

func TestBadOptionsAreRefusedWithTheRule(t *testing.T) {
	for _, c := range []struct {
		mode            Mode
		seats           int
		key, value, why string
	}{
		{ModeIdentity, 1, "roles", "usual", "seats"},
		{ModeIdentity, 11, "roles", "usual", "seats"},
		{ModeReincarnation, 4, "roles", "usual", "seats"},
		{ModeTeams, 8, "team-chat", "on", "seats"},
		{ModeIdentity, 7, "roles", "other", "no-other-roles"},
		{ModeTeams, 6, "reincarnation", "on", "two-modes"},
		{ModeReincarnation, 6, "3v3", "on", "two-modes"},
		{ModeReincarnation, 8, "dead-see", "all", "dead-see"},
		{ModeIdentity, 8, "negate", "1", "bad-value"},
	} {
		_, err := ruleSetOf(c.mode).Configure(c.seats, engine.Options{c.key: c.value})
		if why := engine.Reason(err); why.ID.Name() != c.why || words.Check(why) != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestTheHostSetsTheTimes(t *testing.T) {
	s := table{options: []string{"move=45", "response=20", "negate=5"}}.begin(t, seat{hand: "duel"}, seat{hand: "attack"})
	s.equal("a move", s.host.Wait().Length, "45s")
	s.do(A, "duel", B)
	s.equal("a window", s.host.Wait().Length, "5s")
	s.asked(B, PromptRespond)
	s.equal("a response", s.host.Wait().Length, "20s")
}
