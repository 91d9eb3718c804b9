package typed

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// Speller gives a term in every language. A nil one knows none.
type Speller func(engine.ID) []string

// Spellings lists the ways to type a thing: its word, and its label in every language.
func (s Speller) Spellings(word string, label engine.Msg) []string {
	spellings := []string{engine.Normalize(word)}
	if text := label.Text("value"); text != "" {
		return append(spellings, engine.Normalize(text))
	}
	if s != nil && label.ID != "" {
		for _, spelling := range s(label.ID) {
			spellings = append(spellings, engine.Normalize(Unquoted(spelling)))
		}
	}
	return spellings
}

// Spells reports whether what was typed is the word, or its label in some language.
func (s Speller) Spells(typed, word string, label engine.Msg) bool {
	spellings := s.Spellings(word, label)
	return typed != "" && (slices.Contains(spellings, engine.Normalize(typed)) || slices.Contains(spellings, engine.Normalize(Unquoted(typed))))
}

// Find returns the choice of that word, or else the first with that label in some language.
func (s Speller) Find(typed string, choices []engine.Choice) (engine.Choice, bool) {
	i := slices.IndexFunc(choices, func(c engine.Choice) bool { return c.Word == engine.Normalize(typed) })
	if i < 0 {
		i = slices.IndexFunc(choices, func(c engine.Choice) bool { return s.Spells(typed, c.Word, c.Label) })
	}
	if i < 0 {
		return engine.Choice{}, false
	}
	return choices[i], true
}

// Choose is Find, with a refusal that lists the choices.
func (s Speller) Choose(typed string, choices []engine.Choice) (engine.Choice, error) {
	choice, found := s.Find(typed, choices)
	if !found {
		return choice, engine.Refuse("lobby.refusal.no-such-word", engine.Text("word", typed), Offer("choices", choices))
	}
	return choice, nil
}

// Search returns the indexes of the choices that are called exactly that, or else of those with a name that begins with it,
// or else of those with a name that holds it.
func (s Speller) Search(typed string, choices []engine.Choice) (found []int, exact bool) {
	part := engine.Normalize(Unquoted(typed))
	var beginning, holding []int
	for i, choice := range choices {
		names := s.Spellings(choice.Word, choice.Label)
		switch {
		case s.Spells(typed, choice.Word, choice.Label):
			found = append(found, i)
		case part == "":
		case slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, part) }):
			beginning = append(beginning, i)
		case slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, part) }):
			holding = append(holding, i)
		}
	}
	switch {
	case found != nil:
		return found, true
	case beginning != nil:
		return beginning, false
	}
	return holding, false
}

// Word shows something to type: in English the word itself, and in other languages its label, which is accepted too.
func Word(word string, label engine.Msg) engine.Msg {
	return engine.M("lobby.typed.word", engine.Text("word", word), engine.Nested("label", label))
}

// Offer lists choices as their reader can type them.
func Offer(name string, choices []engine.Choice) engine.Arg {
	var words []engine.Msg
	for _, choice := range choices {
		words = append(words, Word(choice.Word, choice.Label))
	}
	return engine.List(name, words)
}

// Words returns the word of each choice.
func Words(choices []engine.Choice) (words []string) {
	for _, choice := range choices {
		words = append(words, choice.Word)
	}
	return words
}

// Option finds a prompt's option by its id or its label, or by the number or the name of its seat.
func (s Speller) Option(word string, options []engine.Option, seatNames []string) (engine.OptionID, error) {
	var choices []engine.Choice
	number, _ := Number(strings.TrimSuffix(Unquoted(word), "号"))
	for _, option := range options {
		choice := engine.Choice{Word: string(option.ID), Label: option.Label}
		seat := int(option.Seat)
		isSeat := seat != 0 && (seat == number || seat <= len(seatNames) && Fold(seatNames[seat-1]) == Fold(word))
		if isSeat || seat == 0 && s.Spells(word, choice.Word, choice.Label) || word == choice.Word {
			return option.ID, nil
		}
		choices = append(choices, choice)
	}
	return "", engine.Refuse("lobby.refusal.no-such-word", engine.Text("word", word), Offer("choices", choices))
}
