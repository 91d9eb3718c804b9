package sanguosha

import (
	"cmp"
	"slices"

	"nightfall/engine"
)

// Describe renders a topic as plain lines. It returns nil when there is nothing to say.
func (v *View) Describe(topic engine.Topic) []engine.Section {
	if v.seats == 0 {
		return nil
	}
	return v.mode.retitled(v.describe(topic))
}

func (v *View) describe(topic engine.Topic) []engine.Section {
	switch topic {
	case engine.TopicRole:
		return v.describeRole()
	case engine.TopicTable:
		return v.describeTable()
	case engine.TopicHand:
		return v.describeHand()
	case engine.TopicRecord:
		return append([]engine.Section{v.describeDealings()}, v.describeDiscards()...)
	case engine.TopicTips:
		return v.describeTips()
	case engine.TopicStory:
		return v.describeStory()
	}
	return nil
}

func section(title engine.ID, lines ...engine.Msg) engine.Section {
	return engine.Section{Title: title.With(), Lines: lines}
}

// standpoint is the key of a player's goal and tips. The Ruler of 3v3 has a leader's, not a Ruler's.
func (v *View) standpoint(p *Player) engine.Role {
	if v.mode == ModeTeams && p.Role == Ruler {
		return "leader"
	}
	return p.Role
}

func (v *View) describeRole() []engine.Section {
	me := v.Player(v.Self())
	if me.Role == "" {
		return nil
	}
	card := section("sanguosha.title.role",
		engine.M("sanguosha.view.role", who(me.Seat), roleArg(me.Role)), termID("sanguosha.goal.", v.standpoint(me)).With())
	for seat := range v.Seats().Without(me.Seat).All() {
		if p := v.Player(seat); p.Role == Ruler || p.Role != "" && v.mode == ModeTeams {
			card.Lines = append(card.Lines, EventShown.With(who(seat), roleArg(p.Role), sideArg(p.Side)))
		}
	}
	if me.Reborn {
		card.Lines = append(card.Lines, engine.M("sanguosha.view.reborn"))
	}
	if me.Character == nil {
		return []engine.Section{card}
	}
	powers := section("sanguosha.title.character", me.Character.facts())
	for _, s := range me.Skills {
		powers.Lines = append(powers.Lines, engine.M("sanguosha.view.skill", engine.Nested("hint", s.Hint()), engine.Flag("always", v.Always(s))))
	}
	if me.Forms != nil {
		powers.Lines = append(powers.Lines, engine.M("sanguosha.view.forms", charactersArg(me.Forms)))
	}
	return []engine.Section{card, powers}
}

func (v *View) describeTable() []engine.Section {
	table := section("sanguosha.title.table")
	if v.turn != engine.NoSeat {
		table.Lines = append(table.Lines, engine.M("sanguosha.view.now",
			engine.Num("round", v.round), engine.Who("turn", v.turn), v.phase.arg(), engine.Num("deck", v.deck)))
	}
	for seat := range v.Seats().All() {
		table.Lines = append(table.Lines, v.describeSeat(v.Player(seat)))
	}
	if r, resolving := v.Resolving(); resolving {
		table.Lines = append(table.Lines, engine.M("sanguosha.view.resolving",
			r.Kind.arg(), engine.Who("user", r.User), engine.Who("target", r.Target), engine.Flag("cancelled", r.Cancelled())))
	}
	if !v.crop.Empty() {
		table.Lines = append(table.Lines, eventRevealed.With(v.crop.arg()))
	}
	if !v.Drafting() {
		return []engine.Section{table}
	}
	free := slices.DeleteFunc(slices.Clone(v.draft.Pool), func(c *Character) bool {
		return slices.Contains(v.draft.Good, c) || slices.Contains(v.draft.Bad, c)
	})
	return []engine.Section{table, section("sanguosha.title.draft",
		engine.M("sanguosha.view.picks", sideArg(SideGood), charactersArg(v.draft.Good)),
		engine.M("sanguosha.view.picks", sideArg(SideBad), charactersArg(v.draft.Bad)),
		engine.M("sanguosha.view.unpicked", charactersArg(free)))}
}

// marks lists what lies at a seat besides its cards.
func (v *View) marks(p *Player) (marks []engine.Msg) {
	mark := func(applies bool, name string, args ...engine.Arg) {
		if applies {
			marks = append(marks, termID("sanguosha.mark.", name).With(args...))
		}
	}
	mark(p.Chained, "chained")
	mark(p.FaceDown, "face-down")
	mark(v.drunk && p.Seat == v.turn, "drunk")
	mark(p.PileSkill != nil, "pile", p.PileSkill.arg(), p.Pile.arg())
	for _, s := range p.Spent {
		mark(true, "spent", s.arg(), engine.Flag("awakening", s.Awakening))
	}
	mark(p.Form != nil, "form", p.Form.arg(), p.borrowed.arg(), engine.Num("count", p.FormCount))
	mark(len(p.Skills) == len(v.granted()), "no-skills")
	return marks
}

func (v *View) describeSeat(p *Player) engine.Msg {
	args := []engine.Arg{who(p.Seat), p.Character.arg(), roleArg(p.Role), engine.Term("mark", roleID(cmp.Or(p.Guess, p.Mark)))}
	if p.Character == nil {
		return engine.M("sanguosha.view.seat-uncast", args...)
	}
	if !p.Alive {
		return engine.M("sanguosha.view.seat-dead", append(args,
			engine.Flag("waiting", v.mode == ModeReincarnation && !p.Gone && v.outcome == nil), engine.Num("offerings", p.OfferingCount))...)
	}
	var pending []engine.Msg
	for _, d := range p.Pending {
		pending = append(pending, d.Kind.ID().With())
	}
	known := p.Hand
	if p.Seat == v.Self() {
		known = Cards{}
	}
	return engine.M("sanguosha.view.seat", append(args, engine.Num("health", p.Health), engine.Num("most", p.MaxHealth),
		engine.Num("hand", p.HandCount), known.arg(), engine.Num("distance", v.Distance(v.Self(), p.Seat)),
		engine.List("equipment", p.Worn().Labels()), engine.List("pending", pending), engine.List("marks", v.marks(p)),
		engine.Flag("reborn", p.Reborn), engine.Flag("acted", p.Acted && v.mode == ModeTeams))...)
}

func (v *View) describeHand() []engine.Section {
	me := v.Player(v.Self())
	if me.Character == nil {
		return nil
	}
	cards, title := me.Hand, engine.ID("sanguosha.title.hand")
	if me.OfferingCount > 0 {
		cards, title = me.Offerings, "sanguosha.title.offerings"
	}
	hand := section(title)
	for c := range cards.All() {
		hand.Lines = append(hand.Lines, engine.M("sanguosha.view.card", c.set().arg(), engine.Term("help", c.Kind().helpID())))
	}
	if cards.Empty() {
		hand.Lines = lines("sanguosha.view.no-cards")
	}
	if me.Alive {
		hand.Lines = append(hand.Lines, engine.M("sanguosha.view.limits", engine.Num("range", me.Range()), engine.Num("health", v.HandLimit(me.Seat))))
	}
	return []engine.Section{hand}
}

func (v *View) describeDiscards() []engine.Section {
	pile := CardsOf(v.discards...)
	record := section("sanguosha.title.discards", engine.M("sanguosha.view.piles", engine.Num("count", pile.Len()), engine.Num("deck", v.deck)))
	for _, kind := range Kinds() {
		if cards := pile.Within(kind.Cards()); !cards.Empty() {
			record.Lines = append(record.Lines, engine.M("sanguosha.view.discarded",
				kind.arg(), engine.Num("count", cards.Len()), engine.Num("copies", kind.Cards().Within(v.cards).Len()), cards.arg()))
		}
	}
	return []engine.Section{record}
}

// roleTips names the series of tips for each standpoint.
var roleTips = map[engine.Role]string{
	Ruler: "sanguosha.tip.ruler-", Loyalist: "sanguosha.tip.loyalist-", Rebel: "sanguosha.tip.rebel-", Defector: "sanguosha.tip.defector-",
	"leader": "sanguosha.tip.leader-", Villain: "sanguosha.tip.leader-", Bodyguard: "sanguosha.tip.helper-", Henchman: "sanguosha.tip.helper-",
}

func (v *View) describeTips() (tips []engine.Section) {
	if stem, found := roleTips[v.standpoint(v.Player(v.Self()))]; found {
		tips = append(tips, series(stem, 3))
	}
	if v.mode == ModeReincarnation {
		tips = append(tips, series("sanguosha.tip.offering-", 2))
	}
	return append(tips, series("sanguosha.tip.general-", 5))
}
