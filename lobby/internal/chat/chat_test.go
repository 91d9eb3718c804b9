package chat

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/updates"
	"nightfall/lobby/store"
)

func TestJoinersStayInsideAGraphemeAndEverythingThatHidesGoes(t *testing.T) {
	const scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for typed, want := range map[string]string{
		"👩\u200d👩\u200d👧 ❤\ufe0f\u200d🔥": "👩\u200d👩\u200d👧 ❤\ufe0f\u200d🔥",
		"می\u200cخواهم":                  "می\u200cخواهم",
		"അവന്\u200d":                     "അവന്\u200d",
		scotland:                         scotland,
		"ju\u200ddge \u200c\u200d":       "judge",
		"👩\u200d\u200d\u200d👧":           "👩\u200d👧",
		"می\u200c\u202eخ \u2066a\u2069":  "میخ a",
		"a\U000e0068\U000e0069":          "a",
		"hi\r\x1b[1A\x9b\xff\u200b!":     "hi [1A!",
	} {
		if got, err := Clean(typed, 40); got != want || err != nil {
			t.Errorf("%+q became %+q (%v), want %+q", typed, got, err, want)
		}
	}
	if got, _ := Clean("🏴"+strings.Repeat("\U000e0068", 30), 40); len([]rune(got)) != 1+longestFlag {
		t.Errorf("a flag hides %d characters", len([]rune(got))-1)
	}
	if _, err := Clean("four", 3); err == nil {
		t.Error("a long line was taken")
	}
}

func line(author store.PlayerID, channel engine.ChannelName, to engine.Audience, after int, text string) *Line {
	return &Line{Message: updates.Chat{Channel: channel, Text: text}, Author: author, To: to, After: after}
}

func texts(lines []*Line) string {
	var said []string
	for _, l := range lines {
		said = append(said, l.Message.Text)
	}
	return strings.Join(said, " ")
}

func TestEachReadsTheirOwnHistoryAndTheNextGameKeepsNoSecret(t *testing.T) {
	var log Log
	log.Add(line(1, engine.ChannelTable, engine.Everyone, 0, "before"), true)
	log.Add(line(1, updates.ChannelNote, 0, 3, "note"), true)
	log.Add(line(2, engine.ChannelTeam, engine.Only(engine.SeatsOf(2)), 3, "team"), true)
	log.Add(line(3, updates.ChannelWatchers, 1<<engine.Spectator, 3, "watching"), true)
	log.Add(line(2, engine.ChannelTable, engine.Everyone, 4, "speech"), true)
	check := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s: got %q, want %q", what, got, want)
		}
	}
	check("the note's writer", texts(log.History(1, 1)), "before note speech")
	check("the judge", texts(log.History(9, engine.AllSeeing)), "before team speech")
	check("lines for the replay", fmt.Sprint(len(log.Talk())), "2")
	log.ClearTable()
	check("in the next game", texts(log.History(1, 2)), "before note speech")
	check("lines for its replay", fmt.Sprint(len(log.Talk())), "0")
	log.Erase(2)
	log.KeepNotesOf(func(id store.PlayerID) bool { return id != 1 })
	check("after an erasure and a leave", texts(log.All()), "before")
}

func TestAGamesTalkOutlastsTheRecentLinesWithinABound(t *testing.T) {
	for _, test := range []struct {
		keep        bool
		text        string
		lines, kept int
	}{
		{false, "short", 1000, Recent},
		{true, "short", 1000, 1000},
		{true, strings.Repeat("长", 400), 1000, talkBudget / (lineCost + 1200)},
	} {
		var log Log
		for range test.lines {
			log.Add(line(1, engine.ChannelTable, engine.Everyone, 1, test.text), test.keep)
			log.Add(line(1, updates.ChannelNote, 0, 1, "note"), test.keep)
		}
		if talk, history := len(log.Talk()), len(log.History(1, 1)); talk != test.kept || history != Recent+mostNotes {
			t.Errorf("keeping %v: %d lines of talk, want %d; %d of history", test.keep, talk, test.kept, history)
		}
	}
}

func TestALineGoesWhereItsSpeakerMayTalk(t *testing.T) {
	living, team := engine.SeatsOf(1, 2, 3), engine.SeatsOf(1, 2)
	night := Table{Playing: true, Active: living, Channels: []engine.Channel{
		{Name: engine.ChannelTable, Members: living, Read: engine.Everyone, Why: engine.M("asleep")},
		{Name: engine.ChannelTeam, Members: team, Write: team, Read: engine.Only(team)},
		{Name: engine.ChannelDead, Members: engine.SeatsOf(4), Write: engine.SeatsOf(4), Read: engine.Only(engine.SeatsOf(4))},
	}}
	paused := night
	paused.Paused = true
	const refused engine.Audience = 0
	for name, test := range map[string]struct {
		table   Table
		from    Speaker
		channel engine.ChannelName
		want    engine.Audience
	}{
		"between games":            {Table{}, Speaker{Seat: 4}, "", engine.Everyone},
		"a team":                   {night, Speaker{Seat: 1}, engine.ChannelTeam, engine.Only(team)},
		"never a team unasked":     {night, Speaker{Seat: 1}, "", refused},
		"another's team":           {night, Speaker{Seat: 3}, engine.ChannelTeam, refused},
		"the dead":                 {night, Speaker{Seat: 4}, "", engine.Only(engine.SeatsOf(4))},
		"in a break":               {paused, Speaker{Seat: 3}, "", engine.Everyone},
		"the dead in a break":      {paused, Speaker{Seat: 4}, engine.ChannelTable, refused},
		"a watcher":                {night, Speaker{}, "", 1 << engine.Spectator},
		"a watcher to the table":   {night, Speaker{}, engine.ChannelTable, refused},
		"a latecomer's greeting":   {night, Speaker{Greets: true}, "", engine.Everyone},
		"a latecomer to watchers":  {night, Speaker{Greets: true}, updates.ChannelWatchers, 1 << engine.Spectator},
		"a note is no way to talk": {Table{}, Speaker{}, updates.ChannelNote, refused},
	} {
		got, err := test.table.Route(test.from, &updates.Chat{Channel: test.channel}, engine.NoSeat)
		if got != test.want || (err != nil) != (got == refused) {
			t.Errorf("%s: got %b (%v), want %b", name, got, err, test.want)
		}
	}
}

func TestNoticesAreCountedByKeyUnderAnyName(t *testing.T) {
	var notices Notices
	now, shown := time.Unix(1000, 0), 0
	for id := range store.PlayerID(100) {
		if notices.Allow(now, id, "key") {
			shown++
		}
	}
	if shown != NoticeBurst || !notices.Allow(now, 1, "") || !notices.Allow(now.Add(noticeEvery), 1, "key") {
		t.Errorf("%d shown, or somebody else or a later notice was held back", shown)
	}
}
