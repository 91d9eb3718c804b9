// Package lines holds the faces that are made of lines: JSON for programs, plain text for people, and the
// answers of the commands that print and exit. It knows no SSH and no game, and writes no escape code.
package lines

import (
	"io"

	"nightfall/engine"
	"nightfall/internal/locale"
	"nightfall/internal/words"
)

// Console is the other end of a session.
type Console struct {
	In       io.Reader
	Out, Err io.Writer
	Env      []string // KEY=value
	// Terminal says that keys come raw: nothing but us echoes, edits, or turns LF into CRLF.
	Terminal bool
	Quiet    bool       // the terminal wants no echo
	Width    func() int // zero without a terminal
	Probe    func()     // checks, without waiting, that the other end still answers
	Answered func()     // hears of each legal answer
}

// language returns the language of a setting, or else of the client's locale.
func (c Console) language(setting string) *words.Language {
	if language, found := words.Find(setting); found {
		return language
	}
	return locale.Env(c.Env).Language()
}

// printer gathers lines for one reader, so that a batch of updates costs one write.
type printer struct {
	Console
	reader  words.Reader
	pending []byte
}

func newPrinter(console Console) printer {
	return printer{Console: console, reader: words.Reader{Language: console.language("")}}
}

func (p *printer) line(text string) {
	p.pending = append(p.pending, text...)
	p.endLine()
}

func (p *printer) endLine() {
	if p.Terminal {
		p.pending = append(p.pending, '\r')
	}
	p.pending = append(p.pending, '\n')
}

// say prints a message, unless it is one that nobody reads.
func (p *printer) say(m engine.Msg) {
	if text := p.reader.Text(m); text != "" {
		p.line(text)
	}
}

func (p *printer) texts(messages []engine.Msg) []string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = p.reader.Text(m)
	}
	return texts
}

// title words a message that may be absent.
func (p *printer) title(m engine.Msg) string {
	if m.ID == "" {
		return ""
	}
	return p.reader.Text(m)
}

func (p *printer) flush() error {
	const keptBytes = 1 << 10
	if len(p.pending) == 0 {
		return nil
	}
	_, err := p.Out.Write(p.pending)
	if p.pending = p.pending[:0]; cap(p.pending) > keptBytes {
		p.pending = nil
	}
	return err
}
