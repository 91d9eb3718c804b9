package sanguosha

import (
	"slices"
	"strings"

	"nightfall/engine"
)

// house is the house rules.
type house struct {
	banned    []*Character
	choices   int         // how many characters each player is offered
	freePick  bool        // or else all of them
	redraw    bool        // a first hand may be changed once
	ownRole   engine.Role // for a person who is alone among bots; empty for any
	teamHands bool        // team-mates see each other's hands
}

var usualHouse = house{choices: 3}

const (
	mostChoices = 9
	anyRole     = "any"
	noBan       = "none"
)

// readHouse reads the house rules that the mode has, and takes the banned characters off the roster.
func (r *rules) readHouse(form *engine.Form) error {
	if r.firstRevision {
		return nil
	}
	needed := draftPool
	if r.mode.crowns() {
		needed = r.seats
		r.choices, r.freePick = form.Number("choices", r.choices, 1, mostChoices), form.Switch("free-pick", false)
		r.readOwnRole(form)
	} else {
		r.teamHands = form.Switch("team-hands", false)
	}
	r.redraw = form.Switch("redraw", false)
	r.readBans(form)
	r.roster = slices.DeleteFunc(r.roster, func(c *Character) bool { return slices.Contains(r.banned, c) })
	if len(r.roster) < needed {
		return engine.Refuse("sanguosha.refusal.few-characters", engine.Num("left", len(r.roster)), engine.Num("needed", needed))
	}
	return nil
}

func (r *rules) readOwnRole(form *engine.Form) {
	steps, words := []engine.Choice{{Word: anyRole, Label: engine.M("sanguosha.value.any")}}, []string{anyRole}
	for _, share := range r.Deal() {
		steps, words = append(steps, engine.Choice{Word: string(share.Role), Label: roleID(share.Role).With()}), append(words, string(share.Role))
	}
	chosen := form.Parse("role", steps[0], steps, func(typed string) (engine.Choice, bool) {
		i := slices.Index(words, typed)
		return steps[max(i, 0)], i >= 0
	}, engine.M("engine.valid.words", engine.Literals("choices", words)))
	if chosen.Word != anyRole {
		r.ownRole = engine.Role(chosen.Word)
	}
}

// readBans takes a character of any pack, so that a group's list still serves when it changes its packs.
func (r *rules) readBans(form *engine.Form) {
	steps := []engine.Choice{banChoice(nil)}
	for _, c := range r.roster {
		steps = append(steps, banChoice([]*Character{c}))
	}
	form.Parse("ban", steps[0], steps, func(typed string) (engine.Choice, bool) {
		names, known := splitList(typed), true
		if typed != noBan {
			r.banned = slices.DeleteFunc(Characters(), func(c *Character) bool { return !slices.Contains(names, c.Name) })
			known = len(names) > 0 && len(r.banned) == len(names)
		}
		return banChoice(r.banned), known
	}, engine.M("sanguosha.valid.characters", engine.Literals("choices", namesOf(r.roster))))
}

func banChoice(banned []*Character) engine.Choice {
	if len(banned) == 0 {
		return engine.Choice{Word: noBan, Label: engine.M("sanguosha.value.none")}
	}
	return engine.Choice{Word: strings.Join(namesOf(banned), ","), Label: engine.M("sanguosha.label.characters", charactersArg(banned))}
}

// splitList returns the different words of an option's value, sorted. Normalizing has made a hyphen of any space.
func splitList(typed string) (words []string) {
	for word := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(",、､+", r) }) {
		words = append(words, strings.Trim(word, "-"))
	}
	slices.Sort(words)
	return slices.Compact(words)
}

func (h *house) explainHouse() (told []engine.Msg) {
	for _, rule := range []struct {
		applies bool
		line    engine.Msg
	}{
		{len(h.banned) > 0, engine.M("sanguosha.house.banned", charactersArg(h.banned))},
		{h.freePick, engine.M("sanguosha.house.free-pick")},
		{!h.freePick && h.choices != usualHouse.choices, engine.M("sanguosha.house.choices", engine.Num("count", h.choices))},
		{h.ownRole != "", engine.M("sanguosha.house.role", roleArg(h.ownRole))},
		{h.redraw, engine.M("sanguosha.house.redraw")},
		{h.teamHands, engine.M("sanguosha.house.team-hands")},
	} {
		if rule.applies {
			told = append(told, rule.line)
		}
	}
	return told
}

// offerRedraw lets everybody at once put their first hand back, and deals those who do another from the shuffled deck.
func (g *game) offerRedraw() {
	ask := engine.Ask{Wait: g.moveTime}
	ask.Status, ask.Floor = engine.M("sanguosha.status.redrawing"), g.everyone
	for seat := range g.everyone.All() {
		ask.Questions = append(ask.Questions, engine.Question{Seat: seat, Prompt: engine.PickOne(PromptRedraw.With(), redrawOrKeep)})
	}
	changing := g.whoAccepts(ask)
	for seat := range changing.All() {
		g.putBack(seat)
	}
	for seat := range changing.All() {
		g.draw(seat, openingHand)
	}
}

var redrawOrKeep = []engine.Option{
	{ID: OptionYes, Label: engine.M("sanguosha.choice.redraw")},
	{ID: OptionPass, Label: engine.M("sanguosha.choice.keep"), Marks: engine.MarkPass},
}

// seeingHands returns all who see what goes in and out of these seats' hands.
func (g *game) seeingHands(seats engine.Seats) engine.Seats {
	if g.teamHands {
		for seat := range seats.All() {
			seats |= g.sideSeats(g.players[seat].side)
		}
	}
	return seats
}
