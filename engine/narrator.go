package engine

// Narrator tells a game to a person as its players would, where that is more than a line for each event.
// It reads one view, and so knows no more than that viewer.
type Narrator interface {
	// Narrate must be given every event, just after the view has applied it.
	Narrate(event Msg) Narration
	// Reword returns the text of a prompt with its seats named as the log names them.
	Reword(Msg) Msg
	// Label returns what to read out for an item of a prompt's menu. A message with no id leaves the item out.
	Label(MenuItem) Msg
}

// Narration is what one event does to the log.
type Narration struct {
	Line Msg // has no id if the event shows nothing
	// Replaces says that Line is the narrator's previous line, grown longer.
	Replaces bool
	// Open says that the narrator's latest line may still grow. A face that cannot rewrite a line may hold it back.
	Open bool
}

// NarratorOf returns a new narrator for a view. If the view has none of its own, each event is told as it is.
func NarratorOf(view View) Narrator {
	if narrated, ok := view.(interface{ Narrator() Narrator }); ok {
		return narrated.Narrator()
	}
	return verbatim{}
}

type verbatim struct{}

func (verbatim) Narrate(event Msg) Narration { return Narration{Line: event} }

func (verbatim) Reword(m Msg) Msg { return m }

func (verbatim) Label(item MenuItem) Msg { return item.Label }
