package lobby

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/lineup"
	"nightfall/lobby/internal/roster"
)

// firstSpeaker plays up to the first speech by one of these people, and returns who makes it.
func (w *world) firstSpeaker(people []*person) *person {
	w.t.Helper()
	speaks := func(p *person) bool { return p.asked("speech") }
	w.playUntil(people, func() bool { return slices.ContainsFunc(people, speaks) })
	return people[slices.IndexFunc(people, speaks)]
}

func (p *person) typing() {
	p.client.Typing(true)
	p.w.settle()
}

// talkOf returns the texts in a person's replay of a game.
func (p *person) talkOf(game string) string {
	p.w.t.Helper()
	p.do("replay " + game)
	var texts []string
	for _, said := range p.replay.Talk {
		texts = append(texts, said.Text)
	}
	return strings.Join(texts, ", ")
}

func (p *person) timesNoticed(kind string) (times int) {
	for _, notice := range p.notices {
		if notice.ID.Name() == kind {
			times++
		}
	}
	return times
}

func TestTheTableSeesWhoHasYetToVoteButNotWhoHasYetToActAtNight(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "police")
		watcher := w.join("wat", "watch "+people[0].room.Code)
		people[0].answerAtRandom()
		want(w, "awaited at night", watcher.clock.Awaited|people[1].clock.Awaited, 0)

		votes := func(p *person) bool { return p.asked("vote") }
		w.playUntil(people, func() bool { return slices.ContainsFunc(people, votes) })
		voter := people[slices.IndexFunc(people, votes)]
		awaited, events, deadline := watcher.clock.Awaited, len(watcher.events), watcher.clock.Deadline
		want(w, "the voter is awaited", awaited.Has(voter.room.Seat), true)
		w.pass(time.Second)
		voter.answerAtRandom()
		want(w, "awaited", watcher.clock.Awaited, awaited.Without(voter.room.Seat))
		want(w, "events of a sealed ballot", len(watcher.events), events)
		want(w, "the deadline", watcher.clock.Deadline, deadline)
	})
}

func TestOnlyTheSpeakersTypingIsShownAndItLapses(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		watcher := w.join("wat", "watch "+people[0].room.Code)
		seen := len(watcher.all)
		withRole(people, "bandit")[0].typing()
		want(w, "updates when a bandit types at night", len(watcher.all), seen)

		speaker := w.firstSpeaker(people)
		people[int(speaker.room.Seat)%7].typing()
		want(w, "typing, without the floor", watcher.clock.Typing, 0)
		speaker.typing()
		want(w, "typing", watcher.clock.Typing, engine.SeatsOf(speaker.room.Seat))
		w.pass(roster.TypingLasts)
		want(w, "typing, long after the last key", watcher.clock.Typing, 0)
		speaker.typing()
		want(w, "typing again", watcher.clock.Typing, engine.SeatsOf(speaker.room.Seat))
		speaker.say("", "there")
		want(w, "typing, once the line is said", watcher.clock.Typing, 0)
	})
}

func TestASpeakerWhoIsStillTypingGetsTenSecondsOnce(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		speaker := w.firstSpeaker(people)
		deadline := speaker.clock.Deadline
		w.pass(time.Until(deadline) - time.Second)
		speaker.typing()
		w.pass(time.Second)
		want(w, "the new deadline", people[0].clock.Deadline, deadline.Add(clock.ExtraTime))
		want(w, "the table is told", people[0].noticed("still-typing"), true)
		w.pass(clock.ExtraTime - time.Second)
		speaker.say("", "just in time")
		speaker.typing()
		w.pass(time.Second)
		want(w, "a second time", speaker.asked("speech"), false)

		next := w.firstSpeaker(people)
		w.pass(time.Until(next.clock.Deadline))
		want(w, "more time for somebody who is not typing", next.asked("speech"), false)
	})
}

func TestAReplayKeepsEachLineInItsPlaceForThoseWhoCouldKnowIt(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.table(8, "standard last-words=none public=on")
		people[0].say("", "before")
		people[0].do("start")
		game, watcher := people[0].room.Game, w.join("wat", "watch "+people[0].room.Code)
		bandits, victim := withRole(people, "bandit"), withRole(people, "civilian")[0]
		bandits[0].say(engine.ChannelTeam, "team")
		watcher.say("", "watchers")
		victim.do("note private")
		for _, bandit := range bandits {
			bandit.answer(seatOption(victim))
		}
		speaker := w.firstSpeaker(people)
		victim.say("", "dead")
		speaker.say("", "table")
		w.restart()
		for i, p := range people {
			people[i] = w.join(p.you.Name, "")
		}
		w.finish(people...)
		people[0].say("", "after")

		want(w, "a player's replay", people[0].talkOf(game), "team, dead, table")
		replay := people[0].replay
		dawn := slices.IndexFunc(replay.Events, func(e engine.Event) bool { return e.Msg.ID.Name() == "dawn" })
		team, dead, table := replay.Talk[0], replay.Talk[1], replay.Talk[2]
		want(w, "the team spoke before dawn, and the others after", team.After <= dawn && dawn < dead.After && dead.After == table.After, true)
		want(w, "the speaker", table.From == speaker.you.Name && table.Seat == speaker.room.Seat, true)
		for _, p := range people {
			view := p.room.Seat.Viewer()
			want(w, "the team's line from "+p.role()+"'s view", team.Readers.Has(view), p.role() == "bandit")
			want(w, "the dead's line", dead.Readers.Has(view), p.room.Seat == victim.room.Seat)
		}
		want(w, "a watcher's replay", w.join("wat", "").talkOf(game), "table")
		want(w, "a stranger's replay", w.join("eve", "").talkOf(game), "")
	})
}

func TestAReplayKeepsWhispers(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(8, "inferno")
		people[0].do("whisper p5 trust me")
		w.finish(people...)
		want(w, "talk", people[1].talkOf(people[1].over.Game), "trust me")
		said := people[1].replay.Talk[0]
		want(w, "to", said.To, "p5")
		want(w, "readers", said.Readers, engine.Only(engine.SeatsOf(people[0].room.Seat, people[4].room.Seat)))
	})
}

func TestARoomSaysThatTalkIsKeptUnlessItIsNot(t *testing.T) {
	for option, kept := range map[string]string{"on": "hello", "off": ""} {
		t.Run(option, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(2, "sanguosha keep-talk="+option)
				want(w, "told before a word is said", people[1].noticed("talk-kept"), kept != "")
				people[1].say("", "hello")
				want(w, "told twice", people[1].timesNoticed("talk-kept") > 1, false)
				people[0].do("end")
				people[1].do("end")
				want(w, "talk", people[0].talkOf(people[0].over.Game), kept)
			})
		})
	}
}

func TestErasingTakesOnesLinesOutOfPastAndRunningGames(t *testing.T) {
	for name, erase := range map[string]func(w *world, people []*person){
		"in the room": func(_ *world, people []*person) { people[1].do("erase talk") },
		"with the account": func(_ *world, people []*person) {
			people[1].do("leave")
			people[1].do("erase p2")
		},
		"from a room that waits on disk": func(_ *world, people []*person) {
			people[1].do("leave")
			people[0].drop()
			people[1].do("erase talk")
		},
		"after a restart": func(w *world, people []*person) {
			people[1].do("leave")
			w.restart()
			w.join("p2", "erase talk")
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, func(w *world) {
				people := w.game(2, "sanguosha seats=3")
				talk := func() string {
					people[0].say("", "mine")
					people[1].say("", "regretted")
					return people[0].room.Game
				}
				past := talk()
				people[0].do("end")
				people[0].do("start")
				running := talk()
				erase(w, people)

				w.restart()
				ann := w.join("p1", "")
				want(w, "in the room's history", ann.heard("mine") && !ann.heard("regretted"), true)
				ann.do("end")
				want(w, "the past game", ann.talkOf(past), "mine")
				want(w, "the game that was running", ann.talkOf(running), "mine")
			})
		})
	}
}

func TestANoteIsForItsWriterAloneAndOutlastsARestart(t *testing.T) {
	inWorld(t, func(w *world) {
		all := w.game(3, "standard judge=p3")
		writer, seen := all[0], len(all[1].all)+len(all[2].all)
		for i := range 8 {
			writer.do(fmt.Sprint("note ", i, " is a bandit")) // more than a burst of chat, and at night
		}
		want(w, "updates for a player and the judge", len(all[1].all)+len(all[2].all), seen)
		want(w, "its channel", writer.chat[0].Channel, ChannelNote)
		w.restart()
		writer = w.join("p1", "note")
		want(w, "in the log", writer.heard("0 is a bandit"), true)
		want(w, "listed", len(writer.page.Sections[0].Lines), 8)
		want(w, "the judge's history", len(w.join("p3", "").chat), 0)

		sub := w.join("sub", "watch "+writer.room.Code)
		writer.do("auto")
		writer.do("give 1 sub")
		want(w, "the notes of a seat's former owner", sub.room.Seat == 1 && len(sub.chat) == 0, true)
	})
}

func TestNoClockRunsWhileALonePersonReadsTheirCard(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard seats=7 pace=fast")
		ann.client.Reading(true)
		w.pass(10 * time.Minute)
		want(w, "the clock", ann.clock.Stopped.ID.Name() == "reading" && len(ann.saw("dawn")) == 0, true)
		ann.client.Reading(false)
		w.settle()
		want(w, "time left", time.Until(ann.clock.Deadline), 30*time.Second)
	})
	inWorld(t, func(w *world) {
		people := w.game(2, "standard")
		people[0].client.Reading(true)
		w.settle()
		want(w, "one reader stops a friend's clock", people[1].clock.Stopped, nil)
	})
}

func TestNobodyIsRushedThroughAVoteAtAFastPace(t *testing.T) {
	for people, least := range map[int]time.Duration{1: 30 * time.Second, 7: 15 * time.Second} {
		inWorld(t, func(w *world) {
			table := w.game(people, "no-kill seats=7 pace=fast")
			w.playUntil(table, func() bool { return table[0].asked("vote") })
			if got := table[0].clock.Total; got < least {
				t.Errorf("%d people have %v to vote, want at least %v", people, got, least)
			}
		})
	}
}

func TestALatecomerGreetsTheTableAndIsToldWhenTheyHaveASeat(t *testing.T) {
	inWorld(t, func(w *world) {
		ann := w.join("ann", "play standard")
		late := w.join("late", "join "+ann.room.Code)
		for i := range lineup.GreetingLines + 1 {
			line := fmt.Sprint("hello ", i)
			late.say("", line)
			want(w, "the table reads "+line, ann.heard(line), i < lineup.GreetingLines)
		}
		want(w, "where the next line goes", late.clock.Channels[0].Name, ChannelWatchers)
		ann.do("allow late")
		seated := slices.ContainsFunc(late.all, func(u Update) bool { room, ok := u.(*Room); return ok && room.Fresh && room.Seated })
		want(w, "a role to read", seated && len(late.saw("role")) == 1, true)

		twin := w.connect(Identity{Login: "twin", Key: keyOf("ann"), Address: home}, "join "+ann.room.Code)
		twin.say("", "I am a bandit")
		want(w, "a greeting from a player's second window", late.heard("I am a bandit"), false)
	})
}

func TestThePastKeepsItsNamesWhenASubstituteSitsDown(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(2, "no-kill")
		ann, before := people[0], len(people[0].events)
		sub := w.join("sub", "watch "+ann.room.Code)
		people[1].do("leave")
		ann.do("give 2 sub")
		w.playUntil([]*person{ann, sub}, func() bool { return len(ann.events) > before })
		w.restart()
		ann = w.join("p1", "")
		want(w, "before", ann.events[before-1].Names[1], "p2")
		want(w, "after", ann.events[before].Names[1], "sub")

		ann.do("end")
		ann.do("replay " + ann.over.Game)
		want(w, "in the replay", ann.replay.NamesAt(0)[1]+" "+ann.replay.NamesAt(len(ann.replay.Events) - 1)[1], "p2 sub")
		w.join("p2", "erase p2")
		ann.do("replay " + ann.over.Game)
		want(w, "once that account is erased", ann.replay.NamesAt(0)[1], "?")
	})
}

func TestAfterAGameEverybodyHearsEverybody(t *testing.T) {
	inWorld(t, func(w *world) {
		people := w.game(7, "standard")
		everybody := append(slices.Clone(people), w.join("wat", "watch "+people[0].room.Code))
		w.finish(people...)
		for _, p := range everybody {
			line := "gg from " + p.you.Name
			p.say("", line)
			want(w, "readers of "+line, len(whoHeard(everybody, line)), len(everybody))
		}
		want(w, "somebody who comes back", w.join("p1", "").heard("gg from wat"), true)
	})
}
