package balance

import (
	"strings"

	"nightfall/engine"
	"nightfall/lobby/internal/plans"
	"nightfall/lobby/internal/updates"
)

// Advice is what a waiting room is told about its table and the others that its people could play.
type Advice struct {
	Fits     []string             // the rule sets and house rules that are fair for them, with no bot
	FitsLine *engine.Msg          // words Fits, if there are any
	Offers   []updates.Suggestion // the same of the rule sets' own suggestions
	Warning  *engine.Msg          // if the table that they have chosen is lopsided
}

// Advise recommends only tables that have been measured in full and found fair. It has the others measured,
// and calls more, which must not block, whenever the advice may have grown. An asker's newer request replaces its older one.
func (m *Meter) Advise(asker any, games *plans.Catalogue, chosen *plans.Plan, people int, more func()) (advice Advice) {
	tables, offers := []*plans.Plan{chosen}, []updates.Suggestion(nil)
	consider := func(name string, options []string) bool {
		spec, err := games.Choose(name, options)
		if err != nil {
			return false
		}
		plan, err := games.Plan(spec, people)
		if err != nil || plan.Seats < people || options == nil && plan.Seats != people {
			return false
		}
		tables = append(tables, plan)
		return true
	}
	for _, game := range games.Games() {
		for _, offer := range game.Rules.Offers {
			if words := offer.Options.Words(); people >= offer.Min && people <= offer.Max && consider(game.Rules.Name, words) {
				offers = append(offers, updates.Suggestion{Label: offer.Label, Command: strings.Join(append([]string{"game", game.Rules.Name}, words...), " ")})
			}
		}
	}
	// A plan is large, so none is built for a table that was measured ahead.
	fair := map[string]engine.Msg{}
	for _, name := range games.Names() {
		_, own := games.HouseRule(name)
		if line, found := m.ahead[usualTable(name, people)]; found && !own {
			if (Figures{Tally: line.tally()}).Fair() {
				fair[name] = games.Title(name)
			}
		} else if game, err := games.Find(name); people > 1 && (own || err == nil && game.Rules.Sizes.Allows(people)) {
			consider(name, nil)
		}
	}
	measured := m.Want(asker, tables, func(Figures) { more() })
	if f := measured[0]; f.Lopsided() {
		warning := engine.M("lobby.plan.lopsided", f.shares(), engine.Num("games", f.Games))
		advice.Warning = &warning
	}
	// Offers come in their order, so that none changes its number in a menu when a later one is measured.
	for i, offer := range offers {
		if f, done := measured[1+i]; !done {
			break
		} else if f.Fair() {
			advice.Offers = append(advice.Offers, offer)
		}
	}
	for i := 1 + len(offers); i < len(tables); i++ {
		if measured[i].Fair() {
			fair[tables[i].Name] = plans.Title(tables[i])
		}
	}
	var titles []engine.Msg
	for _, name := range games.Names() {
		if title, fits := fair[name]; fits {
			advice.Fits, titles = append(advice.Fits, name), append(titles, title)
		}
	}
	if titles != nil {
		advice.FitsLine = new(engine.M("lobby.plan.fits", engine.Num("count", people), engine.List("rules", titles)))
	}
	return advice
}

// Forget stops measuring for an asker.
func (m *Meter) Forget(asker any) { m.Want(asker, nil, nil) }
