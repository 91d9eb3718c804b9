package typed

import (
	"slices"
	"strconv"

	"nightfall/engine"
)

// Nothing is the option that stands for an empty answer, where one is allowed.
const Nothing engine.OptionID = ""

// NoNumber is the number of an item that no number picks.
const NoNumber = -1

// Question is a prompt as a person answers it: a game's, or one of a face's own.
type Question struct {
	*engine.Prompt
	Items []engine.MenuItem
	// Speech says that the person has the floor, so that every line but one of numbers is talk.
	Speech bool

	byNumber bool             // numbers alone answer it
	names    []string         // of the seats
	terms    []term           // made when words are first read against it
	things   map[string][]int // the items by their names, made likewise
	talk     string           // the last line that was no answer: a frame reads its draft several times
}

// NewQuestion returns a question that numbers alone answer.
func NewQuestion(prompt *engine.Prompt) *Question {
	q := &Question{Prompt: prompt, Items: prompt.Menu(), byNumber: true}
	if prompt.Min == 0 && q.Numbered(0) < 0 {
		q.Items = append(q.Items, engine.MenuItem{Option: engine.Option{ID: Nothing, Label: engine.M("typed.nothing"), Marks: engine.MarkPass}})
	}
	return q
}

// Numbered returns the index of the item that a number picks, or -1.
func (q *Question) Numbered(number int) int {
	return slices.IndexFunc(q.Items, func(item engine.MenuItem) bool { return item.Number == number })
}

// Only returns the one item that is on offer, or -1.
func (q *Question) Only() int {
	if len(q.Options) > 1 || q.Min == 0 && len(q.Options) > 0 {
		return -1
	}
	return slices.IndexFunc(q.Items, func(item engine.MenuItem) bool { return item.Why == nil })
}

// SoleTarget returns the item of the one seat that a move can be made on, or -1.
func (q *Question) SoleTarget() int {
	if only := q.Only(); only >= 0 && q.CanGoBack && q.Items[only].Seat != engine.NoSeat {
		return only
	}
	return -1
}

// Answer turns items into an answer, or says why they are none.
func (q *Question) Answer(picks []int) (ids []engine.OptionID, why *engine.Msg) {
	ids = []engine.OptionID{}
	for _, i := range picks {
		switch item := &q.Items[i]; {
		case item.Why != nil:
			return nil, item.Why
		case item.ID != Nothing:
			ids = append(ids, item.ID)
		}
	}
	if len(ids) < q.Min || len(ids) > q.Max {
		return nil, q.WrongCount()
	}
	return ids, nil
}

// WrongCount says how many items an answer takes.
func (q *Question) WrongCount() *engine.Msg {
	if q.Min == q.Max {
		return new(engine.M("engine.refusal.pick-exactly", engine.Num("count", q.Min)))
	}
	return new(engine.M("engine.refusal.pick-between", engine.Num("min", q.Min), engine.Num("max", q.Max)))
}

// NotOffered says that a number picks nothing, and which do.
func (q *Question) NotOffered(number int) engine.Msg {
	return engine.M("typed.no-such-number", engine.Num("number", number), engine.Literals("choices", q.offered()))
}

// offered lists the numbers that pick something.
func (q *Question) offered() (offered []string) {
	for _, item := range q.Items {
		if item.Why == nil && item.Number != NoNumber {
			offered = append(offered, strconv.Itoa(item.Number))
		}
	}
	return offered
}

// secret reports whether this is a ballot or a night choice, whose answer must not be said in any form.
func (q *Question) secret() bool {
	return !q.byNumber && (len(q.Verbs) > 0 || q.Purpose == engine.PromptBallot || q.Revisable)
}

func (q *Question) takes(verb engine.Verb) bool {
	return verb == engine.VerbPick || slices.Contains(q.Verbs, verb)
}
