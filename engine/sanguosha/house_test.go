package sanguosha

import (
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func TestBannedCharactersAreNeverOfferedOrDrafted(t *testing.T) {
	const ban = "ban=Cao Cao, lu-bu、diao_chan"
	s := fresh(t, ModeIdentity, 8, engine.Setup{}, ban)
	s.equal("the Ruler's offer", len(s.asked(A, PromptCharacter).Options), 5)
	s.timeout()
	draft := fresh(t, ModeTeams, 6, engine.Setup{}, ban)
	offered := 0
	for _, q := range append(s.prompts, draft.prompts...) {
		for _, option := range q.Options {
			s.equal(string(option.ID), slices.Contains([]engine.OptionID{"cao-cao", "lu-bu", "diao-chan"}, option.ID), false)
			offered++
		}
	}
	s.equal("offered in all", offered, 5+21+16)
	s.equal("resolved", configure(t, ModeIdentity, 8, ban).Resolved.Options["ban"], "cao-cao,lu-bu,diao-chan")
}

func TestHouseRulesThatCannotWorkAreRefused(t *testing.T) {
	names := strings.Fields(firstRoster)
	for _, c := range []struct {
		mode       Mode
		key, value string
		why        string
	}{
		{ModeIdentity, "ban", "lu-bu,nobody", "bad-value"},
		{ModeIdentity, "ban", ",", "bad-value"},
		{ModeIdentity, "ban", strings.Join(names[:18], ","), "few-characters"},
		{ModeTeams, "ban", strings.Join(names[:10], ","), "few-characters"},
		{ModeIdentity, "choices", "0", "bad-value"},
		{ModeIdentity, "role", "villain", "bad-value"},
		{ModeIdentity, "team-hands", "on", "no-such-setting"},
	} {
		_, err := ruleSetOf(c.mode).Configure(0, engine.Options{c.key: c.value})
		if why := engine.Reason(err); why.ID.Name() != c.why || words.Check(why) != nil {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestGamesFinishWithAsFewCharactersAsSeats(t *testing.T) {
	ban := "ban=" + strings.Join(strings.Fields(firstRoster)[:20], ",")
	playChecked(t, configure(t, ModeReincarnation, 5, ban), 4)
	playChecked(t, configure(t, ModeIdentity, 5, ban, "free-pick=on", "redraw=on"), 4)
}

func TestTheNumberOfChoicesGoesAsFarAsTheCharacters(t *testing.T) {
	for option, want := range map[string][]int{"choices=2": {4, 2}, "choices=5": {7, 5}, "choices=9": {11, 6}} {
		s := fresh(t, ModeIdentity, 5, engine.Setup{}, option)
		ruler := s.asked(A, PromptCharacter)
		s.timeout()
		s.equal(option, []int{len(ruler.Options), len(s.asked(B, PromptCharacter).Options)}, want)
	}
}

func TestInAFreePickALotSettlesAClashAndTheLoserPicksAgain(t *testing.T) {
	s := fresh(t, ModeIdentity, 4, engine.Setup{}, "free-pick=on")
	s.equal("the Ruler's offer", len(s.asked(A, PromptCharacter).Options), 25)
	s.do(A, "hua-tuo")
	s.do(B, "lu-bu")
	s.do(C, "lu-bu")
	s.do(D, "cao-cao")
	loser := s.host.Pending().First()
	s.equal("who picks again", s.host.Pending() == engine.SeatsOf(B) || s.host.Pending() == engine.SeatsOf(C), true)
	s.equal("what is left", len(s.asked(loser, PromptCharacter).Options), 22)
	s.do(loser, "zhen-ji")
	s.equal("the cast", []string{s.g.players[loser].Character.Name, s.g.players[B+C-loser].Character.Name}, "[zhen-ji lu-bu]")
}

func TestTheFirstHandCanBeChangedOnce(t *testing.T) {
	s := fresh(t, ModeIdentity, 4, engine.Setup{Cast: strings.Fields("guan-yu zhang-fei zhao-yun lu-xun")}, "redraw=on")
	kept, changed := s.g.players[C].hand, s.g.players[D].hand
	s.do(D, OptionYes)
	s.timeout()
	s.equal("the hands", []any{s.g.players[C].hand == kept, s.g.players[D].hand == changed, s.g.players[D].hand.Len()}, "[true false 4]")
	s.equal("the view", checkView(s.view(D.Viewer()), s.g), nil)
	s.questioned(PromptRedraw, A, B, C, D)
}

func TestOnlyAPersonAloneAmongBotsGetsTheRoleTheyAskFor(t *testing.T) {
	for _, role := range []engine.Role{Ruler, Loyalist, Rebel, Defector} {
		for people, always := range map[int]bool{1: true, 2: false} {
			granted := true
			for n := range 12 {
				setup := engine.Setup{Seed: engine.SeedFrom(1, n), Players: make([]engine.Player, 8)}
				for i := range people {
					setup.Players[3+i].Person = true
				}
				s := fresh(t, ModeIdentity, 8, setup, "role="+string(role))
				seat := s.g.seatsWhere(func(p *player) bool { return s.host.Entrant(p.Seat) == 3 }).First()
				granted = granted && s.g.players[seat].role == role
			}
			if granted != always {
				t.Errorf("with %d people, %s was always granted: %t", people, role, granted)
			}
		}
	}
}

func TestTeamMatesSeeEachOthersHandsOnlyByTheHouseRule(t *testing.T) {
	for option, open := range map[string]bool{"team-hands=on": true, "team-hands=off": false} {
		s := fresh(t, ModeTeams, 6, engine.Setup{Cast: strings.Fields("zhang-liao guan-yu zhang-fei zhao-yun lu-bu ma-chao")}, option)
		s.do(D, "good")
		s.do(A, OptionLeader)
		s.accept(A, Raid, C)
		for _, viewer := range []engine.Seat{B, E} {
			for seat := range s.g.everyone.Without(viewer).All() {
				mate := s.g.players[seat].side == s.g.players[viewer].side
				s.equal("the hand is known", s.view(viewer.Viewer()).Player(seat).Hand == s.g.players[seat].hand, open && mate)
			}
		}
	}
}

func TestTheDraftListsNoSkillThatIsOffThere(t *testing.T) {
	var text string
	for _, option := range fresh(t, ModeTeams, 6, engine.Setup{}, "ban="+strings.Join(strings.Fields(firstRoster)[16:], ",")).asked(A, PromptDraft).Options {
		text += words.Reader{}.Text(*option.Hint)
	}
	if !strings.Contains(text, "Benevolence") || strings.Contains(text, "Rouse") || strings.Contains(text, "Escort") || strings.Contains(text, "Rescue") {
		t.Error(text)
	}
}
