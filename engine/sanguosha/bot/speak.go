package bot

import (
	"slices"
	"strconv"

	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// What a bot says follows from public events alone, never from its role or its hand: it speaks as the seat that
// the table takes it for. It answers only people, so bots cannot talk each other into a loop.

// line is the stem of a thing to say, which the catalogue words in several ways.
type line string

const (
	sayAgreed  line = "sanguosha.say.agreed-"
	sayRefused line = "sanguosha.say.refused-"
	sayLoyal   line = "sanguosha.say.loyal-"
	sayRuler   line = "sanguosha.say.ruler-"
	sayDefy    line = "sanguosha.say.defy-"
	sayShrug   line = "sanguosha.say.shrug-"
	saySuspect line = "sanguosha.say.suspect-"
	sayUnsure  line = "sanguosha.say.unsure-"
	sayLost    line = "sanguosha.say.lost-"
	sayFocus   line = "sanguosha.say.focus-"
	sayThanks  line = "sanguosha.say.thanks-"
	sayPlea    line = "sanguosha.say.plea-"
	sayProtest line = "sanguosha.say.protest-"
	saySorry   line = "sanguosha.say.sorry-"

	wordings = 3
)

// lineActs says what the other bots are to make of a line.
var lineActs = map[line]engine.Statement{
	sayFocus: {Act: engine.ActIntend}, saySuspect: {Act: engine.ActSuspect}, sayPlea: {Act: engine.ActPlead},
	sayLoyal: {Act: engine.ActClaim, Word: string(sgs.Loyalist)}, sayProtest: {Act: engine.ActClaim, Word: string(sgs.Loyalist)},
}

// remark is something that a bot has cause to say.
type remark struct {
	line  line
	whom  engine.Seat // the seat that it names
	to    engine.Seat // the seat that it answers
	reply bool
	team  bool
	// among are the seats of which one should answer: the first that is a bot. If it is empty, this bot does.
	among engine.Seats
}

// voice is what a bot has to say, and has said.
type voice struct {
	able  bool // the rules have table talk
	next  remark
	said  map[line]int
	round int         // of its last remark that was no reply
	focus engine.Seat // the last that it called
}

// cue notes a remark. A reply goes before anything else.
func (b *bot) cue(r remark) {
	if r.reply || !b.voice.next.reply {
		b.voice.next = r
	}
}

// Talk says what the latest events have called for, if there is a person to hear it.
func (b *bot) Talk(open []engine.ChannelName, people engine.Seats) []engine.Statement {
	r, v := b.voice.next, &b.voice
	v.next = remark{}
	channel := engine.ChannelTable
	if r.team {
		channel = engine.ChannelTeam
	}
	switch {
	case r.line == "" || !v.able || people == 0 || !slices.Contains(open, channel):
		return nil
	case r.reply && (!people.Has(r.to) || r.among != 0 && (r.among&^people).After(r.to) != b.me):
		return nil
	case !r.reply && !b.worthSaying(&r, people):
		return nil
	}
	s, whom := lineActs[r.line], r.whom.Label()
	if c := b.player(r.whom).Character; c != nil {
		whom = c.ID().With()
	}
	if s.Act == "" {
		s.Act = engine.ActPass
	}
	if v.said == nil {
		v.said = map[line]int{}
	}
	words := engine.M(engine.ID(string(r.line)+strconv.Itoa(1+(int(b.me)+v.said[r.line])%wordings)),
		engine.Nested("whom", whom), engine.Flag("teams", b.view.Mode() == sgs.ModeTeams))
	v.said[r.line]++
	s.Target, s.Reason, s.Channel = r.whom, &words, channel
	return []engine.Statement{s}
}

// worthSaying keeps what nobody asked for to one remark a round, and most kinds to once a game.
func (b *bot) worthSaying(r *remark, people engine.Seats) bool {
	v := &b.voice
	switch {
	case v.round == b.view.Round() || r.line != sayFocus && r.line != sayThanks && v.said[r.line] > 0:
		return false
	case r.line == sayFocus:
		if r.whom = b.openFoe(); r.whom == engine.NoSeat || r.whom == v.focus || r.team && b.openAllies(b.me)&people == 0 {
			return false
		}
		v.focus = r.whom
	}
	v.round = b.view.Round()
	return true
}

// cueReply answers a statement that is aimed at the bot, or at its side.
func (b *bot) cueReply(speaker engine.Seat, s engine.Statement, addressed engine.Seats, team bool) {
	r := remark{to: speaker, reply: true, team: team}
	switch {
	case speaker == b.me:
	case s.Act == engine.ActIntend && s.Target != b.me && b.view.Living().Has(s.Target):
		allies := b.openAllies(speaker).Without(s.Target)
		if addressed&allies != 0 {
			allies &= addressed
		}
		r.whom, r.among = s.Target, allies
		if !allies.Has(b.me) {
			break
		}
		r.line = sayAgreed
		if b.openRegard(b.me, s.Target) > friendly {
			r.line = sayRefused
		}
	case s.Target != b.me:
	case s.Act == engine.ActQuestion && (s.Word == engine.AskSuspect || s.Word == engine.AskVote):
		r.line, r.whom = saySuspect, b.openFoe()
		if r.whom == engine.NoSeat {
			r.line = sayUnsure
		}
	case s.Act == engine.ActQuestion && s.Word != engine.AskRole:
		r.line = sayLost
	case s.Act == engine.ActTrust:
	case s.Act == engine.ActIntend && (b.me == b.memory.crown || b.view.Mode() == sgs.ModeTeams):
		if b.me == b.memory.crown || b.openRegard(b.me, speaker) < 0 {
			r.line = sayDefy
		}
	case b.me == b.memory.crown:
		r.line = sayRuler
	case b.view.Mode() != sgs.ModeTeams:
		r.line = sayLoyal
		if !b.passesForLoyal(b.me) {
			r.line = sayShrug
		}
	}
	if r.line != "" {
		b.cue(r)
	}
}

// cueRemark notices the moments that deserve a word. The view shows the position before the event.
func (b *bot) cueRemark(m engine.Msg) {
	seat, source, teams := m.Seat("seat"), m.Seat("source"), b.view.Mode() == sgs.ModeTeams
	switch m.ID {
	case sgs.EventTurn:
		b.voice.next = (remark{})
		if seat == b.me && b.leads(seat) {
			b.cue(remark{line: sayFocus, team: teams})
		}
	case sgs.EventDamaged:
		if seat == b.me && source == b.memory.crown && !teams && m.Num("health") > 0 && b.passesForLoyal(seat) && b.singledOut() {
			b.cue(remark{line: sayProtest})
		} else if seat == b.me && m.Num("health") == 1 && b.leads(seat) {
			b.cue(remark{line: sayPlea})
		}
	case "sanguosha.event.recovered":
		if seat == b.me && source != seat && b.view.Dying() == seat && m.Num("health") > 0 {
			b.cue(remark{line: sayThanks, whom: source})
		}
	case "sanguosha.event.penalty":
		if seat == b.me {
			b.cue(remark{line: saySorry})
		}
	}
}

// singledOut reports whether the card being resolved has one target.
func (b *bot) singledOut() bool {
	r, _ := b.view.Resolving()
	return r.Targets.Len() == 1
}

// passesForLoyal reports whether a seat could say that it is loyal without being laughed at.
func (b *bot) passesForLoyal(seat engine.Seat) bool {
	return len(b.belief.worlds) > 0 && b.memory.standing[loyalist] > 0 && b.belief.openOdds(seat)[rebel] < 0.8
}

// openRegard is the regard that the table supposes one seat to have for another.
func (b *bot) openRegard(seat, other engine.Seat) float64 {
	switch {
	case b.view.Mode() == sgs.ModeTeams:
		return 1 - when(b.player(seat).Side != b.player(other).Side, 2)
	case len(b.belief.worlds) == 0:
		return 0
	case seat == b.memory.crown || b.passesForLoyal(seat):
		return b.stance(loyalist, b.headTilt()).dot(b.belief.openOdds(other))
	}
	return b.stance(rebel, b.headTilt()).dot(b.belief.openOdds(other))
}

// openAllies returns the living seats that would speak up as another's allies.
func (b *bot) openAllies(of engine.Seat) engine.Seats {
	return seatsWhere(b.view.Living().Without(of), func(seat engine.Seat) bool { return b.openRegard(seat, of) > friendly })
}

// openFoe returns the plain enemy whom the bot would be expected to go for, if there is one.
func (b *bot) openFoe() engine.Seat {
	foe, _ := bestSeat(b.others(), func(seat engine.Seat) float64 {
		if b.openRegard(b.me, seat) > -plainly {
			return never
		}
		p := b.player(seat)
		return when(b.leads(seat), 1.5) - float64(p.Health) - 0.2*float64(p.HandCount) - when(p.Reborn, 3)
	})
	return foe
}
