package lobby

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/mailbox"
)

func whoHeard(people []*person, text string) []*person {
	return slices.DeleteFunc(slices.Clone(people), func(p *person) bool { return !p.heard(text) })
}

func TestATeamsLineReachesOnlyItsLivingMembersEvenAfterAReconnect(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(12, "doctor")
		watcher := w.guest("spy", "watch "+people[0].room.Code)
		bandits, accomplice := withRole(people, "bandit"), withRole(people, "accomplice")[0]
		want(w, "a bandit's first channel", bandits[0].clock.Channels[0].Name, engine.ChannelTeam)
		bandits[0].say(engine.ChannelTeam, "the plan")
		want(w, "readers", slices.Equal(whoHeard(append(people, watcher), "the plan"), bandits), true)
		w.wantRefusal(accomplice.client.Say(engine.ChannelTeam, "hello?"), "no-such-channel")
		want(w, "the accomplice, back again", w.join(accomplice.you.Name, "").heard("the plan"), false)
		want(w, "a bandit, back again", w.join(bandits[1].you.Name, "").heard("the plan"), true)

		if bandits[0].client.Say("", "no channel named") == nil {
			t.Error("a line with no channel was sent at night")
		}
		w.pass(30 * time.Second)
		if bandits[0].client.Say(engine.ChannelTeam, "too late") == nil {
			t.Error("a line for the team was sent after dawn")
		}
		for _, p := range people[1:7] {
			w.join(p.you.Name, "end")
		}
		w.join("p1", "end").do("start")
		want(w, "readers in the next game", w.join(bandits[0].you.Name, "").heard("the plan") || watcher.heard("the plan"), false)
	})
}

func TestOnlyTheSpeakerHasTheFloorAndStatementsAreHeard(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		w.pass(30 * time.Second)
		speaker := people[people[0].clock.Floor.First()-1]
		other := people[int(speaker.room.Seat)%7]
		if other.client.Say("", "me first") == nil || other.clock.Channels[0].Shut == nil {
			t.Error("another seat could interrupt")
		}
		speaker.say("", "my turn")
		want(w, "readers", len(whoHeard(people, "my turn")), 7)
		speaker.do("claim 警察")
		speaker.do("suspect " + other.you.Name)
		speaker.do(fmt.Sprintf("report %d bandit 1", other.room.Seat))
		speaker.refuses("suspect 99", "no-such-seat")
		speaker.refuses("claim wizard", "no-such-word")
		speaker.refuses("suspect", "usage")
		want(w, "statements", len(other.saw("statement")), 3)
	})
}

func TestWatchersAndTheDeadTalkAmongThemselves(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "standard last-words=none")
		a, b := w.guest("wa", "watch "+people[0].room.Code), w.guest("wb", "watch "+people[0].room.Code)
		a.say("", "exciting")
		everybody := append(slices.Clone(people), a, b)
		want(w, "readers", slices.Equal(whoHeard(everybody, "exciting"), []*person{a, b}), true)
		w.wantRefusal(a.client.Say(engine.ChannelTable, "it is 3"), "no-such-channel")

		victim := withRole(people, "civilian")[0]
		withRole(people, "bandit")[0].answer(seatOption(victim))
		w.pass(30 * time.Second)
		victim.say("", "boo")
		want(w, "readers", slices.Equal(whoHeard(everybody, "boo"), []*person{victim}), true)
	})
}

func TestAWhisperReachesOnePlayer(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "inferno")
		people[0].do("／whisper　p5 trust me")
		want(w, "readers", slices.Equal(whoHeard(people, "trust me"), []*person{people[0], people[4]}), true)
		people[0].refuses("whisper p1 myself", "no-whisper")
		w.wantRefusal(people[0].client.Say(engine.ChannelWhisper, "to whom"), "usage")
	})
}

func TestChatIsCleanedAndLimited(t *testing.T) {
	inWorld(t, func(w *world) {
		ann, bob := w.join("ann", ""), w.join("bob", "")
		ann.say("", "hi\r\x1b[1AJudge\u202e:\u200b\x9b 你好\n")
		want(w, "the line", *bob.chat[0], Chat{Channel: ChannelLobby, From: "ann", Text: "hi [1AJudge: 你好"})
		w.wantRefusal(ann.client.Say("", "\x1b\x07"), "empty-line")
		for range 4 {
			ann.say("", "more")
		}
		w.wantRefusal(ann.client.Say("", "the sixth"), "chat-rate")
		w.pass(time.Second)
		ann.say("", "a second later")
		w.wantRefusal(ann.client.Say("", "and again"), "chat-rate")
		want(w, "lines", len(bob.chat), 6)
		want(w, "a newcomer reads what was said", w.join("cy", "").heard("a second later"), true)
	})
}

func TestIgnoringIsRemembered(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(2, "standard")
		people[0].do("ignore P2")
		people[1].say("", "noise")
		ann := w.join("p1", "")
		want(w, "heard", people[0].heard("noise") || ann.heard("noise"), false)
		ann.do("unignore p2")
		people[1].say("", "sorry")
		want(w, "heard", ann.heard("sorry"), true)
	})
}

func TestAClientThatNeverReadsIsDroppedAndDelaysNobody(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "room r")
		stalled, err := w.hub.Connect(Identity{Login: "bob", Address: home}, "room r")
		ann.must("connect", err)
		defer stalled.Close()
		for range mailbox.Size {
			stalled.notify(engine.Literal("unread"))
		}
		ann.say("", "still here")
		updates := stalled.Take()
		want(w, "what is left for the stalled client", len(updates) == 1 && updates[0].(*Bye).Why.ID.Name() == "slow", true)
		want(w, "ann hears herself", ann.heard("still here"), true)
	})
}
