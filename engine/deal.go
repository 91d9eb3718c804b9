package engine

import (
	"slices"
	"strconv"
	"strings"
)

// DealKey is the option that lists a table's roles, as in deal=bandit:2,police,civilian:5.
const DealKey = "deal"

// ParseDeal reads the value of a deal. A role that is named twice is counted together. It reports false
// for a count that is not from 1 to MaxSeats, or if no role is named.
func ParseDeal(typed string) (deal []Share, ok bool) {
	for item := range strings.FieldsFuncSeq(Normalize(typed), func(r rune) bool { return strings.ContainsRune(",、;", r) }) {
		name, number, counted := strings.Cut(item, ":")
		share := Share{Role: Role(strings.Trim(name, "-")), Count: 1}
		if counted {
			share.Count, _ = strconv.Atoi(number) // what is no number reads as 0
		}
		if share.Role == "" || share.Count < 1 || share.Count > MaxSeats {
			return nil, false
		}
		if i := slices.IndexFunc(deal, func(s Share) bool { return s.Role == share.Role }); i >= 0 {
			deal[i].Count += share.Count
		} else {
			deal = append(deal, share)
		}
	}
	return deal, len(deal) > 0
}

// DealWord is the inverse of ParseDeal. It leaves out a role with no cards.
func DealWord(deal []Share) string {
	var items []string
	for _, share := range deal {
		if share.Count == 1 {
			items = append(items, string(share.Role))
		} else if share.Count > 1 {
			items = append(items, string(share.Role)+":"+strconv.Itoa(share.Count))
		}
	}
	return strings.Join(items, ",")
}

func cardsIn(deal []Share) (cards int) {
	for _, share := range deal {
		cards += share.Count
	}
	return cards
}

// DealSize returns how many seats the options' deal fills, or 0 if they have none that can be read.
func (o Options) DealSize() int {
	deal, _ := ParseDeal(o[DealKey])
	return cardsIn(deal)
}

// Deal reads the deal for a table, from the roles on offer. Its Setting lists those, for a form to add and remove.
func (f *Form) Deal(seats int, preset []Share, offered []Entry) []Share {
	usual, keys := DealWord(preset), make([]string, len(offered))
	for i, entry := range offered {
		keys[i] = entry.Key
	}
	show := func(deal []Share) Choice {
		word := DealWord(deal)
		return Choice{word, M("engine.value.deal", Flag("usual", word == usual))}
	}
	deal := read(f, DealKey, preset, [][]Share{preset}, show, ParseDeal, M("engine.valid.deal"))
	f.settings[len(f.settings)-1].Roles = offered
	unknown := slices.IndexFunc(deal, func(share Share) bool { return !slices.Contains(keys, string(share.Role)) })
	switch {
	case f.err != nil:
	case unknown >= 0:
		f.err = Refuse("engine.refusal.no-such-role", Text("role", string(deal[unknown].Role)), Literals("choices", keys))
	case cardsIn(deal) != seats:
		f.err = Refuse("engine.refusal.deal-size", Num("cards", cardsIn(deal)), Num("seats", seats))
	default:
		return deal
	}
	return preset
}
