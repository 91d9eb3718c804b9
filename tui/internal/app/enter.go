package app

import (
	"strings"
	"unicode"

	"nightfall/engine"
	"nightfall/lobby"
	"nightfall/tui/internal/text"
)

// intent is what Enter would do now. The hint and the key share it, so the screen always says what will happen.
type intent struct {
	hint text.Line
	do   func() (done bool) // the draft is cleared when it is done; nil does nothing
	chat bool               // it changes nothing above the log
}

func (m *model) enterLine() {
	it := m.intent()
	if !it.chat {
		m.drawn.spoil()
	}
	if it.do != nil && it.do() {
		m.input = editor{}
	}
}

// question asks for a line of text on the input line.
type question struct {
	text    engine.Msg
	label   engine.ID
	command string // that the answer completes
}

var nameQuestion = &question{engine.M("tui.ask.name"), "tui.label.name", "name"}

func (m *model) asked() *question {
	if m.you.NeedName != nil {
		return nameQuestion
	}
	return m.question
}

func (m *model) barred(why engine.Msg) intent {
	return intent{hint: m.Line(why).Tint(text.Warn), do: func() bool {
		m.refuse(why)
		return false
	}}
}

// will returns the intent of an action that cannot be refused here.
func (m *model) will(what text.Line, do func()) intent {
	return intent{hint: m.Say("tui.enter.key") + what, do: func() bool {
		do()
		return true
	}}
}

func (m *model) intent() intent {
	line := strings.TrimSpace(m.input.text())
	if command, is := m.input.command(); is {
		return intent{do: func() bool { return m.run(command) }}
	}
	if q := m.asked(); q != nil {
		if line == "" {
			return intent{}
		}
		return intent{hint: m.Say("tui.enter.key") + m.Say("tui.enter.confirm"), do: func() bool {
			done := m.run(q.command + " " + line)
			if done {
				m.question = nil
			}
			return done
		}}
	}
	if line == "" || m.searching() != nil && m.sought() != "" {
		return m.confirmIntent()
	}
	if numbers := parseNumbers(line); numbers != nil {
		if it, meant := m.numberIntent(numbers); meant {
			return it
		}
	}
	return m.sayIntent(line)
}

// parseNumbers is asked of the draft for every frame, so it spares a line with no digit the work.
func parseNumbers(line string) (numbers []int) {
	if strings.ContainsFunc(line, unicode.IsDigit) {
		numbers, _ = lobby.ParseNumbers(line)
	}
	return numbers
}

// typedPicks returns the items that the draft names, if it is all numbers, or else the first number that names none.
func (m *model) typedPicks(p *picker) (picks []int, unknown int) {
	for _, number := range parseNumbers(m.input.text()) {
		i := p.numbered(number)
		if i < 0 {
			return nil, number
		}
		picks = append(picks, i)
	}
	return picks, 0
}

func (m *model) numberIntent(numbers []int) (it intent, meant bool) {
	p := m.picker()
	if m.input.prompt != nil && m.playing() && m.prompt == nil && m.dialog == nil && m.top() == nil {
		// Said aloud, the number of a card would tell the table that it is held.
		late := engine.M("tui.pick.late")
		return intent{hint: m.Line(late).Tint(text.Warn), do: func() bool {
			m.refuse(late)
			return true
		}}, true
	}
	if p == nil {
		if layer := m.focused(); layer != nil && len(numbers) == 1 {
			return layer.pick(m, numbers[0])
		}
		return intent{}, false
	}
	picks, unknown := m.typedPicks(p)
	switch {
	case picks == nil && (p == m.actions || p == m.prompt && m.talking()):
		return intent{}, false
	case picks == nil:
		return m.barred(engine.M("tui.pick.unknown", engine.Num("number", unknown))), true
	}
	it = m.pickIntent(p, picks)
	if typedFor := m.input.prompt; typedFor != nil && typedFor != p {
		// The question changed under the player's fingers.
		it.do = func() bool {
			m.input.prompt = p
			m.refuse(engine.M("tui.pick.changed"))
			return false
		}
	}
	return it, true
}

func (m *model) pickIntent(p *picker, picks []int) intent {
	ids, why := p.answer(picks)
	if why != nil {
		it := m.barred(*why)
		if item := m.pointed(p); m.veiled(p) || item != nil && item.Why == why {
			it.hint = "" // the note has it
		}
		return it
	}
	var what text.Line
	for _, i := range picks {
		item := p.items[i]
		label := m.label(p, item)
		if item.Seat != engine.NoSeat && item.Label.Equal(item.Seat.Label()) {
			label = m.Line(item.Label)
		}
		what = text.Join(m.Say("words.comma"), what, label)
	}
	switch {
	case m.veiled(p):
		what = m.Say("tui.enter.confirm")
	case p == m.prompt && m.talking() && p.items[picks[0]].Seat != engine.NoSeat:
		what = m.Say("tui.enter.name", engine.Who("target", p.items[picks[0]].Seat))
	case p.Text.ID.Name() == "vote" && p.items[picks[0]].Seat != engine.NoSeat:
		what = m.Say("tui.enter.vote", engine.Who("target", p.items[picks[0]].Seat))
	}
	return intent{hint: m.Say("tui.enter.key") + what, do: func() bool {
		done := p.submit(ids)
		if done {
			p.focus, p.marked = -1, nil
		}
		return done
	}}
}

// confirmIntent is Enter on an empty line.
func (m *model) confirmIntent() intent {
	p, layer := m.picker(), m.focused()
	_, reading := layer.(*page)
	pointing := p != nil && (p.focus >= 0 || len(p.marked) > 0)
	switch {
	case layer != nil && m.dialog == nil && (!reading || !pointing):
		return layer.confirm(m)
	case p != nil && len(p.marked) > 0:
		return m.pickIntent(p, p.marked)
	case pointing:
		return m.pickIntent(p, []int{p.focus})
	case m.botSpeaks() && m.prompt == nil:
		return m.will(m.Say("tui.enter.hurry"), func() {
			if m.hurriedAt = m.now; m.hurried != m.clock {
				m.hurried = m.clock
				_ = m.Client.Do("hurry") // the speech may just have ended, which is as good
			}
		})
	case p == nil || p != m.prompt:
	case m.talking():
		return m.onlyOptionIntent(p, p.numbered(0))
	case p.only() >= 0:
		return m.onlyOptionIntent(p, p.only())
	}
	return intent{}
}

// onlyOptionIntent lets Enter end a speech or take an option that has no rival. Where a stray press would cost
// the player something, the first one only highlights it.
func (m *model) onlyOptionIntent(p *picker, only int) intent {
	it := m.pickIntent(p, []int{only})
	harmless := p.items[only].Marks&engine.MarkPass != 0 || p.Text.ID.Name() == "continue"
	if !harmless || m.talking() && !m.onVoiceCall() {
		it = intent{hint: m.Say("tui.enter.twice") + m.label(p, p.items[only]), do: func() bool {
			p.focus = only
			return true
		}}
		if m.veiled(p) {
			it.hint = ""
		}
	}
	if m.talking() && m.now.Sub(m.hurriedAt) < quickly {
		// The player is still hurrying the last speaker.
		it.do = func() bool {
			m.hurriedAt = m.now
			return true
		}
	}
	return it
}
