package lobby

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
)

// debate starts a game with a free debate, and plays up to it.
func (w *world) debate(n int) []*person {
	w.t.Helper()
	people := w.game(n, "standard seats=8 speeches=free pace=untimed")
	w.playUntil(people, func() bool { return people[0].clock.Status.ID.Name() == "debate" })
	return people
}

func living(people []*person) []*person {
	return slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return p.prompt == nil })
}

func TestALineIsHeardAsItsWriterWasShownAndCanBeTakenBack(t *testing.T) {
	inWorld(t, func(w *world) {
		people := living(w.debate(8))
		speaker, other := people[0], people[1]
		line := "I am police, I checked " + other.you.Name + " and he is a bandit"
		shown, _ := json.Marshal(speaker.clock.Reader.Read(speaker.room.Seat, engine.ChannelTable, line).Stated())
		speaker.say("", line)
		heard, _ := json.Marshal(other.chat[len(other.chat)-1].Heard)
		want(w, "heard", string(heard), fmt.Sprintf(`[{"act":"claim","word":"police"},{"act":"report","target":%d,"word":"bandit"}]`, other.room.Seat))
		want(w, "shown before", string(shown), string(heard))

		speaker.say("", "good morning")
		want(w, "small talk is heard", other.chat[len(other.chat)-1].Heard, nil)
		w.restart()
		speaker, other = w.join(speaker.you.Name, ""), w.join(other.you.Name, "")
		want(w, "lines heard, after a restart", len(other.saw("heard")), 1)
		speaker.do("unsay")
		want(w, "taken back", len(other.saw("unsaid")), 1)
		speaker.refuses("unsay", "nothing-heard")
	})
}

func TestATeamsLineIsHeardByTheTeamAlone(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "standard seats=8 pace=untimed")
		bandits := withRole(people, "bandit")
		bandits[0].say(engine.ChannelTeam, "kill "+withRole(people, "civilian")[0].you.Name)
		for _, p := range people {
			want(w, p.role()+" heard it", len(p.saw("heard")) == 1, p.role() == "bandit")
		}
	})
}

func TestAWhisperedQuestionNeedNotNameWhomItAsks(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "inferno pace=untimed")
		for line, subject := range map[string]string{
			"who is the mole?": engine.AskSuspect, "role?": engine.AskRole, "p5, why?": engine.AskWhy, "你怀疑谁": engine.AskSuspect,
		} {
			people[0].do("whisper p5 " + line)
			all := people[4].saw("heard")
			_, heard, _ := engine.HeardIn(all[len(all)-1])
			want(w, line, fmt.Sprint(heard.Acts), fmt.Sprint([]engine.Statement{{Act: engine.ActQuestion, Target: people[4].room.Seat, Word: subject}}))
		}
	})
}

// chatterbox answers everything that it hears.
type chatterbox struct{}

func (chatterbox) Observe(engine.Msg) {}

func (chatterbox) Decide(p engine.Prompt, _ engine.Seats) engine.Decision {
	return engine.Decision{Pick: p.DefaultPick()}
}

func (chatterbox) Talk([]engine.ChannelName, engine.Seats) []engine.Statement {
	return []engine.Statement{{Act: engine.ActPass}}
}

func TestBotsThatAnswerEverythingKeepToTheirShare(t *testing.T) {
	inWorld(t, func(w *world) {
		p := w.debate(1)[0]
		bots, before := engine.FirstSeats(8).Without(p.room.Seat), len(p.saw("statement"))
		asked := bots.First()
		question := fmt.Sprintf("%s, who do you suspect?", p.room.Seats[asked-1].Name)
		p.say("", question)
		want(w, "answers before a bot could have typed one", len(p.saw("statement")), before)
		w.pass(10 * time.Minute)
		said := p.saw("statement")[before:]
		want(w, "the first to speak", said[0].Seat("seat"), asked)
		want(w, "speeches", len(said), bots.Len()*engine.SpeechesPerAsk+1)

		p.say("", question)
		w.pass(time.Minute)
		said = p.saw("statement")[before+len(said):]
		want(w, "only the one asked has more to say", len(said) == 1 && said[0].Seat("seat") == asked, true)
	}, withBots(func() engine.Bot { return chatterbox{} }))
}

func TestBotsHaveOtherNamesInTheNextGame(t *testing.T) {
	inWorld(t, func(w *world) {
		p := w.game(1, "classic")[0]
		first := slices.Sorted(slices.Values(p.room.Names()))
		p.do("end")
		p.do("start")
		want(w, "the same names", slices.Equal(first, slices.Sorted(slices.Values(p.room.Names()))), false)
	})
}
