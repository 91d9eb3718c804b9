package killing

import (
	"cmp"
	"slices"

	"nightfall/engine"
	"nightfall/engine/killing/internal/roles"
)

// descendant is a version whose deal is an option, so that any role can sit at its table.
type descendant struct {
	name, alias string
	sizes       engine.Sizes
	tables      map[int]usualTable // by the number of seats
	offers      []engine.Offer
	rules       Rules
}

// usualTable is what a host gets at one size by saying nothing. An empty rule is the version's own.
type usualTable struct {
	deal    string
	win     WinRule
	cards   CardRule
	sheriff bool
}

// The deals at 6, 9 and 12 seats are those that Werewolf's players expect. The others are chosen by measured balance.
var werewolfTables = map[int]usualTable{
	6:  {deal: "wolf:2,seer,hunter,villager:2", win: WinAll, cards: CardsAll},
	7:  {deal: "wolf:2,seer,hunter,villager:3", win: WinAll},
	8:  {deal: "wolf:3,seer,witch,hunter,villager:2", win: WinAll},
	9:  {deal: "wolf:3,seer,witch,hunter,villager:3"},
	10: {deal: "wolf:3,seer,witch,hunter,villager:4"},
	11: {deal: "wolf:4,seer,witch,hunter,guard,villager:3", sheriff: true},
	12: {deal: "wolf:4,seer,witch,hunter,idiot,villager:4", sheriff: true},
	13: {deal: "wolf:3,wolf-king,seer,witch,hunter,guard,villager:5", sheriff: true},
	14: {deal: "wolf:3,white-wolf-king,seer,witch,hunter,guard,idiot,villager:5", sheriff: true},
	15: {deal: "wolf:4,wolf-king,seer,witch,hunter,guard,idiot,villager:5", sheriff: true},
	16: {deal: "wolf:4,white-wolf-king,seer,witch,hunter,guard,idiot,villager:6", sheriff: true},
}

var mafiaTables = map[int]usualTable{
	4:  {deal: "bandit,police,civilian:2"},
	5:  {deal: "bandit,police,civilian:3"},
	6:  {deal: "bandit,bodyguard,civilian:4"},
	7:  {deal: "bandit,roleblocker,police,doctor,civilian:3"},
	8:  {deal: "bandit,roleblocker,police,doctor,civilian:4"},
	9:  {deal: "bandit,roleblocker,police,doctor,civilian:5"},
	10: {deal: "bandit:2,roleblocker,police,doctor,civilian:5"},
	11: {deal: "bandit:2,roleblocker,police,jailkeeper,tracker,civilian:5"},
	12: {deal: "bandit,godfather,roleblocker,police,doctor,vigilante,civilian:6"},
	13: {deal: "bandit:2,godfather,roleblocker,police,doctor,mason:2,civilian:5"},
	14: {deal: "bandit:2,godfather,roleblocker,police,doctor,vigilante,miller,civilian:6"},
	15: {deal: "bandit:2,godfather,roleblocker,police,doctor,mayor,civilian:8"},
	16: {deal: "bandit:2,godfather,roleblocker,role-cop,police,doctor,vigilante,civilian:8"},
}

var (
	werewolfRules = Rules{
		Kill: KillOptional, OwnKill: true, FirstKill: FirstKillOff, Accomplice: AccompliceKnows, SelfSave: true,
		Speeches: SpeechesInTurn, Vote: VoteSealed, RunOffSpeeches: true, LastWords: WordsByDay, Cards: CardsHidden, Win: WinEdge, Wolves: true,
	}
	mafiaRules = Rules{
		Kill: KillOptional, FirstKill: FirstKillOff, Accomplice: AccompliceKnows, SelfSave: true,
		Speeches: SpeechesFree, Vote: VoteOpen, Majority: true, Will: true, LastWords: WordsNone, Cards: CardsAll, Win: WinLevel,
	}
)

var descendants = []descendant{
	{
		name: "werewolf", alias: "狼人杀", sizes: from(6, 9), tables: werewolfTables, rules: werewolfRules,
		offers: []engine.Offer{{
			Min: 12, Max: 12, Label: engine.M("killing.offer.guard"), Options: engine.Options{engine.DealKey: "wolf:4,seer,witch,hunter,guard,villager:4"},
		}},
	},
	{name: "mafia", sizes: from(5, 9), tables: mafiaTables, rules: mafiaRules},
	{name: "custom", sizes: from(4, 9), tables: mafiaTables, rules: mafiaRules.but(func(r *Rules) { r.Cards = CardsHidden })},
}

// Descendants returns Werewolf, Mafia and the custom table: the rule sets that take the option deal.
func Descendants() []*engine.RuleSet {
	sets := make([]*engine.RuleSet, len(descendants))
	for i, d := range descendants {
		sets[i] = ruleSet(d.name, d.alias, d.sizes)
		sets[i].Offers, sets[i].Build = d.offers, d.build
	}
	return sets
}

// selfCureUpTo is the largest table at which a witch may cure herself on the first night.
const selfCureUpTo = 11

func (d descendant) build(seats int, form *engine.Form) (engine.Rules, error) {
	offered, err := offeredRoles(form)
	if err != nil {
		return nil, err
	}
	r, usual := d.rules, d.tables[seats]
	r.Seats, r.anyDeal, r.Sheriff = seats, true, usual.sheriff
	r.Win, r.Cards = cmp.Or(usual.win, r.Win), cmp.Or(usual.cards, r.Cards)
	r.selfCure = roles.SelfNever
	if seats <= selfCureUpTo {
		r.selfCure = roles.SelfFirstNight
	}
	deal, _ := engine.ParseDeal(usual.deal)
	deal = form.Deal(seats, deal, offered)
	r.Wolves = r.Wolves || slices.ContainsFunc(deal, func(share engine.Share) bool { return share.Role == wolf })
	r.Quota = seats / 4
	r.readOptions(form, &d.rules, 0)
	if err := r.readCast(form, deal); err != nil {
		return nil, err
	}
	r.Bandits, r.Police = r.cast.Count((*roles.Role).IsBandit), r.cast.Count((*roles.Role).IsPolice)
	r.Accomplices, r.Doctors, r.Arbiters = r.Count(Accomplice), r.Count(Doctor), r.Count(Arbiter)
	return r.finish()
}
