package typed

import (
	"slices"

	"nightfall/engine"
)

// read reads a line as an answer. It gives Talk for a line that is not meant as one.
func (q *Question) read(line string) Reading {
	if line != q.talk || line == "" {
		if r := q.readAfresh(line); r.Kind != Talk {
			return r
		}
		q.talk = line
	}
	return Reading{Kind: Talk, Text: line}
}

func (q *Question) readAfresh(line string) Reading {
	terms, whole := q.split(line)
	if !whole || !q.meantBy(terms) {
		return q.readName(line)
	}
	numbers, why := q.numbers(terms)
	if why != nil {
		return hold(line, *why)
	}
	return q.pick(line, numbers)
}

// meantBy reports whether terms have the form of an answer to this question. Ballots and night choices take the most forms.
func (q *Question) meantBy(terms []term) bool {
	has := func(kinds ...termKind) bool {
		return slices.ContainsFunc(terms, func(t term) bool { return slices.Contains(kinds, t.kind) })
	}
	foreignVerb := slices.ContainsFunc(terms, func(t term) bool { return t.kind == aVerb && !q.takes(t.verb) })
	switch {
	case has(aJoiner) && q.Max < 2:
		return false
	case q.byNumber:
		return has(aNumber) && !has(aVerb, aNumeral, aMark, aFiller)
	case foreignVerb && q.Purpose != engine.PromptBallot, has(aFiller) && !has(aVerb):
		return false
	case q.secret():
		return has(aNumber, aNumeral, aName, aLabel) || len(terms) == 1 && q.withVerb(terms[0].verb, engine.NoSeat) >= 0
	}
	offered := func(t term) bool { return t.kind == aName && q.withSeat(engine.Seat(t.number)) >= 0 }
	return has(aNumber) || len(terms) == 1 && offered(terms[0]) || has(aVerb) && has(aName, aLabel, aNumeral)
}

// readLabel reads a line that is nothing but the label of one option. It is for a line that could not be said anyway.
func (q *Question) readLabel(line string) (r Reading, is bool) {
	terms, whole := q.split(line)
	if !whole || len(terms) != 1 || terms[0].kind != aLabel {
		return r, false
	}
	return q.pick(line, []int{q.labelled(terms[0].text, nil)}), true
}

func (q *Question) withSeat(seat engine.Seat) int {
	return slices.IndexFunc(q.Items, func(item engine.MenuItem) bool { return item.Seat == seat })
}

// withVerb returns the item that a verb names for a seat. With no seat, it is the verb's item if it has just one.
func (q *Question) withVerb(verb engine.Verb, seat engine.Seat) int {
	found := -1
	for i, item := range q.Items {
		if verb != "" && item.Verb == verb && (seat == engine.NoSeat || item.Seat == seat) {
			if found >= 0 {
				return -1
			}
			found = i
		}
	}
	return found
}

// numbers gives the number of each item that the terms name. "2 bob" names one.
func (q *Question) numbers(terms []term) (numbers []int, why *engine.Msg) {
	var verb engine.Verb
	previous := aFiller
	for _, t := range terms {
		var number int
		switch t.kind {
		case aMark, aFiller, aJoiner:
			continue
		case aVerb:
			verb = t.verb
			continue
		case aLabel:
			number = q.labelled(t.text, numbers)
		default:
			if number, why = q.aimed(verb, t); why != nil {
				return nil, why
			}
		}
		if again := len(numbers) > 0 && numbers[len(numbers)-1] == number && t.kind != previous; !again {
			numbers = append(numbers, number)
		}
		previous = t.kind
	}
	if i := q.withVerb(verb, engine.NoSeat); numbers == nil && i >= 0 {
		numbers = []int{q.Items[i].Number}
	}
	return numbers, nil
}

// labelled returns the number of an item with this label: the number just typed, if that is one.
func (q *Question) labelled(label string, typed []int) (number int) {
	for _, t := range slices.Backward(q.terms) {
		if t.kind == aLabel && t.text == label {
			if number = q.Items[t.number].Number; len(typed) > 0 && typed[len(typed)-1] == number {
				break
			}
		}
	}
	return number
}

// aimed returns the number of the item that a verb and a seat name together.
func (q *Question) aimed(verb engine.Verb, t term) (int, *engine.Msg) {
	seat := engine.NoSeat
	if t.number <= len(q.names) {
		seat = engine.Seat(t.number)
	}
	if i := q.withVerb(verb, seat); i >= 0 && seat != engine.NoSeat {
		return q.Items[i].Number, nil
	}
	i := q.Numbered(t.number)
	otherItem := i >= 0 && t.kind == aName && q.Items[i].Seat != seat
	otherVerb := i >= 0 && q.Items[i].Marks&engine.MarkPass == 0 && verb != engine.VerbPick && slices.Contains(q.Verbs, verb) && !q.does(i, verb)
	if otherVerb && seat == engine.NoSeat {
		return 0, new(q.NotOffered(t.number))
	}
	if otherVerb || !q.Compound && (otherItem || i < 0 && t.kind == aName) {
		return 0, new(engine.M("typed.no-such-seat", engine.Who("target", seat)))
	}
	return t.number, nil
}

// does reports whether one of the question's verbs names an item. An item with no verb of its own goes with any that no other has.
func (q *Question) does(i int, verb engine.Verb) bool {
	if own := q.Items[i].Verb; own != "" {
		return own == verb
	}
	return !slices.ContainsFunc(q.Items, func(item engine.MenuItem) bool { return item.Verb == verb })
}

// pick turns numbers into an answer. In a move of several steps, those that this step cannot take are for the next.
func (q *Question) pick(line string, numbers []int) Reading {
	r := Reading{Kind: Answer, Text: line}
	if q.Compound && len(numbers) > max(q.Max, 1) {
		numbers, r.Rest = numbers[:max(q.Max, 1)], numbers[max(q.Max, 1):]
	}
	for _, number := range numbers {
		i := q.Numbered(number)
		if i < 0 {
			return hold(line, q.NotOffered(number))
		}
		r.Picks = append(r.Picks, i)
	}
	if r.IDs, r.Why = q.Answer(r.Picks); r.Why != nil {
		r.Kind = Refused
	}
	return r
}

// command reads a command that begins with a verb, such as "vote 2". It is an answer or nothing.
func (q *Question) command(line string, verb engine.Verb) Reading {
	if q == nil || !q.takes(verb) {
		return refuse(line, engine.M("typed.not-asked", engine.Term("verb", verb.ID())))
	}
	// The verb leaves no doubt, even for one who has the floor.
	worded := *q
	worded.byNumber = false
	r := worded.readAfresh(line)
	switch r.Kind {
	case Talk:
		return refuse(line, engine.M("typed.verb-usage", engine.Term("verb", verb.ID())))
	case Held:
		return refuse(line, *r.Why)
	}
	return r
}
