package bot

import (
	"strings"
	"testing"
)

const two = "ruler rebel"

var dodges = strings.Repeat("dodge ", 12)

// In 3v3 seat 2 can reach seat 3, and seat 1 comes before it.
var packScenes = []scene{
	{
		name: "Wine comes just before an Attack", roles: two, cast: "ma-chao", bot: 1,
		hands: map[int]string{1: "wine attack dodge eight-trigrams"}, pile: dodges, want: "action:eight-trigrams action:wine action:attack",
	},
	{
		name: "and is kept without one", roles: two, bot: 1,
		hands: map[int]string{1: "wine dodge dodge dodge"}, pile: dodges, want: "action:end", shun: "action:wine",
	},
	{
		name: "Wine saves a life before a Peach does", roles: two, bot: 2,
		hands: map[int]string{2: "wine peach"}, script: strings.Repeat("1:attack 1:2 ", 4), want: "^peach:wine",
	},
	{
		name: "Vine Armour gets fire, and no plain Attack", roles: two, bot: 2,
		hands: map[int]string{1: "vine-armour", 2: "fire-attack"}, script: "1:vine-armour", want: "action:fire-attack", shun: "action:attack",
	},
	{
		name: "the Fan lights an Attack on Vine Armour", roles: two, bot: 2,
		hands: map[int]string{1: "vine-armour", 2: "vermilion-fan"}, script: "1:vine-armour", want: "action:attack target:1 skill:yes",
	},
	{
		name: "enemies are chained before the fire", bot: 2,
		hands: map[int]string{2: "iron-chain fire-attack dodge dodge"}, pile: dodges, want: "action:iron-chain chain:[345],[345] .*action:fire-attack target:3",
	},
	{
		name: "fire is held while the chains lead to friends", bot: 2,
		hands: map[int]string{1: "iron-chain iron-chain iron-chain", 2: "fire-attack dodge dodge dodge"}, pile: dodges,
		script: "1:iron-chain 1:3 1:iron-chain 1:1 1:iron-chain 1:6", want: "action:end", shun: "action:fire-attack",
	},
	{
		name: "a lone chain is recast", roles: two, bot: 2,
		hands: map[int]string{2: "iron-chain"}, want: "action:iron-chain chain: ",
	},
	{
		name: "Arson is paid for with anything but a Peach", roles: two, bot: 1,
		hands: map[int]string{1: "arson ♥peach ♠attack ♦dodge", 2: "♥dodge ♥dodge ♥dodge ♥peach"}, pile: "♦dodge ♦dodge", want: "action:arson target:2 burn:pass",
	},
	{
		name: "Arson is not tried again on a card that has just foiled it", roles: two, bot: 1,
		hands: map[int]string{1: "♥arson ♥arson ♠attack ♣attack", 2: "♦dodge ♦dodge ♦dodge ♦dodge"}, pile: "♠attack ♣attack", want: "action:arson", shun: "arson.*arson",
	},
	{
		name: "Supply Shortage goes to an enemy, and is lifted from a friend", bot: 2,
		hands: map[int]string{1: "supply-shortage", 2: "supply-shortage dismantle"}, script: "1:supply-shortage 1:6",
		want: "action:dismantle target:6 pick:supply-shortage .*action:supply-shortage target:[345]",
	},
	{
		name: "Lightning is not called while the Ruler is on a chain", roles: five, cast: "zhang-jiao", bot: 3,
		hands: map[int]string{2: "iron-chain iron-chain", 3: "lightning"}, script: "2:iron-chain 2:1 2:iron-chain 2:4", want: "action:", shun: "action:lightning",
	},
	{
		name: "Xun Yu does not risk a wound that would fill no hand", roles: two, cast: "zhang-fei xun-yu", bot: 2,
		hands: map[int]string{2: "dodge dodge dodge dodge"}, pile: dodges, want: "action:end", shun: "tiger",
	},
	{
		name: "Zhang Jiao dodges, strikes an enemy, and makes it a spade", roles: two, cast: "zhang-fei zhang-jiao", bot: 2,
		hands: map[int]string{2: "dodge ♠attack ♦dodge ♦dodge"}, pile: dodges, script: "1:attack 1:2",
		want: "respond:dodge skill:yes target:1 replace:yes cards:attack",
	},
	{
		name: "a Loyalist of Qun sends Zhang Jiao a Dodge", roles: five, cast: "zhang-jiao zhang-fei lu-bu", bot: 3,
		hands: map[int]string{3: "dodge dodge dodge"}, want: "action:yellow-sky cards:dodge",
	},
	{
		name: "a Rebel of Qun does not", roles: five, cast: "zhang-jiao lu-bu", bot: 2,
		hands: map[int]string{2: "dodge dodge dodge"}, want: "action:end", shun: "yellow-sky",
	},
	{
		name: "Xiao Qiao hands her wound back", roles: two, cast: "zhang-fei xiao-qiao", bot: 2,
		hands: map[int]string{2: "♠attack"}, script: "1:attack 1:2", want: "skill:yes cards:attack target:1",
	},
	{
		name: "Yu Ji plays a true heart face down", roles: two, cast: "yu-ji", bot: 1,
		hands: map[int]string{1: "draw-two"}, want: "^action:bluff name:draw-two cards:draw-two",
	},
	{
		name: "Dian Wei throws a spare weapon", roles: two, cast: "dian-wei", bot: 1,
		hands: map[int]string{1: "ice-sword twin-swords dodge dodge"}, pile: dodges, want: "action:assault assault:(ice-sword|twin-swords) target:2",
	},
	{
		name: "Yuan Shao pairs his cards against one enemy", roles: two, cast: "yuan-shao", bot: 1,
		hands: map[int]string{1: "♣attack ♣attack ♣attack ♣attack"}, want: "action:volley cards:attack cards:attack",
	},
	{
		name: "Pang Tong keeps Nirvana while he has a Peach", roles: two, cast: "zhang-fei pang-tong", bot: 2,
		hands: map[int]string{2: "peach"}, script: strings.Repeat("1:attack 1:2 ", 4), want: "^skill:pass peach:peach skill:yes",
	},
	{
		name: "Cao Pi turns his attacker over", roles: two, cast: "zhang-fei cao-pi", bot: 2, script: "1:attack 1:2", want: "^skill:yes target:1",
	},
	{
		name: "a Loyalist of Wei acclaims Cao Pi", roles: "ruler loyalist rebel rebel defector", cast: "cao-pi zhen-ji", bot: 2,
		pile: "dodge dodge ♠attack dodge", want: "^skill:yes skill:yes skill:yes",
	},
	{
		name: "a Rebel of Wei does not", roles: five, cast: "cao-pi zhen-ji", bot: 2, pile: "dodge dodge ♠attack dodge", want: "^skill:yes skill:pass skill:yes",
	},
	{
		name: "Dong Zhuo gives up health when he is whole", roles: two, cast: "dong-zhuo", bot: 1, want: "either:health",
	},
	{
		name: "and a maximum when he is wounded", roles: two, cast: "zhang-fei dong-zhuo", bot: 2,
		hands: map[int]string{2: "negate negate negate lightning"}, script: "1:attack 1:2", want: "either:maximum",
	},
	{
		name: "a black trick is not aimed at Jia Xu", roles: two, cast: "zhang-fei jia-xu", bot: 1,
		hands: map[int]string{1: "♠barbarians"}, want: "action:attack", shun: "action:barbarians",
	},
	{
		name: "Barbarians are not wasted on Meng Huo", roles: two, cast: "zhang-fei meng-huo", bot: 1,
		hands: map[int]string{1: "barbarians"}, want: "action:attack", shun: "action:barbarians",
	},
	{
		name: "Zhang He does not pay a card to take one", roles: two, cast: "zhang-fei zhang-he", bot: 2,
		hands: map[int]string{2: "lightning"}, want: "^skip:pass",
	},
	{
		name: "he slips past Acedia, and sends it back", roles: two, cast: "zhang-fei zhang-he", bot: 2,
		hands: map[int]string{1: "acedia", 2: "dodge dodge dodge dodge"}, pile: dodges, script: "1:acedia 1:2", want: "^skip:yes cards:dodge skip:pass skip:yes",
	},
	{
		name: "Liu Shan is not attacked without a card for Comfort", roles: two, cast: "ma-chao liu-shan", bot: 1,
		hands: map[int]string{1: "attack negate negate negate"}, pile: "negate lightning", want: "action:end", shun: "action:attack",
	},
	{
		name: "nor is the Wine drunk that would have paid for it", roles: two, cast: "ma-chao liu-shan", bot: 1,
		hands: map[int]string{1: "attack wine negate negate"}, pile: "negate lightning", want: "action:", shun: "action:wine",
	},
	{
		name: "Liu Shan with nothing to do gives a friend his turn", cast: "zhang-fei liu-shan", bot: 2,
		hands: map[int]string{2: "dodge dodge dodge dodge"}, pile: dodges, want: "skip:yes .*skill:yes cards:dodge target:[16]",
	},
	{
		name: "a Loyalist of Wu throws Sun Ce a low card", roles: "ruler loyalist rebel rebel defector", cast: "sun-ce lu-xun", bot: 2,
		hands: map[int]string{2: "dodge dodge dodge dodge"}, pile: dodges, want: "action:dominion fight:dodge",
	},
}

func TestScenesOfThePacks(t *testing.T) {
	for i := range packScenes {
		packScenes[i].rules = "packs=all"
	}
	playScenes(t, packScenes)
}
