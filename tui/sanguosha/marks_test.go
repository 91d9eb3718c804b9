package sanguosha

import (
	"regexp"
	"strings"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
	"nightfall/internal/words"
)

// markedTable is a table of some size at which every mark of the packs lies at some seat.
func markedTable(seats int) table {
	view := sgs.NewView(player)
	at := func(id engine.ID, seat engine.Seat, args ...engine.Arg) {
		view.Apply(id.With(append(args, engine.Who("seat", seat))...))
	}
	skill := func(name string) engine.Arg { return engine.Term("skill", sgs.SkillNamed(name).ID()) }
	character := func(name string) engine.Arg { return engine.Term("character", sgs.CharacterNamed(name).ID()) }
	cards := func(cards sgs.Cards) engine.Arg { return engine.List("cards", cards.Labels()) }
	at("sanguosha.event.begin", 0, engine.Num("seats", seats), engine.Term("mode", "sanguosha.mode.sanguosha"), engine.Text("numbers", "1-160"))
	at(sgs.EventRole, 2, engine.Term("role", sgs.ModeIdentity.RoleID(sgs.Rebel)))
	cast := strings.Fields("dong-zhuo pang-tong deng-ai zhou-tai zuo-ci yan-liang-wen-chou cao-ren wolong zhang-zhao-zhang-hong cao-pi")
	for i, name := range cast[:seats] {
		at("sanguosha.event.character", engine.Seat(i+1), character(name), engine.Num("health", sgs.CharacterNamed(name).Health))
	}
	at(sgs.EventRound, 0, engine.Num("round", 3))
	at(sgs.EventTurn, 1)
	at(sgs.EventDrunk, 1)
	at(sgs.EventSpent, 2, skill("nirvana"))
	at(sgs.EventSpent, 3, skill("breakthrough"))
	at(sgs.EventPiled, 3, skill("farming"), cards(sgs.Duel.Cards()))
	at(sgs.EventPiled, 4, skill("unyielding"), cards(sgs.SupplyShortage.Cards()))
	at(sgs.EventShifted, 5, character("guo-jia"), skill("legacy"))
	at(sgs.EventForgot, 6)
	at(sgs.EventTurnedOver, 7, engine.Flag("down", true))
	for _, seat := range []engine.Seat{3, 7, 8} {
		at(sgs.EventChained, seat, engine.Flag("on", true))
	}
	for seat, kinds := range map[engine.Seat][]sgs.Kind{
		1: {sgs.AncientBlade}, 3: {sgs.VermilionFan, sgs.SilverLion, sgs.ChestnutSteed}, 8: {sgs.VineArmour},
	} {
		for _, kind := range kinds {
			view.Player(seat).Equipment[kind.Class()] = kind.Cards().First()
		}
	}
	view.Player(7).Pending = []sgs.Delayed{{Kind: sgs.Acedia}, {Kind: sgs.Lightning}, {Kind: sgs.SupplyShortage}}
	return newTable(view)
}

func TestEveryMarkShowsAtEverySize(t *testing.T) {
	// Each mark, in words or as its sign, and how many seats have it.
	wanted := map[string]map[string]int{
		"en": {`chained|&[^W ]|& `: 3, `face down|&F`: 1, `Wine|\bw\b|\dw`: 1, `spent|\bx\b`: 1, `awake|\^`: 1, `fields 3|p3`: 1, `scars 2|p2`: 1, `form: Legacy|=`: 1, `no skills|[ :]0( |\n|│)`: 1},
		"zh": {`横置|锁`: 3, `翻`: 1, `酒`: 1, `限`: 1, `觉`: 1, `田3`: 1, `创2`: 1, `化`: 1, `无技能|断[^】]`: 1},
	}
	for name, patterns := range wanted {
		language, _ := words.Find(name)
		for _, window := range []struct{ seats, width, height, rows int }{{8, 80, 24, 9}, {10, 80, 24, 9}, {8, 40, 20, 9}, {10, 40, 20, 7}, {8, 120, 40, 21}} {
			w := watched{seats: window.seats}
			drawn := picture(markedTable(window.seats).Seats(w.scene(player, language, window.width, window.height), window.rows))
			for pattern, count := range patterns {
				if got := len(regexp.MustCompile(pattern).FindAllString(drawn, -1)); got < count {
					t.Errorf("%v shows %q %d times, not %d:\n%s", window, pattern, got, count, drawn)
				}
			}
		}
	}
}
