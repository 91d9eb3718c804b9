package sanguosha

import (
	"slices"

	"nightfall/engine"
)

// seatStatus is a status line for each seat, built once.
type seatStatus [mostSeats + 1]engine.Msg

func statusOf(id engine.ID) (lines seatStatus) {
	for seat := range lines {
		lines[seat] = id.With(who(engine.Seat(seat)))
	}
	return lines
}

var (
	statusActing     = statusOf("sanguosha.status.acting")
	statusDiscarding = statusOf("sanguosha.status.discarding")
	statusChoosing   = statusOf("sanguosha.status.choosing")
	statusAnswering  = statusOf("sanguosha.status.answering")
	statusDying      = statusOf("sanguosha.status.dying")
	statusRescuing   = statusOf("sanguosha.status.rescuing")
)

// on returns a wait of some length on one seat.
func (lines *seatStatus) on(seat engine.Seat, length engine.Wait) engine.Wait {
	length.Status, length.Floor = lines[seat], engine.SeatsOf(seat)
	return length
}

// askAll is the one way to the players. Those who have left are not asked.
func (g *game) askAll(ask engine.Ask) []engine.Reply {
	g.turn.asks++
	if g.turn.asks > mostAsks {
		g.end("", 0, "sanguosha.ending.too-long")
	}
	ask.Round = g.round
	if g.gone != 0 {
		ask.Questions = slices.DeleteFunc(ask.Questions, func(q engine.Question) bool { return g.gone.Has(q.Seat) })
	}
	return g.host.Ask(ask)
}

// whoAccepts puts a yes or no to several seats at once, and returns those who did not pass.
func (g *game) whoAccepts(ask engine.Ask) (seats engine.Seats) {
	for _, reply := range g.askAll(ask) {
		if !reply.Passed() {
			seats = seats.With(reply.Seat)
		}
	}
	return seats
}

// ask puts one question. A seat that has left gives the default.
// Read the reply's own options: a lesson may have narrowed those of the question.
func (g *game) ask(wait engine.Wait, q engine.Question) engine.Reply {
	if g.gone.Has(q.Seat) {
		return byDefault(q)
	}
	if q.Idle && g.brisk {
		g.pauseInstead(wait, q)
		return engine.Reply{Seat: q.Seat}
	}
	return g.askAll(engine.Ask{Wait: wait, Questions: append(g.questions[:0], q)})[0]
}

func byDefault(q engine.Question) engine.Reply {
	reply := engine.Reply{Seat: q.Seat, Picks: picksOf(q.Options, q.DefaultPick()), Options: q.Options}
	if q.Then != nil {
		if next := q.Then(reply.Picks); next != nil {
			return byDefault(*next)
		}
	}
	return reply
}

func picksOf(options []engine.Option, ids []engine.OptionID) (picks engine.Picks) {
	for _, id := range ids {
		picks = append(picks, slices.IndexFunc(options, func(o engine.Option) bool { return o.ID == id }))
	}
	return picks
}

// pickOne asks a seat for one of the options, unless there is only one. The options must be public.
func (g *game) pickOne(seat engine.Seat, text engine.Msg, options []engine.Option) engine.Option {
	if len(options) == 1 {
		return options[0]
	}
	q := engine.Question{Seat: seat, Prompt: engine.PickOne(text, options)}
	return g.ask(statusChoosing.on(seat, g.responseTime), q).Option()
}

// pickSeats asks a seat for none or some of the seats. A timeout takes none.
func (g *game) pickSeats(seat engine.Seat, text engine.Msg, among engine.Seats, most int) (picked engine.Seats) {
	if among == 0 {
		return 0
	}
	q := engine.Question{Seat: seat, Prompt: engine.Prompt{Text: text, Options: engine.SeatOptions(among), Max: min(most, among.Len())}}
	reply := g.ask(statusChoosing.on(seat, g.responseTime), q)
	for _, i := range reply.Picks {
		picked = picked.With(reply.Options[i].Seat)
	}
	return picked
}

// askCard asks a seat for a hand card that fits, or a pass. Only a seat with an empty hand is spared the question.
func (g *game) askCard(seat engine.Seat, text engine.Msg, fits func(face) bool, unfit rule) Card {
	p := &g.players[seat]
	if p.hand.Empty() {
		return NoCard
	}
	choices := make([]choice, 0, usualChoices)
	for c := range p.hand.All() {
		choices = append(choices, choice{&cardOptions[c], unless(fits(p.face(c)), unfit)})
	}
	q := engine.Question{Seat: seat, Prompt: listed(text, choices, justPass)}
	return CardOf(g.ask(statusChoosing.on(seat, g.responseTime), q).Option().ID)
}

// pickCard has a seat pick one of a target's face-up cards among those given, or a hand card blind if any is among them.
// It returns NoCard when there is nothing to pick.
func (g *game) pickCard(seat, target engine.Seat, among Cards, cause engine.ID) Card {
	p := &g.players[target]
	var options []engine.Option
	if held := p.hand.Within(among).Len(); held > 0 {
		options = append(options, engine.Option{ID: optionHand, Label: engine.M("sanguosha.label.blind", engine.Num("count", held)), Key: keyHand})
	}
	for c := range p.Worn().Within(among).All() {
		options = append(options, keyed(wornOptions[c], keyWorn+int(c.Kind().Class())))
	}
	for _, d := range p.Pending {
		if among.Has(d.Card) {
			label := engine.M("sanguosha.label.pending", d.Kind.arg(), d.Card.set().arg())
			options = append(options, engine.Option{ID: d.Card.OptionID(), Label: label, Hint: &kindHints[d.Kind], Key: keyPending + slices.Index(delayedTricks, d.Kind)})
		}
	}
	if len(options) == 0 || !g.living.Has(seat) {
		return NoCard
	}
	picked := g.pickOne(seat, PromptPick.With(engine.Who("target", target), engine.Term("cause", cause)), options)
	if picked.ID == optionHand {
		return g.blind(target)
	}
	return CardOf(picked.ID)
}

// blind returns one of a seat's hand cards at random. The hand must not be empty.
func (g *game) blind(seat engine.Seat) Card {
	hand := g.players[seat].hand
	return hand.at(g.host.Rand(engine.ForSecretLots).IntN(hand.Len()))
}

func optionsOf(cards Cards) []engine.Option {
	options := make([]engine.Option, 0, cards.Len())
	for c := range cards.All() {
		options = append(options, cardOptions[c])
	}
	return options
}

func pickedCards(options []engine.Option, picks engine.Picks) (cards Cards) {
	for _, i := range picks {
		cards = cards.With(CardOf(options[i].ID))
	}
	return cards
}

// choice is an option, and the rule that bars it if one does.
type choice struct {
	option *engine.Option
	why    rule
}

// listed returns a prompt for one of the choices or the passes. Prompts are most of what a game allocates, so it counts first.
func listed(text engine.Msg, choices []choice, passes []engine.Option) engine.Prompt {
	open := 0
	for _, c := range choices {
		if c.why == allowed {
			open++
		}
	}
	p := engine.PickOne(text, make([]engine.Option, 0, open+len(passes)))
	if open < len(choices) {
		p.Barred = make([]engine.Barred, 0, len(choices)-open)
	}
	for _, c := range choices {
		if c.why == allowed {
			p.Options = append(p.Options, *c.option)
		} else {
			p.Barred = append(p.Barred, engine.Barred{Option: *c.option, Why: engine.Msg{ID: engine.ID(c.why)}, Before: len(p.Options)})
		}
	}
	p.Idle, p.Options = open == 0, append(p.Options, passes...)
	return p
}

// Room enough for nearly every list of choices, or of skills on offer, to stay on the stack.
const usualChoices, usualOffers = 16, 4
