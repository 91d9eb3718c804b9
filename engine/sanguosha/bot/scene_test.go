package bot

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// scene is the first round of a real game with fixed cards, in which one seat is a hard bot.
// The others follow a script, and pass when it has nothing for them.
type scene struct {
	name   string
	roles  string         // by seat; without them it is 3v3, where seats 1, 2 and 6 are a team
	cast   string         // by seat; the rest are Zhang Fei, whose skill asks nothing
	hands  map[int]string // a card is a kind, perhaps after a suit; every hand is filled up with Attacks
	pile   string
	script string         // seat:pick, in order
	rules  string         // options
	talk   []engine.Input // once the hands are dealt
	bot    engine.Seat
	// The bot's answers, written as prompt:pick, must match want and must not match shun.
	want, shun string
}

const five = "ruler rebel loyalist rebel defector"

var scenes = []scene{
	{
		name: "a Loyalist hits the seat that hit the Ruler, not the other neighbour", roles: five, bot: 3,
		script: "2:attack 2:1", want: "action:attack target:2",
	},
	{
		name: "a Loyalist spares the seat that Negated for the Ruler", roles: five, cast: "zhang-fei zhang-fei lu-bu", bot: 3,
		hands: map[int]string{2: "duel", 4: "negate", 3: "acedia dismantle steal"}, script: "2:duel 2:1 4:negate", want: "target:2", shun: "target:[14]",
	},
	{name: "a Rebel goes for the Ruler", roles: five, bot: 2, want: "action:attack target:1"},
	{
		name: "a Loyalist lifts Acedia from the Ruler", roles: five, bot: 3,
		hands: map[int]string{2: "acedia", 3: "dismantle"}, script: "2:acedia 2:1", want: "action:dismantle target:1 pick:acedia",
	},
	{
		name: "a Loyalist gives up a weapon sooner than hit the Ruler", roles: "ruler loyalist rebel rebel defector", cast: "zhang-fei ma-chao", bot: 2,
		hands: map[int]string{2: "kirin-bow", 5: "borrowed-sword"}, script: "5:borrowed-sword 5:2 5:1", want: "attack:pass",
	},
	{
		name: "a Loyalist of Wei dodges for Cao Cao", roles: five, cast: "cao-cao zhang-fei xu-chu", bot: 3,
		hands: map[int]string{3: "dodge"}, script: "2:attack 2:1 1:escort", want: "help:dodge",
	},
	{
		name: "a Rebel of Wei does not", roles: five, cast: "cao-cao zhang-fei zhang-fei xu-chu", bot: 4,
		hands: map[int]string{4: "dodge"}, script: "2:attack 2:1 1:escort", want: "help:pass",
	},
	{
		name: "the Defector saves the Ruler while Rebels live", roles: five, bot: 5,
		hands: map[int]string{5: "peach"}, script: strings.Repeat("2:attack 2:1 ", 5), want: "peach:peach",
	},
	{
		name: "a Rebel lets him die", roles: five, bot: 4,
		hands: map[int]string{4: "peach"}, script: strings.Repeat("2:attack 2:1 ", 5), want: "peach:pass",
	},
	{
		name: "the Defector turns on the Ruler once they are alone", roles: "ruler rebel defector", bot: 3,
		script: strings.Repeat("1:attack 1:2 ", 4), want: "action:attack target:1",
	},
	{
		name: "and not before", roles: "ruler rebel defector", cast: "zhang-fei zhang-fei ma-chao", bot: 3, want: "action:attack target:2", shun: "target:1",
	},
	{
		name: "the Defector sides with the Rebels when they are losing", roles: "ruler rebel loyalist defector rebel", bot: 4,
		script: strings.Repeat("1:attack 1:2 ", 4) + "3:attack 3:4", hands: map[int]string{3: "attack"}, want: "action:attack target:3",
	},
	{
		name: "an enemy's Draw Two is Negated, and a friend's is not", bot: 2,
		hands: map[int]string{1: "draw-two", 2: "negate", 4: "draw-two"}, script: "1:draw-two 4:draw-two", want: "negate:pass .*negate:negate",
	},
	{
		name: "one Dodge is not wasted on Lü Bu", cast: "zhang-fei lu-bu", bot: 3,
		hands: map[int]string{3: "dodge"}, script: "2:attack 2:3", want: "respond:pass",
	},
	{
		name: "a black Attack is not wasted on Renwang Shield", bot: 3,
		hands: map[int]string{2: "renwang-shield", 3: "♣attack ♣attack ♠attack ♠attack"}, pile: strings.Repeat("dodge ", 10),
		script: "2:renwang-shield", want: "action:end", shun: "action:attack",
	},
	{
		name: "Da Qiao is not attacked when she would turn it on the leader", cast: "zhang-fei da-qiao", roles: five, bot: 3,
		script: "2:attack 2:1", hands: map[int]string{1: "attack"}, want: "action:", shun: "action:attack target:2",
	},
	{
		name: "Sima Yi frees a friend of Acedia with a heart", cast: "zhang-fei sima-yi", bot: 2,
		hands: map[int]string{2: "♥dodge", 4: "acedia"}, pile: "dodge dodge ♣attack", script: "4:bad 4:acedia 4:1", want: "replace:yes cards:dodge",
	},
	{
		name: "Zhuge Liang gazes himself out of Acedia and into the best cards", roles: five, cast: "zhang-fei zhuge-liang", bot: 2,
		hands: map[int]string{1: "acedia"}, pile: "dodge dodge ♣attack peach ♥harvest ♣attack steal", script: "1:acedia 1:2",
		want: "skill:yes gaze-top:harvest,peach,steal",
	},
	{
		name: "Sun Quan trades his junk and keeps his Peach", cast: "sun-quan", bot: 1,
		hands: map[int]string{1: "peach dodge borrowed-sword peach-garden"}, want: "action:balance-of-power cards:[^ ]*borrowed-sword", shun: "cards:[^ ]*peach[, ]",
	},
	{
		name: "a Ruler with a Spear keeps his only Dodges", roles: "ruler rebel", cast: "ma-chao", bot: 1,
		hands: map[int]string{1: "serpent-spear eight-trigrams hex-mark red-hare"}, pile: "dodge dodge", want: "action:end", shun: "cards:dodge,dodge",
	},
	{
		name: "Lü Meng holds his fire to keep his cards", cast: "zhang-fei lu-meng", bot: 2,
		hands: map[int]string{2: "dodge draw-two draw-two attack"}, pile: strings.Repeat("dodge ", 10), want: "action:end skill:yes", shun: "action:attack",
	},
	{
		name: "Da Qiao keeps her weapon, and makes Acedia of the one in her hand", roles: "ruler rebel", cast: "da-qiao", bot: 1,
		hands: map[int]string{1: "ice-sword harvest ♥dodge ♥dodge"}, pile: "♥peach ♥peach stone-axe lightning",
		want: "action:national-beauty cards:stone-axe", shun: "action:stone-axe",
	},
	{
		name: "the Defector leaves alone a player who has not had a turn", roles: "ruler defector rebel rebel rebel loyalist", bot: 2,
		hands: map[int]string{2: "duel dismantle"}, want: "action:end", shun: "target:[3-6]",
	},
	{
		name: "a Loyalist does not finish off, on a guess, a player who has not had a turn", roles: "ruler loyalist rebel rebel defector", bot: 2,
		script: strings.Repeat("1:attack 1:5 ", 3), hands: map[int]string{2: "duel"}, want: "action:end", shun: "target:5",
	},
	{
		name: "Da Qiao does not put on a weapon only to make Acedia of it", roles: "ruler rebel", cast: "da-qiao", bot: 1,
		hands: map[int]string{1: "sky-halberd harvest ♥dodge ♥dodge"}, pile: "♥peach ♥peach ♥peach lightning",
		want: "action:national-beauty cards:sky-halberd", shun: "action:sky-halberd",
	},
	{
		name: "a Loyalist lets a stranger Dismantle the Ruler's Acedia", roles: "ruler rebel defector loyalist rebel", bot: 4,
		hands: map[int]string{1: "eight-trigrams", 2: "acedia", 3: "dismantle", 4: "negate"}, script: "1:eight-trigrams 2:acedia 2:1 3:dismantle 3:1",
		want: "negate:pass", shun: "negate:negate",
	},
	{
		name: "Cao Cao stops calling on a kingdom that does not answer", roles: five, cast: "cao-cao zhang-fei xu-chu", bot: 1,
		hands: map[int]string{1: "dodge dodge dodge dodge"}, pile: "peach peach", script: strings.Repeat("2:attack 2:1 ", 3),
		want: "respond:escort respond:dodge respond:escort respond:dodge respond:dodge",
	},
	{
		name: "a wound is not bought off with the Peach that would mend it", roles: two, cast: "ma-chao xiahou-dun", bot: 1,
		hands: map[int]string{1: "attack peach peach lightning"}, pile: "peach peach ♣attack ♣attack", script: "2:yes", want: "retaliate:pass",
	},
	{
		name: "Harvest goes round to friends first", bot: 2, hands: map[int]string{2: "harvest"}, want: "action:harvest direction:clockwise",
	},
	{
		name: "a leader under Acedia sends the helpers first", bot: 1,
		hands: map[int]string{4: "acedia"}, script: "4:bad 4:acedia 4:1", want: "^unit:helpers",
	},
}

func TestScenes(t *testing.T) { playScenes(t, scenes) }

func playScenes(t *testing.T, scenes []scene) {
	for _, s := range scenes {
		t.Run(s.name, func(t *testing.T) {
			answers := s.play(t)
			if !regexp.MustCompile(s.want).MatchString(answers) || s.shun != "" && regexp.MustCompile(s.shun).MatchString(answers) {
				t.Errorf("want %q and not %q in: %s", s.want, s.shun, answers)
			}
		})
	}
}

func (s scene) setup(t *testing.T) (*engine.Config, engine.Setup) {
	config, setup := configure(t, sgs.ModeTeams, 0, strings.Fields(s.rules)...), engine.Setup{Cast: strings.Fields(s.cast)}
	for name := range strings.FieldsSeq(s.roles) {
		setup.Deal = append(setup.Deal, engine.Role(name))
	}
	if setup.Deal != nil {
		config = configure(t, sgs.ModeIdentity, len(setup.Deal), strings.Fields(s.rules)...)
	}
	setup.Players = make([]engine.Player, config.Seats)
	for len(setup.Cast) < config.Seats {
		setup.Cast = append(setup.Cast, sgs.ZhangFei.Name)
	}
	var names []string
	for seat := 1; seat <= config.Seats; seat++ {
		names = append(names, append(strings.Fields(s.hands[seat]), "", "", "", "")[:4]...)
	}
	names = append(names, strings.Fields(s.pile)...)
	names = append(names, make([]string, 2*config.Seats)...)
	setup.Deck = make([]int, len(names))
	left := cardsWhere(everyCard, func(c sgs.Card) bool { return c <= sgs.DeckSize || strings.Contains(s.rules, "packs=") })
	for _, filling := range []bool{false, true} {
		for i, name := range names {
			if (name == "") != filling {
				continue
			}
			card := cardsWhere(left, func(c sgs.Card) bool {
				return filling || name == c.Kind().Name() || name == string([]rune(c.String())[0])+c.Kind().Name()
			}).First()
			setup.Deck[i], left = int(card), left.Without(card)
		}
	}
	return config, setup
}

func optionName(id engine.OptionID) string {
	if card := sgs.CardOf(id); card != sgs.NoCard {
		return card.Kind().Name()
	}
	return string(id)
}

func (s scene) play(t *testing.T) (answers string) {
	config, setup := s.setup(t)
	game := engine.Start(config.Rules, setup)
	defer game.Close()
	b, script := New(config.Rules, s.bot, engine.LevelHard, setup.Seed.BotStream(s.bot)).(*bot), strings.Fields(s.script)
	for _, input := range s.talk {
		if err := game.Apply(input); err != nil {
			t.Fatal(err)
		}
	}
	for game.Result() == nil {
		for _, event := range game.Drain() {
			if event.To.Has(s.bot.Viewer()) {
				b.Observe(event.Msg)
			}
		}
		if b.view.Round() > 1 {
			break
		}
		input, seat := engine.Timeout(), game.Pending().First()
		if p, open := game.Prompt(seat); open {
			pick := p.DefaultPick()
			scripted := slices.IndexFunc(p.Options, func(o engine.Option) bool {
				return len(script) > 0 && script[0] == strconv.Itoa(int(seat))+":"+optionName(o.ID)
			})
			if seat == s.bot && !p.Idle {
				decision := b.Decide(p, 0)
				pick = decision.Pick
				for _, statement := range decision.Say {
					if err := game.Apply(engine.State(seat, statement)); err != nil {
						t.Fatal(err)
					}
				}
				var names []string
				for _, id := range pick {
					names = append(names, optionName(id))
				}
				answers += p.Text.ID.Name() + ":" + strings.Join(names, ",") + " "
			} else if scripted >= 0 {
				pick, script = p.IDs(engine.Picks{scripted}), script[1:]
			}
			input = engine.Answer(seat, p.ID, pick...)
		}
		if err := game.Apply(input); err != nil {
			t.Fatal(err)
		}
	}
	if len(script) > 0 {
		t.Errorf("the script stopped at %v", script)
	}
	return answers
}
