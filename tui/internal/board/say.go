package board

import (
	"hash/maphash"
	"slices"
	"sync"
	"sync/atomic"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/tui/internal/text"
)

// Line words a message.
func (s *Scene) Line(m engine.Msg) text.Line { return s.Say(m.ID, m.Args...) }

// label is a message that reads the same at every table, with its words.
type label struct {
	language *words.Language
	msg      engine.Msg
	line     text.Line
}

// labelsLately holds the labels that were last worded, each in the slot that it hashes to. Most of a screen is such labels.
var labelsLately [1 << 11]atomic.Pointer[label]

// Say words a message by its id.
func (s *Scene) Say(id engine.ID, args ...engine.Arg) text.Line {
	hash := maphash.String(digestSeed, string(id))
	for i := range args {
		switch arg := &args[i]; {
		case arg.Kind == engine.KindTerm:
			hash = hash*31 + maphash.String(digestSeed, arg.Text)
		case arg.Kind <= engine.KindFlag && arg.Name != "seat":
			hash = hash*31 + uint64(arg.Num) + 1
		default:
			return s.word(id, args)
		}
	}
	if s.Language != nil {
		hash += maphash.String(digestSeed, s.Language.Tag())
	}
	slot := &labelsLately[hash%uint64(len(labelsLately))]
	found := slot.Load()
	if found == nil || found.language != s.Language || !found.msg.Equal(id.With(args...)) {
		found = &label{s.Language, id.With(slices.Clone(args)...), s.word(id, args)}
		slot.Store(found)
	}
	return found.line
}

// spareSpans are the buffers that messages are worded into.
var spareSpans = sync.Pool{New: func() any { return new([]words.Span) }}

func (s *Scene) word(id engine.ID, args []engine.Arg) text.Line {
	spans := spareSpans.Get().(*[]words.Span)
	defer spareSpans.Put(spans)
	*spans = s.AppendSpans((*spans)[:0], id, args)
	return text.From(*spans)
}
