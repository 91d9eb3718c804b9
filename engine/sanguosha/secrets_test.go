package sanguosha

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
)

// witnessed returns all that a seat has been told or asked, and every wait of the table.
func (s *scene) witnessed(seat engine.Seat) string {
	var all strings.Builder
	for _, e := range s.events {
		if e.To.Has(seat.Viewer()) {
			fmt.Fprintln(&all, e.Msg)
		}
	}
	for _, q := range s.prompts {
		if q.Seat == seat {
			fmt.Fprintln(&all, q.Text, q.Options, q.Barred)
		}
	}
	fmt.Fprintln(&all, s.waits, s.host.Pending())
	return all.String()
}

// Each scenario is played with two values of a secret. Only those who may know it can tell the two apart.
func TestThePacksKeepTheirSecrets(t *testing.T) {
	for name, c := range map[string]struct {
		secrets [2]string
		knowing []engine.Seat
		play    func(t *testing.T, secret string) *scene
	}{
		"a point fight's card, until both have chosen": {[2]string{"♠K", "♠A"}, nil, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{is: taishiCi, hand: "♠K, ♠A"}, seat{hand: three})
			s.do(A, righteousness, B, secret)
			return s
		}},
		"a Bluff's card, until all have answered": {[2]string{"duel", "dodge"}, nil, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{is: yuJi, hand: "duel, dodge"})
			s.do(A, bluff, "duel", secret, B)
			s.do(B, OptionYes)
			return s
		}},
		"a challenge, until all have answered": {[2]string{"yes", "pass"}, nil, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{is: yuJi, hand: "dodge"})
			s.do(A, bluff, "duel", "dodge", B)
			s.do(B, secret)
			return s
		}},
		"a form that is not shown": {[2]string{"ma-chao", "xu-chu"}, []engine.Seat{A}, func(t *testing.T, secret string) *scene {
			s := table{whole: true, prepare: func(g *game) {
				g.roster = []*Character{CharacterNamed(secret)}
				takeForms(g.ownerOf(shapeshift, A), 1)
			}}.packed(t, seat{is: zuoCi, forms: []*Character{GuanYu}})
			s.pass(A, PromptForm)
			return s
		}},
		"Charity's gift": {[2]string{three, "attack, attack, attack"}, []engine.Seat{A, B}, func(t *testing.T, secret string) *scene {
			s := table{whole: true}.packed(t, seat{is: luSu, hand: three})
			s.accept(A, charity, secret, B)
			return s
		}},
		"Alliance's hands": {[2]string{"peach", "dodge"}, []engine.Seat{B, C}, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{is: luSu}, seat{hand: secret}, seat{hand: "duel"})
			s.do(A, alliance, B, C)
			return s
		}},
		"Mourning's hand": {[2]string{"duel", "steal"}, []engine.Seat{B, C}, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{hand: "attack"}, seat{health: 1, hand: secret}, seat{is: caoPi})
			s.do(A, "attack", B)
			s.accept(C, mourning)
			return s
		}},
		"Adapt's raid": {[2]string{"peach", "dodge"}, []engine.Seat{A, B}, func(t *testing.T, secret string) *scene {
			s := table{whole: true}.packed(t, seat{is: zhangHe, hand: "duel"}, seat{hand: secret})
			s.do(A, OptionYes, "duel", B)
			return s
		}},
		"Flying Blade's prize": {[2]string{"duel", "steal"}, []engine.Seat{A, B}, func(t *testing.T, secret string) *scene {
			s := packed(t, seat{is: zhuRong, hand: "attack, ♠K"}, seat{hand: "♣2, " + secret})
			s.do(A, "attack", B)
			s.accept(A, flyingBlade)
			s.do(B, "♣2")
			return s
		}},
	} {
		t.Run(name, func(t *testing.T) {
			one, other := c.play(t, c.secrets[0]), c.play(t, c.secrets[1])
			for seat := engine.NoSeat; seat <= D; seat++ {
				if differs := one.witnessed(seat) != other.witnessed(seat); differs != slices.Contains(c.knowing, seat) {
					t.Errorf("seat %d can tell: %t", seat, differs)
				}
			}
		})
	}
}

// A is asked for a card that it holds in one game and lacks in the other, and does not use it.
func TestBeingAskedTellsNothingOfAHand(t *testing.T) {
	for _, c := range []struct {
		prompt      engine.ID
		has, lacks  string
		table       table
		is, against *Character
		moves       []any // of the current player
	}{
		{PromptBurn, "arson, ♥ peach", "arson, ♠ duel", table{}, nil, nil, []any{"arson", B}},
		{PromptSkill, "♥ peach", "♣ duel", table{turn: B}, xiaoQiao, nil, []any{"duel", A}},
		{PromptReplace, "♣ duel", "♥ peach", table{turn: B, whole: true}, zhangJiao, nil, nil},
		{PromptSkip, "crossbow", "steal", table{}, xiahouYuan, nil, nil},
		{PromptComfort, "attack, dodge", "attack, steal", table{}, nil, liuShan, []any{"attack", B}},
		{PromptAttack, "attack", "steal", table{turn: B}, nil, jiangWei, []any{taunt, A}},
		{PromptChaos, "attack", "steal", table{turn: B}, nil, jiaXu, []any{chaos}},
	} {
		t.Run(c.prompt.Name(), func(t *testing.T) {
			var seen []string
			for _, hand := range []string{c.has, c.lacks} {
				other := seat{is: c.against, hand: "♥ dodge"}
				if c.table.whole {
					other.pending = "acedia"
				} else if c.is == xiaoQiao {
					other.hand = "♠ duel"
				}
				s := c.table.packed(t, seat{is: c.is, hand: hand}, other)
				s.do(s.g.turn.seat, c.moves...)
				s.equal("has no choice", s.asked(A, c.prompt).Idle, hand == c.lacks)
				seen = append(seen, s.witnessed(C))
			}
			if seen[0] != seen[1] {
				t.Errorf("another seat gets\n%s\nand\n%s", seen[0], seen[1])
			}
		})
	}
}
