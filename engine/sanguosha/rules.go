package sanguosha

import (
	"strconv"
	"sync"
	"time"

	"nightfall/engine"
)

// rules are a mode with its size and options fixed.
type rules struct {
	mode   mode
	seats  int
	packs  []*pack
	deck   Cards
	roster []*Character // its order decides what a seed deals
	house
	deadSeeAll bool

	// brisk spares a seat every question that leaves it no choice.
	brisk bool
	// firstRevision asks the user of a trick to Negate it, asks again after a pass for the whole card,
	// and gives a dying player only a window, in which a timeout is a pass.
	firstRevision bool

	moveTime, responseTime, windowTime engine.Wait
}

var family = sync.OnceValue(func() *engine.Family {
	return &engine.Family{
		Name:     "sanguosha",
		NewView:  func(viewer engine.Viewer) engine.View { return NewView(viewer) },
		Glossary: glossary(),
		Revision: 2,
		Traits: map[engine.ID]engine.Trait{
			eventCoach: engine.TraitCoach, EventTurn: engine.TraitTurn | engine.TraitTalk,
			EventStatement: engine.TraitTalk, EventDamaged: engine.TraitTalk, eventRecovered: engine.TraitTalk, eventPenalty: engine.TraitTalk,
			EventDied: engine.TraitDeath | engine.TraitDecisive, eventLeft: engine.TraitDecisive,
		},
	}
})

var identitySides = []engine.Side{SideRuler, SideRebels, SideDefector}

// RuleSets returns identity mode, Reincarnation and 3v3.
func RuleSets() []*engine.RuleSet {
	teamSet := ruleSet(ModeTeams, engine.Sizes{Min: 6, Max: 6, Default: 6}, []engine.Side{SideGood, SideBad}, buildTeams)
	teamSet.Wishes = teamWishes()
	return []*engine.RuleSet{
		ruleSet(ModeIdentity, engine.Sizes{Min: 2, Max: mostSeats, Default: 8}, identitySides, buildIdentity),
		ruleSet(ModeReincarnation, engine.Sizes{Min: 5, Max: mostSeats, Default: 8}, identitySides, buildReincarnation),
		teamSet,
	}
}

func ruleSet(m Mode, sizes engine.Sizes, sides []engine.Side, build func(*rules, *engine.Form) error) *engine.RuleSet {
	return &engine.RuleSet{
		Name: string(m), Family: family(), Title: m.id().With(), Summary: termID("sanguosha.summary.", m).With(), Sizes: sizes, Sides: sides,
		Build: func(seats int, form *engine.Form) (engine.Rules, error) {
			r := &rules{seats: seats, house: usualHouse, firstRevision: form.Revision() == engine.FirstRevision}
			if err := build(r, form); err != nil {
				return nil, err
			}
			if err := r.define(form, readPacks(form)); err != nil {
				return nil, err
			}
			if err := r.readHouse(form); err != nil {
				return nil, err
			}
			r.brisk = form.Waits() == engine.WaitsBrisk
			r.readTimes(form)
			return r, nil
		},
	}
}

func (r *rules) readTimes(form *engine.Form) {
	r.moveTime = form.Length("move", 30*time.Second, 10*time.Second, 5*time.Minute)
	r.responseTime = form.Length("response", 10*time.Second, 5*time.Second, 2*time.Minute)
	r.windowTime = form.Length("negate", 3*time.Second, 2*time.Second, 30*time.Second)
	if r.brisk && !r.windowTime.Exact {
		r.windowTime = r.responseTime
	}
	r.windowTime.Brief = !r.brisk
}

func (r *rules) readDeadSee(form *engine.Form) {
	r.deadSeeAll = engine.Choose(form, "dead-see", "public", "public", "all") == "all"
}

func readRoles(seats int, form *engine.Form) (identity, error) {
	if engine.Choose(form, "roles", "usual", "usual", "other") == "usual" {
		return identity{usualRoles[seats]}, nil
	}
	counts, found := otherRoles[seats]
	if !found {
		return identity{}, engine.Refuse("sanguosha.refusal.no-other-roles", engine.Num("seats", seats))
	}
	return identity{counts}, nil
}

// refuseModes answers a host who tries to switch on one mode from within another.
func refuseModes(form *engine.Form, keys ...string) error {
	for _, key := range keys {
		if _, given := form.Unread()[key]; given {
			return engine.Refuse("sanguosha.refusal.two-modes")
		}
	}
	return nil
}

func buildIdentity(r *rules, form *engine.Form) (err error) {
	if r.mode, err = readRoles(r.seats, form); err != nil {
		return err
	}
	r.readDeadSee(form)
	return refuseModes(form, string(ModeReincarnation), string(ModeTeams))
}

func buildReincarnation(r *rules, form *engine.Form) error {
	base, err := readRoles(r.seats, form)
	if err != nil {
		return err
	}
	r.mode = reincarnation{identity: base, houseRule: r.seats < officialFrom, rebornBlocks: form.Switch("reborn-blocks", false)}
	if sight, given := form.Unread()["dead-see"]; given && engine.Normalize(sight) != "public" {
		return engine.Refuse("sanguosha.refusal.dead-see")
	}
	delete(form.Unread(), "dead-see")
	return refuseModes(form, string(ModeTeams))
}

func buildTeams(r *rules, form *engine.Form) error {
	r.mode = teams{chat: form.Switch("team-chat", true)}
	r.readDeadSee(form)
	return refuseModes(form, string(ModeReincarnation), "reborn-blocks")
}

// Deal lists the roles that will be dealt.
func (r *rules) Deal() []engine.Share { return r.mode.deal() }

func dealArg(shares []engine.Share) engine.Arg {
	items := make([]engine.Msg, len(shares))
	for i, share := range shares {
		items[i] = engine.M("sanguosha.label.share", roleArg(share.Role), engine.Num("count", share.Count))
	}
	return engine.List("deal", items)
}

// Explain gives the rules in full.
func (r *rules) Explain() []engine.Section {
	summary, details := r.mode.explain()
	summary = append(summary, engine.M("sanguosha.rules.deal", dealArg(r.Deal()), engine.Num("deck", r.deck.Len())))
	if r.deadSeeAll {
		summary = append(summary, engine.M("sanguosha.rules.dead-see"))
	}
	if r.expanded() {
		summary = append(summary, engine.M("sanguosha.rules.packs", engine.Nested("packs", packsChoice(r.packs).Label), engine.Num("count", len(r.roster))))
		details = append(details, series("sanguosha.rules.packs-", 7))
	}
	summary = append(summary, r.explainHouse()...)
	cards := engine.Section{Title: engine.M("sanguosha.title.cards")}
	for _, kind := range Kinds() {
		if count := kind.Cards().Within(r.deck).Len(); count > 0 {
			cards.Lines = append(cards.Lines, engine.M("sanguosha.rules.card", engine.Nested("hint", kind.Hint()), engine.Num("count", count)))
		}
	}
	characters := engine.Section{Title: engine.M("sanguosha.title.characters")}
	for _, c := range r.roster {
		characters.Lines = append(characters.Lines, engine.M("sanguosha.rules.character", engine.Nested("name", c.Label()), engine.Nested("hint", *c.optionFor(r.mode.crowns()).Hint)))
	}
	fate := series("sanguosha.rules.life-", 3)
	fate.Lines = append(fate.Lines, engine.M("sanguosha.rules.draw", engine.Num("rounds", mostRounds), engine.Num("asks", mostAsks)))
	sections := append([]engine.Section{{Lines: summary}}, details...)
	return r.mode.name().retitled(append(sections, series("sanguosha.rules.turn-", 4), series("sanguosha.rules.play-", 5), r.explainWaits(), fate, cards, characters))
}

func lines(ids ...engine.ID) []engine.Msg {
	msgs := make([]engine.Msg, len(ids))
	for i, id := range ids {
		msgs[i] = id.With()
	}
	return msgs
}

// series returns the section whose title is numbered 0 and whose lines are numbered from 1.
func series(stem string, count int) engine.Section {
	section := engine.Section{Title: engine.M(engine.ID(stem + "0"))}
	for i := 1; i <= count; i++ {
		section.Lines = append(section.Lines, engine.M(engine.ID(stem+strconv.Itoa(i))))
	}
	return section
}
