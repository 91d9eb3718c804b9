package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// word is where a seat stands by what it has said. Saying a thing twice adds nothing.
type word struct {
	claim            engine.Role
	suspects, trusts engine.Seats
	focus            engine.Seat
	// The last rounds in which its call to focus, and its plea, still hold.
	focusUntil, pleaUntil int
}

// claimWeights is how likely each role is to make a claim. Anybody may say that they are loyal, but few own up falsely.
var claimWeights = map[engine.Role]byRole{
	"":           {1, 1, 1, 1},
	sgs.Loyalist: {ruler: 1, loyalist: 1, rebel: 0.5, defector: 1},
	sgs.Rebel:    {ruler: 1, loyalist: 0.1, rebel: 1, defector: 0.2},
	sgs.Defector: {ruler: 1, loyalist: 0.2, rebel: 0.3, defector: 1},
}

// How far a friend's word moves the regard for a seat of which nothing is known. Deeds leave less and less room for it.
const (
	opinionSway = 0.45
	focusSway   = 0.7
	pleaSway    = 0.35
)

func (b *bot) readHeard(_ engine.Seat, m engine.Msg) {
	speaker, heard, _ := engine.HeardIn(m)
	b.memory.unsaid[speaker] = b.memory.words[speaker]
	if heard.Channel == engine.ChannelDead {
		return
	}
	team := heard.Channel == engine.ChannelTeam
	if heard.Channel != engine.ChannelWhisper && len(heard.Acts) == 0 && heard.Addressed.Has(b.me) {
		b.cue(remark{line: sayLost, to: speaker, reply: true, team: team})
	}
	for _, s := range heard.Acts {
		b.take(speaker, s)
		if heard.Channel != engine.ChannelWhisper {
			b.cueReply(speaker, s, heard.Addressed, team)
		}
	}
}

func (b *bot) readStatement(speaker engine.Seat, m engine.Msg) {
	s := engine.Statement{Act: engine.Act(m.Text("act")), Target: m.Seat("target"), Word: m.Text("word")}
	b.take(speaker, s)
	b.cueReply(speaker, s, 0, m.Flag("team"))
}

func (b *bot) readUnsaid(speaker engine.Seat, _ engine.Msg) {
	b.holdTo(speaker, b.memory.unsaid[speaker])
	if b.voice.next.reply && b.voice.next.to == speaker {
		b.voice.next = remark{}
	}
}

func (b *bot) take(speaker engine.Seat, s engine.Statement) {
	w, until := b.memory.words[speaker], b.view.Round()+1
	switch s.Act {
	case engine.ActClaim:
		if _, known := claimWeights[engine.Role(s.Word)]; known {
			w.claim = engine.Role(s.Word)
		}
	case engine.ActSuspect:
		w.suspects, w.trusts = w.suspects.With(s.Target), w.trusts.Without(s.Target)
	case engine.ActTrust:
		w.suspects, w.trusts = w.suspects.Without(s.Target), w.trusts.With(s.Target)
	case engine.ActIntend:
		w.focus, w.focusUntil = s.Target, until
	case engine.ActPlead:
		w.pleaUntil = until
	}
	if s.Target != engine.NoSeat && s.Target == b.memory.crown && s.Act == engine.ActIntend {
		w.claim = sgs.Rebel // nobody else would call for that
	}
	b.holdTo(speaker, w)
}

// holdTo replaces a seat's word, and weighs its claim in place of the one before.
func (b *bot) holdTo(speaker engine.Seat, w word) {
	old := b.memory.words[speaker]
	b.memory.words[speaker] = w
	if w.claim == old.claim || !b.inDoubt(speaker) {
		return
	}
	change := claimWeights[w.claim]
	for r := range change {
		change[r] /= claimWeights[old.claim][r]
	}
	b.belief.weigh(speaker, change)
}

// heedWords moves the regard by what friends have said. Who is a friend goes by the regard before anybody's word.
func (b *bot) heedWords() {
	if b.self.Role == sgs.Defector {
		return // he has no friends, and keeps his own counsel
	}
	byDeeds, round := b.regard, max(b.view.Round(), 1)
	var focused, pleading engine.Seats
	for speaker := range b.view.Seats().Without(b.me).All() {
		w, credit := &b.memory.words[speaker], min(byDeeds[speaker], 1)
		if w.pleaUntil >= round {
			pleading = pleading.With(speaker)
		}
		if credit <= friendly {
			continue
		}
		for seat := range (w.suspects | w.trusts).Without(b.me).All() {
			if b.inDoubt(seat) {
				doubt := max(1-max(byDeeds[seat], -byDeeds[seat]), 0)
				b.regard[seat] += credit * doubt * opinionSway * (1 - when(w.suspects.Has(seat), 2))
			}
		}
		if w.focusUntil >= round && b.mayFocus(speaker, w.focus, byDeeds[w.focus]) {
			focused = focused.With(w.focus)
		}
	}
	for seat := range pleading.All() {
		b.regard[seat] += when(b.regard[seat] > 0, pleaSway)
	}
	for seat := range focused.All() {
		b.regard[seat] = min(b.regard[seat], -0.3) - focusSway - when(byDeeds[seat] < -friendly, focusSway)
	}
}

// mayFocus reports whether a friend's call leaves deeds their due: a seat that has served the caller's side is spared.
func (b *bot) mayFocus(caller, target engine.Seat, regard float64) bool {
	if target == b.me || b.vital(target) || regard > friendly {
		return false
	}
	return regard < -plainly || b.openRegard(caller, target) <= friendly/2
}
