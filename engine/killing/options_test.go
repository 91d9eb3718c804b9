package killing_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/internal/words"
)

func try(t testing.TB, name string, seats int, typed ...string) (*engine.Config, error) {
	options, err := engine.ParseOptions(typed)
	if err != nil {
		t.Fatal(err)
	}
	return ruleSet(t, name).Configure(seats, options)
}

func TestPresetsHaveTheirNamesAndSizes(t *testing.T) {
	var got []string
	for _, set := range killing.RuleSets() {
		got = append(got, fmt.Sprint(set.Name, set.Aliases, set.Sizes.Min, set.Sizes.Max, set.Sizes.Default))
	}
	want(t, "the presets", strings.Join(got, ", "), "standard[] 7 16 12, five-role[] 8 16 10, classic[1.1] 5 16 8, open-vote[1.2] 5 16 8, "+
		"no-kill[1.3] 5 16 8, police[2] 7 16 10, accomplice[3.1] 8 16 12, doctor[3.2] 9 16 12, arbiter[3.3] 10 16 12")
	want(t, "as people type them", ruleSet(t, "Arbiter").Name+ruleSet(t, "open_vote").Name, "arbiteropen-vote")
}

func TestBadHouseRulesAreRefusedWithTheWayForward(t *testing.T) {
	for typed, way := range map[string]string{
		"arbiter police=7":            "13 roles for 12 seats",
		"standard bandits=6":          "at most bandits=5",
		"standard bandits=0":          "from 1 to 7",
		"standard police=0":           "win=level",
		"classic win=either":          "police=1",
		"no-kill doctors=1":           "doctors=0",
		"standard inspection=on":      "cards=voted-out",
		"open-vote dead-see=all":      "dead-see=public",
		"classic accomplice=blind":    "has no option “accomplice”",
		"standard vote=secret":        "in-turn, sealed or open",
		"standard night-time=forever": "5 to 600 seconds",
	} {
		words := strings.Fields(typed)
		_, err := try(t, words[0], 0, words[1:]...)
		wantRefusal(t, err, way)
	}
}

func TestFiveOrSixFriendsAreOfferedOneBanditAndOnePoliceUnderTheLevelCount(t *testing.T) {
	set := ruleSet(t, "classic")
	want(t, "offers", len(set.Offers), 2)
	for doctors, offer := range set.Offers {
		want(t, "the label's wording", words.Check(offer.Label), nil)
		for _, seats := range []int{offer.Min, offer.Max} {
			r := rulesOf(t, set.Name, seats, offer.Options.Words()...)
			want(t, "the deal", fmt.Sprint(seats/7, r.Bandits, r.Police, r.Doctors, " ", r.Win), fmt.Sprint(0, 1, 1, doctors, " level"))
		}
	}
	want(t, "with the policeman dead", sit(t, "classic police=1", "BPcccc").night(moves{1: 2}).winner(), "")
}

func TestTheHostSetsTheLengthOfEachPhase(t *testing.T) {
	g := sit(t, "standard night-time=11 last-words-time=12 speech-time=13 defence-time=14 vote-time=1m", eight)
	var lengths []time.Duration
	for _, m := range []moves{{1: 5}, nil, {6: 1}} {
		lengths = append(lengths, g.Wait().Length)
		g.answer(m)
	}
	lengths = append(lengths, g.until("defence").Wait().Length, g.until("vote").Wait().Length)
	lengths = append(lengths, sit(t, "classic debate-time=16", noPolice).until("debate").Wait().Length)
	want(t, "the lengths", fmt.Sprint(lengths), "[11s 12s 13s 14s 1m0s 16s]")
}

func TestEveryChoiceOfEveryOptionChangesTheExplanation(t *testing.T) {
	base := []string{"cards=voted-out", "defence=on"}
	usual := configure(t, "arbiter", 12, base...)
	for _, setting := range usual.Settings {
		for _, choice := range setting.Choices {
			options := engine.Options{"cards": "voted-out", "defence": "on", setting.Key: choice.Word}
			config, err := usual.Set.Configure(12, options)
			// A length is stated in seconds, so the usual length set by hand reads the same; no debate is held here.
			if err != nil || choice.Word == setting.Value.Word || strings.HasSuffix(setting.Key, "-time") && (choice.Word != "10s" || setting.Key == "debate-time") {
				continue
			}
			if page(0, config.Rules.Explain()) == page(0, usual.Rules.Explain()) {
				t.Errorf("%s=%s is not explained", setting.Key, choice.Word)
			}
		}
	}
}

func TestOnAVoiceCallEveryScreenShowsWhoSpeaksAndWhoIsNext(t *testing.T) {
	g := sit(t, "police talk=voice", eight).night(moves{1: 5}).until("speech")
	now, next := g.view(0).Speaker()
	want(t, "the speakers", fmt.Sprint(g.view(0).Voice(), now, next), "true 6 7")
	wantText(t, page(0, []engine.Section{{Lines: g.seen(0)}}), "Stay quiet", "6 speaks. Next: 7.")
}

func TestOnlyTheDeadWhoSeeAllGetTheCardsEarly(t *testing.T) {
	want(t, "by default", len(sit(t, "standard", eight).night(moves{1: 5}).until("night").told(5, "reveal")), 0)
	g := sit(t, "standard dead-see=all", eight).night(moves{1: 5})
	want(t, "during the last words", g.view(5).Known(killing.Bandit), 0)
	want(t, "the chat of the dead, during them", g.channel(engine.ChannelDead, 5).Name, "")
	g.until("night").do(g.pick(1, 6))
	want(t, "the bandits, afterwards", g.view(5).Known(killing.Bandit), seats(1, 2))
	want(t, "their choice", g.view(5).Seat(1).Choice, 6)
	want(t, "the living and spectators", len(g.told(6, "reveal"))+len(g.told(0, "reveal")), 0)
	wantRefusal(t, g.try(engine.State(5, engine.Statement{Act: killing.ActGuess, Target: 1, Word: "bandit"})), "nothing to guess")
}

func TestSilenceAfterDeathNeverGivesAHiddenCardAway(t *testing.T) {
	const rules = "open-vote cards=hidden last-words=civilians"
	a, b := sit(t, rules, "BBcccccc").out(2).until("night"), sit(t, rules, "BccccccB").out(2).until("night")
	wantSameSight(t, a, b, engine.Spectator)
	want(t, "who is active", a.Active(), b.Active())
}
