package killing_test

import (
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func typed(seat engine.Seat, channel engine.ChannelName, acts ...engine.Statement) engine.Input {
	return engine.Hear(seat, engine.Heard{Reading: engine.Reading{Acts: acts}, Channel: channel, To: engine.Everyone})
}

func TestWhatIsHeardFillsTheBoardUntilItIsTakenBack(t *testing.T) {
	g := sit(t, "police speeches=free", "BBPPcccc").until("debate")
	g.do(typed(3, engine.ChannelTable, engine.Statement{Act: engine.ActClaim, Word: "civilian"}))
	g.do(typed(3, engine.ChannelTable, engine.Statement{Act: engine.ActClaim, Word: "police"},
		engine.Statement{Act: engine.ActReport, Target: 1, Word: "bandit", Night: 9}))
	wantText(t, g.page(0, engine.TopicRecord), "3 claims to be police (day 1).", "3 on night 1: “1 is a bandit.”")
	g.do(engine.Unsay(3))
	want(t, "the record", g.page(0, engine.TopicRecord), "Claims\n3 claims to be a civilian (day 1).\n")
	want(t, "the claim", g.view(0).Seat(3).Claim, "civilian")

	g.do(typed(3, engine.ChannelTeam, engine.Statement{Act: engine.ActClaim, Word: "police"}))
	want(t, "the claim after a word to the team", g.view(3).Seat(3).Claim, "civilian")
	g.do(engine.Unsay(3))
	want(t, "the claim after taking that back", g.view(3).Seat(3).Claim, "civilian")
}

func TestAQuestionIsWordedByItsSubject(t *testing.T) {
	g := sit(t, "classic", noPolice).until("debate")
	want(t, "the question", g.say(3, engine.ActQuestion, 1, engine.AskRole), nil)
	want(t, "its wording", words.Reader{}.Text(g.last(0, "statement")), "3: 1, what is your role?")
}

func TestAStatementToTheTeamReachesOnlyTheTeamAndOnlyAtNight(t *testing.T) {
	g := sit(t, "police", "BBPPcccc")
	aside := engine.Statement{Act: engine.ActIntend, Target: 5, Channel: engine.ChannelTeam}
	g.do(engine.State(1, aside))
	want(t, "the partner hears", words.Reader{}.Text(g.last(2, "statement")), "1: (to the team) My vote goes to 5.")
	want(t, "others hear", len(g.told(3, "statement"))+len(g.told(engine.Spectator, "statement")), 0)
	want(t, "the partner's board", len(g.view(2).Statements()), 0)
	want(t, "a civilian is refused", g.try(engine.State(6, aside)) != nil, true)
	want(t, "it is refused by day", g.until("speech").try(engine.State(1, aside)) != nil, true)
}
