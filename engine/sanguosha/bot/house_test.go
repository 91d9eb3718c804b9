package bot

import "testing"

func TestHouseRules(t *testing.T) {
	playScenes(t, []scene{
		{name: "four Attacks are drawn again", roles: five, rules: "redraw=on", bot: 2, want: "^redraw:yes"},
		{name: "a good hand is kept", roles: five, rules: "redraw=on", bot: 2, hands: map[int]string{2: "peach dodge steal attack"}, want: "^redraw:pass"},
		{
			name: "its own Barbarians are Negated for its leader", bot: 2, hands: map[int]string{1: "dodge dodge dodge dodge", 2: "barbarians negate"},
			rules: "team-hands=on", script: "1:helpers", want: "action:barbarians .*negate:negate",
		},
		{
			name: "it is not asked about its own Draw Two", roles: five, bot: 2, hands: map[int]string{2: "draw-two negate"},
			want: "action:draw-two", shun: "negate:",
		},
	})
}
