package sanguosha

import (
	"slices"
	"testing"

	"nightfall/engine"
)

func TestATurnHasSixPhasesAndPassesToTheNextLivingSeat(t *testing.T) {
	s := table{whole: true}.begin(t, seat{}, seat{dead: true})
	s.hands(2)
	wait := s.host.Wait()
	s.equal("the wait", []any{wait.Turn, wait.Floor, wait.Length}, []any{true, engine.SeatsOf(A), "30s"})
	s.do(A, OptionEnd)
	var phases []string
	for _, m := range s.seen(engine.Spectator, eventPhase)[:6] {
		phases = append(phases, m.Term("phase").Name())
	}
	s.equal("phases", phases, "[start judgement draw action discard end]")
	s.told(EventTurn, A, C)
}

func TestTheHandLimitIsCurrentHealthAndATimeoutKeepsTheLifeSavers(t *testing.T) {
	s := begin(t, seat{health: 2, hand: "attack, dodge, peach, duel, negate", wears: "red-hare"})
	s.do(A, OptionEnd)
	p := s.asked(A, PromptDiscard)
	s.equal("exactly the excess, from the hand", []int{p.Min, p.Max, len(p.Options)}, []int{3, 3, 5})
	s.timeout()
	s.holds(A, "dodge, peach")
}

// leaveInPile keeps some cards in the draw pile, discards some, and gives the rest to D.
func leaveInPile(pile, discards int) func(*game) {
	return func(g *game) {
		g.discards = CardsOf(g.pile[pile : pile+discards]...)
		g.receive(D, CardsOf(g.pile[pile+discards:]...))
		g.pile = g.pile[:pile]
	}
}

func TestTheDiscardsAreShuffledUnderWhatIsLeft(t *testing.T) {
	s := table{deck: "peach", prepare: leaveInPile(1, 10)}.begin(t, seat{hand: "draw-two"})
	s.do(A, "draw-two")
	s.holds(A, "peach, attack")
	s.discarded("draw-two")
	s.equal("the draw pile", len(s.g.pile), 9)
}

func TestRunningOutOfCardsIsADraw(t *testing.T) {
	s := table{prepare: leaveInPile(1, 0)}.begin(t, seat{hand: "draw-two"})
	s.do(A, "draw-two")
	s.won("")
}

func TestAGameThatNobodyPlaysIsADraw(t *testing.T) {
	s := fresh(t, ModeIdentity, 2, engine.Setup{Cast: []string{"zhang-fei", "guan-yu"}})
	for s.host.Result() == nil {
		_ = s.host.Apply(engine.Timeout())
	}
	s.won("")
	s.equal("rounds", s.g.round, mostRounds)
}

func TestATurnThatCouldGoOnForEverIsADraw(t *testing.T) {
	// Lu Xun draws a card for the one he equips, and the only card to draw is the weapon that it replaced.
	s := table{prepare: leaveInPile(0, 0)}.begin(t, seat{is: LuXun, hand: "crossbow", wears: "crossbow"})
	s.say(A, ActAlways, nobody, LinkedCamps.Name)
	for range mostAsks {
		p, _ := s.host.Prompt(A)
		s.equal("the move", s.host.Apply(engine.Answer(A, p.ID, p.Options[0].ID)), nil)
	}
	s.won("")
}

func TestEachSizeDealsItsRoleTable(t *testing.T) {
	for _, c := range []struct {
		seats int
		table string
		want  [4]int
	}{
		{2, "usual", [4]int{1, 0, 1, 0}}, {3, "usual", [4]int{1, 0, 1, 1}}, {4, "usual", [4]int{1, 1, 1, 1}},
		{5, "usual", [4]int{1, 1, 2, 1}}, {6, "usual", [4]int{1, 1, 3, 1}}, {7, "usual", [4]int{1, 2, 3, 1}},
		{8, "usual", [4]int{1, 2, 4, 1}}, {9, "usual", [4]int{1, 3, 4, 1}}, {10, "usual", [4]int{1, 3, 4, 2}},
		{6, "other", [4]int{1, 1, 2, 2}}, {8, "other", [4]int{1, 2, 3, 2}}, {10, "other", [4]int{1, 3, 5, 1}},
	} {
		s := fresh(t, ModeIdentity, c.seats, engine.Setup{}, "roles="+c.table)
		var got [4]int
		for seat := range s.g.everyone.All() {
			got[slices.Index(allRoles, s.g.players[seat].role)]++
		}
		s.equal("roles", got, c.want)
		s.equal("the Ruler's seat", ruler(s.g), A)
	}
}

func TestTheDealIsFair(t *testing.T) {
	const games = 2000
	rules := configure(t, ModeIdentity, 5).Rules
	counts := map[[2]int]int{}
	for n := range games {
		spy := &watched{Rules: rules}
		host := engine.Start(spy, engine.Setup{Seed: engine.SeedFrom(1, n), Players: make([]engine.Player, 5)})
		for seat := range spy.game.everyone.All() {
			counts[[2]int{host.Entrant(seat), slices.Index(allRoles, spy.game.players[seat].role)}]++
		}
		host.Close()
	}
	for entrant := range 5 {
		for role, share := range []int{1, 1, 2, 1} {
			if got, want := counts[[2]int{entrant, role}], games*share/5; got < want-90 || got > want+90 {
				t.Errorf("entrant %d was %s %d times, not about %d", entrant, allRoles[role], got, want)
			}
		}
	}
}

func TestTheRulerChoosesFirstAndTheRestInSecret(t *testing.T) {
	for seats, each := range map[int]int{4: 3, 5: 3, 9: 3, 10: 2} {
		s := fresh(t, ModeIdentity, seats, engine.Setup{})
		offer := s.asked(A, PromptCharacter).Options
		s.equal("the Ruler's offer", []any{len(offer), offer[0].ID, offer[1].ID, offer[2].ID}, "[5 cao-cao liu-bei sun-quan]")
		s.do(A, "liu-bei")
		offered := map[engine.OptionID]bool{"liu-bei": true}
		for seat := range s.host.Pending().All() {
			s.equal("characters shown", len(s.seen(engine.AllSeeing, eventCharacter)), 1)
			p := s.asked(seat, PromptCharacter)
			for _, option := range p.Options {
				offered[option.ID] = true
			}
			s.do(seat, p.Options[1].ID)
			if seat == B {
				defer func() { s.equal("B's pick", s.g.players[B].Character.Name, p.Options[1].ID) }()
			}
		}
		s.equal("offers without overlap", len(offered), 1+each*(seats-1))
		s.health(map[bool]int{false: 4, true: 5}[seats >= 5])
		s.hands(6, 4, 4, 4)
	}
}

func TestAFixedDealCastAndDeckAreHonouredAndRulerSkillsNeedTheRuler(t *testing.T) {
	s := fresh(t, ModeIdentity, 2, engine.Setup{Deal: []engine.Role{Rebel, Ruler}, Cast: []string{"cao-cao", "liu-bei"}, Deck: []int{46, 47, 48, 49}})
	s.told(EventTurn, B)
	s.holds(A, "peach, peach, peach, peach")
	s.equal("ruler skills", []bool{s.g.players[A].Has(Escort), s.g.players[B].Has(Rouse)}, []bool{false, true})
}
