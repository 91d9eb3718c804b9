package killing_test

import (
	"fmt"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/words"
)

func (g *table) say(seat engine.Seat, act engine.Act, target engine.Seat, word string) error {
	return g.try(engine.State(seat, engine.Statement{Act: act, Target: target, Word: word}))
}

func TestTheRoleCardSaysWhoYouAreWhatYouKnowHowYouWinAndWhatToDo(t *testing.T) {
	g := sit(t, "arbiter", withArbiter)
	wantText(t, g.page(1, engine.TopicRole), "You are a bandit.", "as a bandit: 2.", "all the police are dead", "Choose a victim")
	wantText(t, g.page(3, engine.TopicRole), "You are police.", "as police: 4.", "Check one player")
	wantText(t, g.page(5, engine.TopicRole), "You are an accomplice.", "as bandits: 1 and 2.")
	wantText(t, g.page(8, engine.TopicRole), "You are a civilian.", "Only your own card.")
	want(t, "a spectator's card", g.page(0, engine.TopicRole), "")
}

func TestEveryRoleHasItsTipsAndCardInEveryLanguage(t *testing.T) {
	g := sit(t, "arbiter", withArbiter)
	for seat := range g.alive().All() {
		view := g.view(seat.Viewer())
		want(t, "sections of tips", len(view.Describe(engine.TopicTips)), 2)
		for _, section := range append(view.Describe(engine.TopicTips), view.Describe(engine.TopicRole)...) {
			for _, line := range section.Lines {
				want(t, "the wording", words.Check(line), nil)
			}
		}
	}
}

func TestActsFillTheBoardOfClaimsWithoutRepeats(t *testing.T) {
	g := sit(t, "classic police=1", "BBPccccc").night(moves{1: 5}).until("debate")
	for range 2 {
		want(t, "a claim", g.say(3, engine.ActClaim, 0, "police"), nil)
		want(t, "a report", g.say(3, engine.ActReport, 1, "bandit"), nil)
	}
	want(t, "a suspicion", g.say(4, engine.ActSuspect, 1, ""), nil)
	want(t, "the record", g.page(0, engine.TopicRecord), "Claims\n3 claims to be police (day 1).\n3 on night 1: “1 is a bandit.”\nWho suspected whom\nDay 1: 1 is suspected by 4.\n")
	want(t, "the event", words.Reader{}.Text(g.last(0, "statement")), "4: I suspect 1.")
}

func TestEveryActHasSeveralWordings(t *testing.T) {
	g := sit(t, "classic", noPolice).until("debate")
	for _, act := range rulesOf(t, "classic", 8).Acts() {
		if act.Act == engine.ActQuestion {
			continue // it is worded by its subject
		}
		lines := map[string]bool{}
		for phrase := -1; act.Public && phrase <= killing.Phrases; phrase++ {
			g.do(engine.State(3, engine.Statement{Act: act.Act, Target: 1, Word: "bandit", Phrase: phrase}))
			want(t, "the wording", words.Check(g.last(0, "statement")), nil)
			lines[words.Reader{}.Text(g.last(0, "statement"))] = true
		}
		want(t, fmt.Sprint("wordings of ", act.Act), len(lines) == killing.Phrases, act.Public)
	}
}

func TestBadActsAreRefusedWithTheWayForward(t *testing.T) {
	g := sit(t, "classic", noPolice)
	wantRefusal(t, g.say(3, engine.ActPass, 0, ""), "silent at night")
	g.night(moves{1: 5}).until("debate")
	wantRefusal(t, g.say(5, engine.ActPass, 0, ""), "You are out")
	wantRefusal(t, g.say(3, "shout", 0, ""), "claim, report")
	wantRefusal(t, g.say(3, engine.ActClaim, 0, "doctor"), "bandit or civilian")
	wantRefusal(t, g.say(3, engine.ActSuspect, 3, ""), "other than your own")
	wantRefusal(t, g.say(3, engine.ActTrust, 9, ""), "from 1 to 8")
	wantRefusal(t, g.say(3, engine.ActIntend, 5, ""), "already out")
	wantRefusal(t, g.try(engine.State(3, engine.Statement{Act: engine.ActReport, Target: 1, Word: "clear", Night: 2})), "from 1 to 1")
	wantRefusal(t, g.say(3, killing.ActGuess, 1, "bandit"), "Use mark")
	wantRefusal(t, g.say(5, killing.ActGuess, 5, "bandit"), "other than your own")
}

func TestAMarkIsPrivateAndCanBeCleared(t *testing.T) {
	g := sit(t, "classic", noPolice)
	want(t, "a mark at night", g.say(3, killing.ActMark, 1, "bandit"), nil)
	wantText(t, g.page(3, engine.TopicRecord), "Your note on 1: bandit.")
	wantSameSight(t, g, sit(t, "classic", noPolice), engine.AllSeeing)
	want(t, "clearing it", g.say(3, killing.ActMark, 1, "none"), nil)
	want(t, "the record", g.page(3, engine.TopicRecord), "")
}

func TestTheStoryTellsEverySecretAndScoresTheGuessesOfTheDead(t *testing.T) {
	g := sit(t, "arbiter", withArbiter).night(moves{1: 8, 3: 1, 6: 9, 9: 2}).until("speech")
	for _, err := range []error{
		g.say(9, engine.ActClaim, 0, "police"),
		g.say(8, killing.ActGuess, 2, "police"), g.say(8, killing.ActGuess, 2, "bandit"), g.say(8, killing.ActGuess, 5, "doctor"),
	} {
		want(t, "an act", err, nil)
	}
	want(t, "the story before the end", g.page(9, engine.TopicStory), "")
	g.vote(moves{2: 1, 3: 1}).night(moves{2: 3, 6: 3}).night(moves{2: 7, 7: 2})
	want(t, "the story", g.page(9, engine.TopicStory), `The story
The town wins. The last bandit is out.
As a civilian, you won.
The bandits: 1 and 2.
The accomplice: 5.
The police: 3 and 4.
The doctor: 6.
The Arbiter: 7.
The civilians: 8, 9 and 10.
Night 1
The bandits killed 8 (civilian).
The police checked 1 (bandit): a hit.
6 kept watch over 9 (civilian).
9 lay awake suspecting a real bandit.
Day 1
9 (civilian) posed as police.
1 (bandit) was voted out by 2 and 3.
2 sold out a partner.
Night 2
The bandits went for 3 (police), but a doctor was there.
6 kept watch over 3 (police).
Day 2
Nobody voted, and nobody went out.
Night 3
The bandits went for 7 (Arbiter), whom no knife could touch.
7 judged 2 (bandit), and struck true.
Honours
Sharpest eye: 3, with a vote on a bandit on 1 day.
From the grave, 8 guessed 1 of 2 right.
`)
}

func TestTheTableShowsWhatTheViewerKnowsOfEachSeat(t *testing.T) {
	g := sit(t, "standard", eight).night(moves{1: 5, 3: 6}).until("vote")
	g.do(g.pick(6, 1))
	want(t, "the table", g.page(3, engine.TopicTable), `Day 1 · vote
1: has 1 vote
2
3: you, police
4: police
5: killed on night 1
6: not a bandit, votes for 1
7: on turn
8: next
`)
	want(t, "the judge knows the bandits", g.view(engine.AllSeeing).Known(killing.Bandit), seats(1, 2))
}
