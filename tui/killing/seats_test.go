package killing

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/enginetest"
	"nightfall/engine/killing"
	"nightfall/engine/killing/bot"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
	"nightfall/tui/internal/tuitest"
)

func mustHaveRow(t *testing.T, player *tuitest.Player, pattern string) {
	t.Helper()
	if !slices.ContainsFunc(player.Rows(), regexp.MustCompile(pattern).MatchString) {
		t.Errorf("no row matches %s:\n%s", pattern, player.Screen())
	}
}

// logRows counts the rows between the rule under the seats and the prompt.
func logRows(player *tuitest.Player) int {
	rows := player.Rows()
	isRule := func(row string) bool { return strings.HasPrefix(row, "──") }
	first := slices.IndexFunc(rows, isRule)
	for last, row := range slices.Backward(rows) {
		if isRule(row) {
			return last - first - 1
		}
	}
	return 0
}

func TestASmallTableHasClaimsReportsAndBothVotesByName(t *testing.T) {
	tuitest.Run(t, setup(p, c, c, b, c, c, c, c), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		others := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")
		ann.Enter("/game classic seats=8 bandits=1 police=1 speeches=free")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		round := func(check string, victim engine.OptionID) {
			ann.Enter(check)
			ann.Play("", victim)
			s.Wait(30 * time.Second)
			ann.Play("Talk freely")
			s.Wait(time.Second)
		}
		round("6", "2")
		ann.Enter("/claim police")
		ann.Enter("/report 6 clear")
		ann.Enter("0")
		ann.Play("Who goes out?")
		ann.Enter("8")
		ann.Play("Whom do the police check?", "8", "1")
		round("4", "3")
		ann.Enter("0")
		ann.Play("Who goes out?")
		others[3].Pick("7")
		ann.Enter("4")
		mustHaveRow(t, ann, `seat +known +claims +reports +day 1 +today +votes`)
		mustHaveRow(t, ann, `1 ann you +police +fay clear +hal +dan`)
		mustHaveRow(t, ann, `5 eve +hal( +voted)?$`) // her ballot is sealed
		mustHaveRow(t, ann, `Out: 2 bob, night 1 · 8 hal, day 1, civilian · 3 cy, night 2`)
		ann.MustSee("in play: bandit, police, 6 civilians")
		ann.Golden("small-table")
	})
}

func TestTheTalkHasNineRowsUpToTwelveSeatsAndEverySeatIsShownUpToSixteen(t *testing.T) {
	names := strings.Fields("bob cy dan eve fay gus hal ivy jo kim lee max ned oz pam")
	for seats := 7; seats <= engine.MaxSeats; seats++ {
		deal := append([]engine.Role{c, c, b, p}, slices.Repeat([]engine.Role{c}, seats-4)...)
		tuitest.Run(t, setup(deal...), func(t *testing.T, s *tuitest.Server) {
			ann := s.Connect(tuitest.Visit{Command: "room friends"})
			s.Extras("room friends", names[:seats-1]...)
			ann.Enter("/game classic bandits=1 police=1")
			ann.Enter("/start")
			ann.Press(tuitest.Escape)
			ann.Play("", "2")
			s.Wait(30 * time.Second)
			ann.Play("Talk freely")
			s.Wait(time.Second)
			ann.Enter("0")
			ann.Play("Who goes out?")
			if rows := logRows(ann); seats <= 12 && rows < 9 {
				t.Errorf("%d rows of talk at %d seats:\n%s", rows, seats, ann.Screen())
			}
			ann.Resize(tuitest.Phone)
			rows := ann.Rows()
			table := strings.Join(rows[:slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(row, "──") })], "\n")
			for _, name := range names[1 : seats-1] {
				if !strings.Contains(table, name) {
					t.Errorf("%s is not among the seats:\n%s", name, ann.Screen())
				}
			}
			if seats == engine.MaxSeats {
				ann.Golden("sixteen")
			}
		})
	}
}

func TestTheBoardShowsTheBadgeTheHalfVoteAndTheWordsOfWerewolf(t *testing.T) {
	village := setup("seer", "wolf", "wolf-king", "witch", "hunter", "idiot", "villager", "villager")
	village.Sets = killing.Descendants()
	tuitest.Run(t, village, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		others := s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")
		ann.Enter("/game werewolf sheriff=on vote=open deal=seer,wolf,wolf-king,witch,hunter,idiot,villager:2")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		ann.Enter("2")
		s.Wait(61 * time.Second) // both parts of the night
		ann.MustSee("for sheriff?")
		others[0].Pick("stand")
		ann.Answer("1")
		ann.Play("Say why you should be sheriff")
		ann.Enter("/claim seer")
		ann.Enter("/report 2 bandit")
		mustHaveRow(t, ann, `1 ann +standing +seer`)
		mustHaveRow(t, ann, `2 bob +standing +wolf`) // either wolf's card gives the same answer
		ann.MustSee("bob wolf")
		ann.Golden("election")
		ann.Answer("0")
		for _, step := range [][2]string{{"Do you stay", "1"}, {"Which way", "1"}, {"Your turn to speak", "0"}} {
			ann.Play(step[0], "stay", "1")
			ann.Answer(step[1])
		}
		ann.Play("Who goes out?")
		ann.Answer("2")
		mustHaveRow(t, ann, `1 ann( you)? +(sheriff|badge)`)
		mustHaveRow(t, ann, `2 bob +wolf +1\.5`)
		ann.Golden("badge")
		ann.Resize(tuitest.Phone)
		mustHaveRow(t, ann, `1★ann`)
	})
}

func TestTheBoardNamesAHostsRole(t *testing.T) {
	hosted := setup("nun", b, c, c, c)
	hosted.Sets = killing.Descendants()
	definitions := engine.Definitions{}
	if err := killing.DeclareRole(definitions, "nun", map[string]any{"name": "<b>Nun", "side": "town", "abilities": []any{map[string]any{"do": "block"}}}); err != nil {
		t.Fatal(err)
	}
	hosted.Definitions = definitions
	tuitest.Run(t, hosted, func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob", "cy", "dan", "eve")
		ann.Enter("/game custom deal=nun,bandit,civilian:3")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		s.Wait(31 * time.Second)
		ann.MustSee("Talk freely")
		ann.Enter("/claim nun")
		mustHaveRow(t, ann, `You are 1 ann, .*<b>Nun .*in play: .*<b>Nun`)
		mustHaveRow(t, ann, `1 ann you +<b>Nun`)
	})
}

func TestTheBannerAtTheEndNamesTheWinnerInTheTablesOwnWords(t *testing.T) {
	village := setup("wolf", "seer", "villager", "villager", "villager", "villager")
	village.Sets = killing.Descendants()
	tuitest.Run(t, village, func(_ *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob", "cy", "dan", "eve", "fay")
		ann.Enter("/game werewolf win=edge deal=wolf,seer,villager:4")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		ann.Enter("2")
		s.Wait(40 * time.Second)
		ann.MustSee("YOU WIN · wolves")
	})
}

func TestALowWindowHasSeatsWithNamesOrNoBoard(t *testing.T) {
	tuitest.Run(t, setup(c, c, b, p, c, c, c, c), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")
		ann.Enter("/game classic bandits=1 police=1")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		seat, nameless := regexp.MustCompile(`1 ann.* [2-8] \w\w`), regexp.MustCompile(`… +… +…|\d ?…`)
		size := tuitest.Phone
		for size.Height = 14; size.Height <= tuitest.Phone.Height; size.Height++ {
			ann.Resize(size)
			rows := ann.Rows()
			heads := slices.IndexFunc(rows, func(row string) bool { return strings.HasPrefix(strings.TrimSpace(row), "seat") })
			if heads >= 0 && !seat.MatchString(rows[heads+1]) || nameless.MatchString(rows[2]+rows[3]) {
				t.Errorf("the board has no names:\n%s", ann.Screen())
			}
		}
	})
}

func TestTheMarkOfAnAbsentPlayerCannotBeReadAsPartOfAName(t *testing.T) {
	for _, language := range words.Languages() {
		mark := words.Reader{Language: language}.Text(engine.M("tui.seat.away", engine.Flag("short", true)))
		if regexp.MustCompile(`[\pL\pN_.-]`).MatchString(mark) {
			t.Errorf("%s marks absence with %q", language.Tag(), mark)
		}
	}
}

func TestADeadPlayersReportsStayOnTheBoard(t *testing.T) {
	tuitest.Run(t, setup(p, c, c, b, c, c, c, c), func(t *testing.T, s *tuitest.Server) {
		ann := s.Connect(tuitest.Visit{Command: "room friends"})
		s.Extras("room friends", "bob", "cy", "dan", "eve", "fay", "gus", "hal")
		ann.Enter("/game classic seats=8 bandits=1 police=1 speeches=free")
		ann.Enter("/start")
		ann.Press(tuitest.Escape)
		ann.Enter("6")
		ann.Play("", "2")
		s.Wait(30 * time.Second)
		ann.Play("Talk freely")
		s.Wait(time.Second)
		ann.Enter("/claim police")
		ann.Enter("/report 6 clear")
		ann.Enter("0")
		ann.Play("Who goes out?")
		ann.Enter("8")
		ann.Play("Whom do the police check?", "8", "1")
		ann.Enter("4")
		ann.Play("", "1")
		s.Wait(30 * time.Second)
		mustHaveRow(t, ann, `Out: .*ann`)
		mustHaveRow(t, ann, `ann: fay clear`)
	})
}

func TestWhatIsKeptNeverGoesStale(t *testing.T) {
	for i, at := range []struct {
		rules string
		seats int
	}{{"standard", 12}, {"classic", 8}, {"werewolf", 12}, {"mafia", 16}} {
		set, err := engine.FindRuleSet(append(killing.RuleSets(), killing.Descendants()...), at.rules)
		if err != nil {
			t.Fatal(err)
		}
		tuitest.MustKeepUp(t, Screen, set.Family, simulate.Plan{Config: enginetest.Configure(t, set, at.seats), Maker: bot.New, Level: engine.LevelNormal, Seed: uint64(i)})
	}
}
