package sanguosha

import (
	"slices"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

func TestPacksAddTheirCardsAndCharactersInEveryMode(t *testing.T) {
	for typed, want := range map[string]struct {
		stored string
		added  []*pack
	}{
		"standard":           {"standard", nil},
		"maneuvering":        {"maneuvering", []*pack{maneuveringPack}},
		"Mountain, wind":     {"wind,mountain", []*pack{windPack, mountainPack}},
		"standard,fire,fire": {"fire", []*pack{firePack}},
		"forest，maneuvering": {"maneuvering,forest", []*pack{maneuveringPack, forestPack}},
		"all":                {"all", packs[1:]},
	} {
		cards, characters := standard.cards, slices.Clone(standard.characters)
		for _, p := range want.added {
			cards, characters = cards.Plus(p.cards), append(characters, p.characters...)
		}
		for _, set := range RuleSets() {
			r := configure(t, Mode(set.Name), 6, "packs="+typed).Rules.(*rules)
			if stored := packsChoice(r.packs).Word; stored != want.stored || r.deck != cards.Minus(r.mode.leftOut()) || !slices.Equal(r.roster, characters) {
				t.Errorf("%s with %s is %s, with %d cards and %d characters", set.Name, typed, stored, r.deck.Len(), len(r.roster))
			}
		}
	}
}

func TestTheStandardPackIsTheDefaultAndAnUnknownOneIsRefused(t *testing.T) {
	if r := configure(t, ModeIdentity, 8).Rules.(*rules); r.deck != standard.cards || len(r.roster) != 25 {
		t.Errorf("the default has %d cards and %d characters", r.deck.Len(), len(r.roster))
	}
	for _, typed := range []string{"water", "wind,water", ","} {
		_, err := ruleSetOf(ModeIdentity).Configure(8, map[string]string{"packs": typed})
		if err == nil || words.Check(engine.Reason(err)) != nil {
			t.Errorf("packs=%s: %v", typed, err)
		}
	}
}

func TestTheRulerIsOfferedThreeWithRulerSkillsAndTwoWithout(t *testing.T) {
	royals := map[*Character]bool{}
	for n := range 20 {
		s := fresh(t, ModeIdentity, 8, engine.Setup{Seed: engine.SeedFrom(1, n)}, "packs=all")
		var offer []bool
		for _, option := range s.asked(A, PromptCharacter).Options {
			c := CharacterNamed(string(option.ID))
			if offer = append(offer, c.royal()); c.royal() {
				royals[c] = true
			}
		}
		s.equal("ruler skills", offer, "[true true true false false]")
	}
	if len(royals) < 9 {
		t.Errorf("only %d characters with a ruler skill were offered", len(royals))
	}
}

// rosterOf leaves a game only some characters to draw from.
func rosterOf(characters ...*Character) func(*game) {
	return func(g *game) { g.roster = characters }
}

func TestTheRebornStartUnchainedFaceUpAndWithFreshSkills(t *testing.T) {
	s := table{mode: ModeReincarnation, prepare: func(g *game) { g.roster, g.players[B].Spent = nil, []*Skill{nirvana} }}.
		packed(t, seat{hand: "attack"}, seat{is: pangTong, health: 1, chained: true, faceDown: true})
	s.do(A, "attack", B)
	s.told(EventDied, B)
	p := &s.g.players[B]
	revive(s.g, p)
	s.equal("with nobody unused", []any{p.Character.Name, p.Chained, p.FaceDown, len(p.Spent)}, "[pang-tong false false 0]")
}

func TestRebirthGoesByThePrintedKingdomAndNeverDrawsAHeldForm(t *testing.T) {
	s := table{mode: ModeReincarnation, prepare: rosterOf(GuanYu, LuBu, HuaTuo)}.packed(t,
		seat{hand: "dodge"}, seat{is: zuoCi, forms: []*Character{LuBu}}, seat{is: DiaoChan, dead: true, offerings: three})
	s.do(A, Offering, "dodge", C)
	s.equal("the new character", s.g.players[C].Character.Name, HuaTuo.Name)
}

func TestARebornZuoCiTakesFormsAtOnce(t *testing.T) {
	s := table{mode: ModeReincarnation, prepare: rosterOf(zuoCi, GuanYu, ZhangFei)}.packed(t, seat{hand: "dodge"}, seat{dead: true, offerings: three})
	s.do(A, Offering, "dodge", B)
	s.do(B, "guan-yu")
	s.skilled(B, shapeshift, newLife, Offering, WarriorSaint)
}

func TestMourningAndHeartbreakFollowTheDeathOfTheReborn(t *testing.T) {
	s := rebirths.packed(t, seat{is: caoPi, hand: "attack"}, seat{is: caiWenji, health: 1, hand: "duel", reborn: true})
	s.do(A, "attack", B)
	s.accept(A, mourning)
	s.holds(A, "duel")
	s.skilled(A, Offering)
}

func TestAnExtraTurnAllowsAnOfferingAndALostTurnDoesNot(t *testing.T) {
	s := table{mode: ModeReincarnation, prepare: func(g *game) { g.players[B].stops = true }}.
		packed(t, seat{is: liuShan, hand: "dodge"}, seat{hand: "dodge", faceDown: true}, seat{hand: "peach"}, seat{dead: true})
	s.do(A, OptionYes)
	s.pass(A, PromptSkill)
	s.accept(A, delegate, "dodge", C)
	s.do(C, Offering, "peach", D)
	s.turns(C)
	s.do(C, Offering, "attack", D)
	s.questioned(PromptSkill, A, A)
}

func TestIn3v3IronChainTakesADirectionButSpreadAndChaosDoNot(t *testing.T) {
	s := threes.packed(t, seat{hand: "iron-chain, fire-attack"}, seat{chained: true})
	s.do(A, "iron-chain", engine.SeatsOf(C, E), OptionClockwise)
	s.windows(E, C)
	s.do(A, "fire-attack", B)
	s.hurt("A>B 1 fire", "A>C 1 fire", "A>E 1 fire")

	s = threes.packed(t, seat{is: jiaXu})
	s.do(A, chaos)
	s.told(eventLostHealth, B, C, D, E, F)
}

func TestIn3v3ALostTurnUsesItsPlaceInTheRound(t *testing.T) {
	s := lineUp(t, "packs=all")
	s.g.players[A].FaceDown = true
	s.do(D, "good")
	s.do(A, OptionLeader)
	s.asked(D, PromptUnit)
	s.equal("shown as having played", s.view(engine.Spectator).Player(A).Acted, true)
	s.faceDown()
}

func TestThe3v3DraftDrawsOnEveryPackAndFormsComeFromTheRest(t *testing.T) {
	s := fresh(t, ModeTeams, 6, engine.Setup{}, "packs=all")
	laid := s.view(engine.Spectator).Draft().Pool
	s.equal("some from the packs", slices.ContainsFunc(laid, func(c *Character) bool { return !slices.Contains(standard.characters, c) }), true)
	s.equal("left for forms", len(s.g.unused()), len(Characters())-draftPool)
}
