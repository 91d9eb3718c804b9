package killing_test

import (
	"fmt"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
)

// mafia seats these roles first, and civilians up to nine.
func mafia(t *testing.T, seated string, own ...string) *table {
	t.Helper()
	return deal(t, "mafia", seated+strings.Repeat(" civilian", 9-len(strings.Fields(seated))), own...)
}

func (g *table) will(seat engine.Seat, text string) error {
	return g.try(engine.State(seat, engine.Statement{Act: killing.ActWill, Word: text}))
}

func TestMafiasDay(t *testing.T) {
	g := mafia(t, "bandit bandit police").night(moves{1: 3})
	want(t, "the victim's card", g.shown(3), killing.Police)
	want(t, "the talk", g.asking(), "debate")
	g.until("vote")
	for _, seat := range []engine.Seat{4, 5, 6, 7} {
		g.do(g.pick(seat, 1))
	}
	want(t, "votes that all see", len(g.told(engine.Spectator, "vote")), 4)
	want(t, "the dead at half of the votes", g.dead(), "3")
	g.do(g.pick(8, 1))
	want(t, "at a majority", g.dead(), "3 1")
	wantText(t, g.log(engine.Spectator), "Did not vote: 1, 2 and 9.")
	wantText(t, g.page(engine.Spectator, engine.TopicRecord), "Did not vote: 1, 2 and 9.")
	wantText(t, g.vote(moves{4: 5}).log(engine.Spectator), "Abstained: 2, 5,")
	want(t, "the card at a custom table", deal(t, "custom", "bandit police civilian civilian civilian").night(moves{1: 2}).shown(2), "")
}

func TestMafiaIsWonByTheLevelCount(t *testing.T) {
	g := deal(t, "mafia", "bandit police civilian civilian civilian").night(moves{1: 2}).out(3)
	want(t, "one against two", g.winner(), "")
	want(t, "one against one", g.night(moves{1: 4}).winner(), killing.Bandits)
}

func TestAWillIsPrivateUntilItsWriterDies(t *testing.T) {
	g := mafia(t, "bandit police")
	want(t, "a first will", g.will(2, "first"), nil)
	want(t, "a second", g.will(2, "1 is {bad} <bad>x</>"), nil)
	wantRefusal(t, g.will(2, strings.Repeat("长", 301)), "301", "300")
	want(t, "others know of it", strings.Contains(g.log(1), "will"), false)
	wantText(t, g.night(moves{1: 2}).log(1), "The last will of 2: “1 is {bad} <bad>x</>”")
	wantRefusal(t, g.will(2, "more"), "too late")
}

func TestTheDaysOptionsAreOffInTheNineVersionsAndWorkThere(t *testing.T) {
	for _, set := range killing.RuleSets() {
		options := configure(t, set.Name, 0).Resolved.Options
		for _, key := range []string{"sheriff", "run-off-speeches", "will", "whispers", "majority", "self-destruct"} {
			want(t, set.Name+" "+key, options[key], "off")
		}
	}
	want(t, "the sheriff", sit(t, "police sheriff=on", eight).at("stand", moves{5: "stand"}).sheriff(), 5)
	want(t, "run-off speeches", sit(t, "police run-off-speeches=on", eight).vote(moves{1: 4, 4: 1}).until("vote").turns(killing.PhaseRunOff), "1 4")
	want(t, "a self-destruction", sit(t, "police self-destruct=on", eight).until("speech").acts(1, killing.ActExplode, 0).dead(), "1")
	want(t, "a will", sit(t, "police will=on", eight).will(1, "x"), nil)
	wantRefusal(t, sit(t, "police", eight).will(1, "x"), "no act")
	g := sit(t, "police whispers=on", eight)
	want(t, "who whispers at night", g.channel(engine.ChannelWhisper, 1).Write, 0)
	want(t, "and by day", g.night(moves{1: 8}).channel(engine.ChannelWhisper, 1).Write, engine.FirstSeats(7))
	g = sit(t, "standard majority=on", eight).vote(moves{1: 8, 2: 8, 3: 8, 4: 8, 5: 8, 6: 8, 7: 8})
	want(t, "votes for the verdict of a vote in turn", g.last(1, "verdict").Num("votes"), 5)
}

func TestAProtectionStopsEveryKillButNoPoison(t *testing.T) {
	want(t, "two kills", mafia(t, "bandit vigilante doctor").night(moves{1: 9, 2: 9, 3: 9}).dead(), "")
	want(t, "poison on the bulletproof", mafia(t, "bandit witch doctor bulletproof").nights(moves{3: 4}, moves{2: "poison-4"}).dead(), "4")
}

func TestACureIsOnlyForTheTeamsVictim(t *testing.T) {
	g := mafia(t, "bandit witch vigilante").night(moves{1: 8, 3: 9})
	want(t, "the vigilante's target can be cured", g.offers(2, 9), false)
	g.answer(moves{2: 8})
	want(t, "the dead", g.dead(), "9")
}

func TestABlockedInquiryHasNoResult(t *testing.T) {
	g := mafia(t, "bandit roleblocker police").nights(moves{3: 1}, moves{2: 3})
	wantText(t, g.log(3), "Night 1: no result on 1.")
	want(t, "the police's checks", len(g.view(3).Checks()), 0)
}

func TestATeamsKillFailsIfItsCarrierIsBlocked(t *testing.T) {
	for jailed, dead := range map[int]string{1: "", 2: "9"} {
		want(t, fmt.Sprint("the dead with ", jailed, " in jail"), mafia(t, "bandit bandit jailkeeper").night(moves{1: 9, 2: 9, 3: jailed}).dead(), dead)
	}
	want(t, "if only the other chose", mafia(t, "bandit bandit jailkeeper").night(moves{2: 9, 3: 1}).dead(), "9")
}

func TestTheJailkeeperBlocksAndProtectsOneSeat(t *testing.T) {
	want(t, "the dead", mafia(t, "bandit jailkeeper vigilante").night(moves{1: 3, 2: 3, 3: 9}).dead(), "")
}

func TestTwoWhoBlockEachOtherDoNothingElse(t *testing.T) {
	want(t, "the dead", mafia(t, "bandit jailkeeper jailkeeper").night(moves{1: 3, 2: 3, 3: 2}).dead(), "3")
}

func TestDyingDoesNotCancelOnesOwnAction(t *testing.T) {
	want(t, "the dead", mafia(t, "bandit bandit vigilante").night(moves{1: 3, 3: 1}).dead(), "1 3")
}

func TestTheVigilanteKillsTwice(t *testing.T) {
	g := mafia(t, "bandit vigilante").night(moves{2: 9}).vote(nil).night(moves{2: 8}).vote(nil).until("night")
	want(t, "the dead", g.dead(), "9 8")
	want(t, "his third prompt", g.prompt(2).Text.ID, killing.PromptHunch)
}

func TestTheBodyguardDiesInTheTargetsPlace(t *testing.T) {
	want(t, "with an attack", mafia(t, "bandit bodyguard").night(moves{1: 9, 2: 9}).dead(), "2")
	want(t, "with one elsewhere", mafia(t, "bandit bodyguard").night(moves{1: 8, 2: 9}).dead(), "8")
}

func TestTheTrackerAndTheWatcherSeeVisits(t *testing.T) {
	const seated = "bandit tracker watcher doctor jailkeeper"
	g := mafia(t, seated).night(moves{1: 9, 2: 1, 3: 9, 4: 9, 6: 9})
	wantText(t, g.log(2), "Night 1: 1 visited 9.")
	wantText(t, g.log(engine.AllSeeing), "Night 1: 1 visited 9. (told to 2)")
	wantText(t, g.log(3), "Night 1: 1 and 4 visited 9.")
	wantText(t, mafia(t, seated).night(moves{1: 9, 2: 1, 5: 1}).log(2), "1 visited nobody.")
}

func TestMasonsKnowEachOtherAndTalkAtNight(t *testing.T) {
	g := mafia(t, "bandit bandit mason mason")
	want(t, "allies", g.view(3).Allies(), seats(4))
	want(t, "their channel", g.channel(engine.ChannelTeam, 3).Write, seats(3, 4))
	want(t, "a bandit reads it", g.channel(engine.ChannelTeam, 3).Read.Has(1), false)
}

func TestACheckLearnsWhatASeatSeemsAndIdentifyItsRole(t *testing.T) {
	const seated = "godfather role-cop police miller"
	g := mafia(t, seated).nights(moves{3: 4}, moves{2: 4})
	wantText(t, g.log(3), "4 is a bandit")
	wantText(t, g.log(2), "4 is a miller")
	wantText(t, g.page(4, engine.TopicRole), "You are a miller", "reads this role as a bandit")
	wantText(t, mafia(t, seated).nights(moves{3: 1}, nil).log(3), "1 is not a bandit")
}

func TestTheBulletproofSurvivesOneKill(t *testing.T) {
	g := mafia(t, "bandit bulletproof").night(moves{1: 2})
	want(t, "after one", g.dead(), "")
	want(t, "after another", g.vote(nil).night(moves{1: 2}).dead(), "2")
	want(t, "two in one night", mafia(t, "bandit bulletproof vigilante").night(moves{1: 2, 3: 2}).dead(), "2")
}

func TestTheMayorHasTwoVotesOnceHisCardIsShown(t *testing.T) {
	hidden := mafia(t, "bandit mayor").vote(moves{2: 8, 1: 9})
	want(t, "a run-off while it is hidden", hidden.last(1, "ballot").Num("runoff"), 1)
	g := mafia(t, "bandit mayor").until("debate").acts(2, killing.ActReveal, 0)
	wantRefusal(t, g.act(2, killing.ActReveal, 0), "used that power")
	want(t, "his card", g.shown(2), "mayor")
	want(t, "the dead", g.vote(moves{2: 8, 1: 9}).dead(), "8")
}

func (g *table) link(cupid, a, b engine.Seat) *table {
	g.Helper()
	g.do(engine.Answer(cupid, g.prompt(cupid).ID, engine.SeatOption(a).ID, engine.SeatOption(b).ID))
	return g
}

func TestLoversAreToldOfEachOtherAndDieTogether(t *testing.T) {
	g := mafia(t, "bandit cupid").link(2, 5, 7).night(nil)
	wantText(t, g.log(5), "You are linked with 7.")
	want(t, "what others know", g.view(1).Seat(5).Linked, 0)
	want(t, "by day", g.out(7).dead(), "7 5")
	want(t, "cupid's second prompt", g.until("night").prompt(2).Text.ID, killing.PromptHunch)
	want(t, "on the night of the link", mafia(t, "bandit cupid").link(2, 5, 7).night(moves{1: 7}).dead(), "5 7")
}

func TestDeathsSetOffLinksAndShotsUntilNoneIsLeft(t *testing.T) {
	g := mafia(t, "bandit cupid hunter hunter").link(2, 4, 7).night(moves{1: 3}).at("shoot", moves{3: 4}).at("shoot", moves{4: 9})
	want(t, "the dead", g.dead(), "3 4 7 9")
}

func TestTheJesterWinsAloneByBeingVotedOut(t *testing.T) {
	g := mafia(t, "bandit jester").out(2)
	want(t, "times that his card gives the goal", strings.Count(g.page(2, engine.TopicRole), "by being voted out"), 1)
	want(t, "the winner", fmt.Sprint(g.winner(), g.Result().Winners), fmt.Sprint("jester", seats(2)))
	want(t, "killed at night", mafia(t, "bandit jester").night(moves{1: 2}).out(1).Result().Winners.Has(2), false)
}

func TestNobodyWinsByNumbersWhileASerialKillerLives(t *testing.T) {
	const seated = "bandit serial-killer civilian civilian civilian"
	g := deal(t, "mafia", seated).night(moves{1: 3, 2: 4}).out(5)
	want(t, "a bandit level with him", g.winner(), "")
	want(t, "the last alive", g.night(moves{2: 1}).winner(), "serial-killer")
	g = deal(t, "mafia", seated).out(1)
	want(t, "with no bandit left", g.winner(), "")
	want(t, "once he is out", g.out(2).winner(), killing.Town)
	want(t, "if the last two kill each other", deal(t, "mafia", seated).night(moves{1: 3, 2: 4}).out(5).night(moves{1: 2, 2: 1}).winner(), "draw")
}
