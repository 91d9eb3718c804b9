package app

import (
	"strings"

	"nightfall/engine"
	"nightfall/internal/typed"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/menus"
	"nightfall/tui/internal/picker"
	"nightfall/tui/internal/text"
)

// intent is what Enter would do now. The hint and the key share it, so the screen always says what will happen.
type intent struct {
	hint text.Line
	do   func() // nil does nothing
	chat bool   // it changes nothing above the log
}

func (m *model) enterLine() {
	it := m.intent()
	if !it.chat {
		m.drawn.invalidate()
	}
	m.input.pointing = false
	if it.do != nil {
		it.do()
	}
}

// read reads the draft against the question that has the keys.
func (m *model) read() typed.Reading {
	if p := m.picker(); p != nil && p != m.prompt {
		return m.input.Read(p.Question)
	}
	return m.input.Read(nil)
}

// will returns the intent of an action that uses the draft up, and cannot be refused here.
func (m *model) will(what text.Line, do func()) intent {
	return intent{hint: m.Say("tui.enter.key") + what, do: func() {
		m.input.Clear()
		do()
	}}
}

func (m *model) intent() intent {
	r, line := m.read(), strings.TrimSpace(m.input.Text())
	_, command := typed.AsCommand(line)
	numbers := typed.Numbers(line)
	thing, query := typed.AsQuery(line)
	_, queryBeforeAnswer := typed.AsQuery(r.Words)
	switch q, p := m.input.asked(), m.picker(); {
	case m.input.pointing && p != nil && p.Pointed() != nil:
		return m.pickIntent(p, p.Pointed())
	case command:
	case q != nil && line == "":
		return intent{}
	case q != nil:
		return intent{hint: m.Say("tui.enter.key") + m.Say("tui.enter.confirm"), do: func() {
			m.input.Enter(typed.Reading{Kind: typed.Command}, func() bool {
				done := m.run(q.Command + " " + line)
				if done {
					m.input.question = nil
				}
				return done || q == menus.AskName // a refused name is no line to bring back in a room
			})
		}}
	case query && !queryBeforeAnswer && typed.Numbers(thing) != nil:
		return m.will(m.Say("tui.enter.explain"), func() { m.explainNumber(typed.Numbers(thing)[0]) })
	case r.Kind == typed.Empty, r.Kind != typed.Answer && m.searching() != nil && m.input.sought() != "":
		return m.confirmIntent()
	case m.confirming() && typed.Yes(line):
		return m.will(p.Label(&m.Scene, p.Items[0]), func() { p.Give([]engine.OptionID{yes}) })
	case m.confirming() && typed.No(line):
		return m.will(p.Label(&m.Scene, p.Items[1]), p.Back)
	case p == nil && m.focused() != nil && len(numbers) == 1:
		if it, meant := m.focused().pick(m, numbers[0]); meant {
			return it
		}
	case p == nil && m.focusedMenu() != nil && r.Kind == typed.Talk:
		if it, meant := (listing{m.focusedMenu()}).named(m, line); meant {
			return it
		}
	}
	return m.readingIntent(r)
}

// readingIntent does with the line what it was read as.
func (m *model) readingIntent(r typed.Reading) (it intent) {
	p := m.picker()
	var do func() bool
	switch r.Kind {
	case typed.Command:
		do = func() bool { return m.act(r.Text) }
	case typed.Answer:
		it.hint, do = m.pickHint(p, r.Picks, r.Rest), func() bool { return p.Give(r.IDs) }
	case typed.Talk:
		it.hint, it.chat, do = m.Readers(r.Channel), true, func() bool { return m.say(r.Channel, r.Text) }
		if m.input.Empty() {
			it.hint = m.Say("tui.enter.say-held", engine.Text("line", text.Plain.Of(r.Text).Cut(m.Width/3).String()))
		}
	default:
		it.hint = m.Line(*r.Why).Tint(text.Warn)
		if p != nil && m.concealed(p) || r.Picks != nil && p.Items[r.Picks[len(r.Picks)-1]].Why == r.Why {
			it.hint = "" // the note has it
		}
	}
	if r.Kind != typed.Answer && m.channelHidden() {
		it.hint = ""
	}
	it.do = func() {
		m.input.refusal = r.Why
		m.input.Enter(r, do)
	}
	return it
}

// pickIntent answers with options that were chosen by the arrows. The draft stays.
func (m *model) pickIntent(p *picker.Picker, picks []int) intent {
	ids, why := p.Answer(picks)
	if why == nil {
		return intent{hint: m.pickHint(p, picks, nil), do: func() { p.Give(ids) }}
	}
	it := intent{do: func() { m.refuse(*why) }}
	if item := m.pointed(p); !m.concealed(p) && (item == nil || item.Why != why) { // or else the note has it
		it.hint = m.Line(*why).Tint(text.Warn)
	}
	return it
}

func (m *model) pickHint(p *picker.Picker, picks, rest []int) text.Line {
	var what text.Line
	for _, i := range picks {
		item := p.Items[i]
		label := p.Label(&m.Scene, item)
		if item.Seat != engine.NoSeat && item.Label.Equal(item.Seat.Label()) {
			label = m.seatLabel(p, item)
		}
		what = text.Join(m.Say("words.comma"), what, label)
	}
	for _, number := range rest {
		what += " → " + board.Number(number)
	}
	switch seat := p.Items[picks[0]].Seat; {
	case m.concealed(p):
		what = m.Say("tui.enter.confirm")
	case p.Speech && seat != engine.NoSeat:
		what = m.Say("tui.enter.name", engine.Who("target", seat))
	case p.Purpose == engine.PromptBallot && seat != engine.NoSeat:
		what = m.Say("tui.enter.vote", engine.Who("target", seat))
	}
	return m.Say("tui.enter.key") + what
}

// seatLabel names an option that is a seat: as the board draws it where there is room, or else by its player.
func (m *model) seatLabel(p *picker.Picker, item engine.MenuItem) text.Line {
	if p.Custom != nil && !m.Narrow() {
		if drawn := p.Custom(item); drawn != "" {
			return board.Number(item.Number) + " " + drawn.In(text.Plain)
		}
	}
	return m.Line(item.Label)
}

// confirmIntent is Enter on an empty line.
func (m *model) confirmIntent() intent {
	p, layer := m.picker(), m.focused()
	_, reading := layer.(*page)
	pointing := p != nil && p.Pointed() != nil
	switch {
	case layer != nil && m.dialog == nil && (!reading || !pointing):
		return layer.confirm(m)
	case pointing:
		return m.pickIntent(p, p.Pointed())
	case m.ending():
		return m.will(m.Say("tui.action.story"), m.openStory)
	case m.botSpeaks() && m.prompt == nil:
		return m.will(m.Say("tui.enter.hurry"), func() {
			if m.turn.hurried != m.Floor || m.now.Sub(m.turn.hurriedAt) > quickly {
				_ = m.client.Do("hurry") // the speech may just have ended, which is as good
			}
			m.turn.hurried, m.turn.hurriedAt = m.Floor, m.now
		})
	case p == nil || p != m.prompt:
	case p.Speech:
		return m.onlyOptionIntent(p, p.Numbered(0))
	case p.Only() >= 0:
		return m.onlyOptionIntent(p, p.Only())
	}
	return intent{}
}

// onlyOptionIntent lets Enter end a speech or take an option that has no rival. Where a stray press would cost
// the player something, the first one only highlights it.
func (m *model) onlyOptionIntent(p *picker.Picker, only int) intent {
	it := m.pickIntent(p, []int{only})
	harmless := p.Items[only].Marks&engine.MarkPass != 0 || p.Purpose == engine.PromptContinue
	if !harmless || p.Speech && !m.onVoiceCall() {
		it = intent{hint: m.Say("tui.enter.twice") + p.Label(&m.Scene, p.Items[only]), do: func() { p.Focus = only }}
		if m.concealed(p) {
			it.hint = ""
		}
	}
	if p.Speech && m.now.Sub(m.turn.hurriedAt) < quickly {
		it.do = func() { m.turn.hurriedAt = m.now } // the player is still hurrying the last speaker
	}
	return it
}
