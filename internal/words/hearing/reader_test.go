package hearing

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"nightfall/engine"
)

var (
	names    = strings.Fields("ann oak elm fir ivy yew fern moss reed pine sage lily Alexandra 小明")
	everyone = engine.FirstSeats(len(names))
)

// readerFor takes roles as "witch", or with their names as "nun=Nun=修女".
func readerFor(roles ...string) *Reader {
	claim := engine.ActSpec{Act: engine.ActClaim}
	for _, role := range roles {
		word, spellings, _ := strings.Cut(role, "=")
		claim.Words = append(claim.Words, engine.Choice{Word: word, Label: engine.Literal(spellings)})
	}
	acts := []engine.ActSpec{claim, {Act: engine.ActReport}, {Act: engine.ActSuspect}, {Act: engine.ActTrust}, {Act: engine.ActIntend}, {Act: engine.ActPlead}}
	return New(names, acts, func(m engine.Msg) []string { return strings.Split(m.Text("value"), "=") })
}

func describe(reading engine.Reading) string {
	var parts []string
	for _, s := range reading.Acts {
		text := fmt.Sprintf("%s %d %s n%d", s.Act, s.Target, s.Word, s.Night)
		parts = append(parts, strings.Join(slices.DeleteFunc(strings.Fields(text), func(f string) bool { return f == "0" || f == "n0" }), " "))
	}
	if parts == nil && reading.Addressed != 0 {
		return fmt.Sprint("to ", reading.Addressed.First())
	}
	return strings.Join(parts, ", ")
}

type example struct {
	reader     *Reader
	line, want string
}

func examples(t testing.TB) (all []example) {
	paths, _ := filepath.Glob("testdata/*.txt")
	if len(paths) != len(loaded().grammars) {
		t.Fatalf("%d languages have the examples %v", len(loaded().grammars), paths)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var reader *Reader
		for row := range strings.Lines(string(data)) {
			if roles, is := strings.CutPrefix(row, "rules:"); is {
				reader = readerFor(strings.Fields(roles)...)
			} else if line, want, is := strings.Cut(row, " ->"); is {
				all = append(all, example{reader, line, strings.TrimSpace(want)})
			}
		}
	}
	return all
}

func TestExamples(t *testing.T) {
	for _, e := range examples(t) {
		if got := describe(e.reader.Read(1, everyone, e.line)); got != e.want {
			t.Errorf("%s: heard %q, want %q", e.line, got, e.want)
		}
	}
}

func TestOnlyAReportIsAboutTheDead(t *testing.T) {
	reading := readerFor("bandit", "police").Read(1, everyone.Without(3), "vote elm. elm, why? I checked elm and he is a bandit")
	if got := describe(reading); got != "report 3 bandit" || reading.Addressed != 0 {
		t.Errorf("heard %q, addressed to %b", got, reading.Addressed)
	}
}

func TestOnlyTheGamesOwnActsAreHeard(t *testing.T) {
	reader := New(names, []engine.ActSpec{{Act: engine.ActIntend}}, nil)
	if got := describe(reader.Read(1, everyone, "save me. oak is sus, vote oak")); got != "intend 2" {
		t.Errorf("heard %q", got)
	}
}

func TestAMistakeInAGrammarIsNamed(t *testing.T) {
	kins, _ := fs.ReadFile(files, "kins.toml")
	for rule, want := range map[string]string{
		"( a => trust":      "brackets",
		"$none => trust":    `no class "none"`,
		"$loop => trust":    "contains itself",
		"SEET => trust":     "no keyword",
		"a => adore":        `no effect "adore"`,
		"a => report:witch": `does not take "witch"`,
		"a":                 "its effects",
	} {
		text := fmt.Sprintf("script = 'Latin'\nrules = [%q]\nclasses = { loop = 'a $loop' }", rule)
		_, err := load(fstest.MapFS{"kins.toml": {Data: kins}, "grammar/xx.toml": {Data: []byte(text)}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "xx.toml") {
			t.Errorf("%s: got %v", rule, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for i, e := range examples(f) {
		if i%8 == 0 {
			f.Add(e.line, "will", uint32(everyone))
		}
	}
	roles := []string{"wolf", "seer", "witch", "villager"}
	f.Fuzz(func(t *testing.T, line, name string, living uint32) {
		reader, alive := readerFor(roles...), engine.Seats(living)&everyone
		reader.names[1] = fold(name)
		reading := reader.Read(1, alive, line)
		if len(reading.Acts) > mostActs || reading.Addressed&^alive.Without(1) != 0 {
			t.Fatalf("heard %+v", reading)
		}
		for _, s := range reading.Acts {
			named := s.Act != engine.ActClaim && s.Act != engine.ActPlead
			if named != everyone.Has(s.Target) || s.Act == engine.ActClaim && !slices.Contains(roles, s.Word) || s.Night < 0 || s.Night > mostNights {
				t.Fatalf("heard %+v", s)
			}
		}
	})
}

func BenchmarkUsualLine(b *testing.B) {
	all := examples(b)
	for i := 0; b.Loop(); i++ {
		e := all[i%len(all)]
		e.reader.Read(1, everyone, e.line)
	}
}

func BenchmarkWorstLine(b *testing.B) {
	reader := readerFor("wolf", "seer", "witch", "villager")
	for name, part := range map[string]string{
		"seats": "1 2 3 4 5 6 7 8 9 ", "numerals": "一二三四五六七八九", "clauses": "2,", "adverbs": "oak is so very so ", "both scripts": "2,a我", "quotes": `" 2`,
	} {
		line := string([]rune(strings.Repeat(part, 400))[:400])
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reader.Read(1, everyone, line)
			}
		})
	}
}

func TestTheEndOfALongNaturalLineIsStillRead(t *testing.T) {
	for filler, ending := range map[string]string{
		"我觉得2号昨天的发言还可以，不过今天我想再听一下他怎么说，":                                "我投3号",
		"oak was a bit slow to answer, and I would like to hear more.": "vote elm",
	} {
		line := strings.Repeat(filler, 390/len([]rune(filler))) + ending
		if got := describe(readerFor("wolf").Read(1, everyone, line)); got != "intend 3" {
			t.Errorf("heard %q in %s", got, line)
		}
	}
}

func TestASeatIsKnownByItsAliases(t *testing.T) {
	called := func(seat engine.Seat, names string) engine.Alias {
		return engine.Alias{Seat: seat, Name: engine.Literal(names)}
	}
	reader := readerFor("loyalist", "rebel", "defector").Calling(
		[]engine.Alias{called(2, "Lü Bu=吕布"), called(3, "the Ruler=主公"), called(4, "Zhang Fei"), called(5, "Zhang Fei"), called(6, "oak")},
		func(m engine.Msg) []string { return strings.Split(m.Text("value"), "=") })
	for line, want := range map[string]string{
		"focus Lü Bu": "intend 2", "hit lu bu": "intend 2", "lubu is a rebel": "suspect 2", "集火吕布": "intend 2", "吕布是反贼": "suspect 2",
		"everyone attack the ruler": "intend 3", "打主公": "intend 3", "主公，我是忠臣": "claim loyalist", "主公救我": "plead", "lu bu save me": "plead",
		"focus zhang fei": "", "focus oak": "intend 2",
	} {
		if got := describe(reader.Read(1, everyone, line)); got != want {
			t.Errorf("%s: heard %q, want %q", line, got, want)
		}
	}
}

func TestATeamIsHeardToAskForAClaimAndNotToMakeOne(t *testing.T) {
	table := among{readerFor("bandit", "police", "doctor", "civilian"), everyone}
	for line, asked := range map[string]engine.Seats{
		"claim police tomorrow": 0, "you should claim cop": 0, "明天你跳警察": 0,
		"oak, claim police": engine.SeatsOf(2), "oak claim cop tomorrow": engine.SeatsOf(2), "2号明天你悍跳警察": engine.SeatsOf(2),
	} {
		if got := table.Read(1, engine.ChannelTeam, line); len(got.Acts) != 1 || got.Acts[0].Word != "police" || got.Addressed != asked {
			t.Errorf("%s: the team heard %+v", line, got)
		}
	}
	for _, line := range []string{"I'll claim police tomorrow", "I'm going to claim cop", "I am police", "我明天悍跳警察", "我是警察"} {
		if got := table.Read(1, engine.ChannelTeam, line); !got.Empty() {
			t.Errorf("%s: the team heard %+v", line, got)
		}
	}
}

func TestATeamIsHeardToProposeItsTarget(t *testing.T) {
	table := among{readerFor("bandit", "police", "doctor", "civilian"), everyone}
	for _, line := range []string{"check oak", "let's protect oak tonight", "how about oak?", "oak", "shall we check 2?", "今晚验2号", "2号吧", "守一下2"} {
		if got := describe(table.Read(1, engine.ChannelTeam, line)); got != "intend 2" {
			t.Errorf("%s: the team heard %q", line, got)
		}
		if got := describe(table.Read(1, engine.ChannelTable, line)); got == "intend 2" {
			t.Errorf("%s: the table heard a vote", line)
		}
	}
	for _, line := range []string{"don't check oak", "别验2号", "I checked oak"} {
		if got := describe(table.Read(1, engine.ChannelTeam, line)); got == "intend 2" {
			t.Errorf("%s: the team heard a target", line)
		}
	}
}
