package bot

import (
	"nightfall/engine"
	sgs "nightfall/engine/sanguosha"
)

// loan is what a borrowed skill is worth in the bot's own turn, and between its turns.
type loan struct{ own, between float64 }

// loans rates the skills that a form can lend. One that it lacks does nothing by itself for a single turn.
var loans = map[string]loan{
	"villainous-hero": {0, 0.8}, "feedback": {0, 1.2}, "dark-genius": {0.1, 0.6}, "retaliate": {0, 1.2}, "raid": {1.6, 0},
	"bare-chest": {0.5, 0}, "heavens-envy": {0.1, 0.2}, "legacy": {0, 1.8}, "fatal-beauty": {0, 1.2}, "river-goddess": {1.3, 0},
	"benevolence": {1, 0}, "warrior-saint": {0.5, 0.2}, "roar": {0.6, 0}, "star-gazing": {1.1, 0}, "empty-city": {0, 0.6},
	"dragon-courage": {0.4, 0.9}, "horsemanship": {0.3, 0}, "iron-cavalry": {0.6, 0}, "wisdom": {1.1, 0.1}, "ingenuity": {0.2, 0},
	"balance-of-power": {1.5, 0}, "surprise-strike": {1.1, 0}, "restraint": {0.6, 0}, "self-injury": {0.2, 0}, "heroic-bearing": {1.2, 0},
	"sow-distrust": {0.9, 0}, "national-beauty": {1.1, 0}, "displace": {0, 1.3}, "modesty": {0, 0.4}, "linked-camps": {0.4, 0.4},
	"marriage": {1.1, 0}, "warrior-lady": {0.5, 0.4}, "first-aid": {0, 1.6}, "green-satchel": {1.5, 0}, "unrivalled": {0.7, 0.1},
	"sow-discord": {1.7, 0}, "eclipse-the-moon": {1.2, 0},

	"godspeed": {0.6, 0}, "entrench": {0.3, 0}, "fierce-bow": {0.8, 0}, "wild-bones": {0.6, 0.1}, "fragrance": {0, 1}, "blush": {0.8, 0.3},
	"unyielding": {0, 1.1}, "thunderbolt": {0, 1}, "ghost-path": {0.1, 0.4}, "bluff": {0.5, 0.5},
	"assault": {0.5, 0}, "drive-the-tiger": {0.4, 0}, "devotion": {0, 1.8}, "shackle": {0.5, 0}, "formation": {0, 1.3}, "fire-plan": {0.5, 0},
	"see-through": {0.1, 0.9}, "righteousness": {0.6, 0}, "onslaught": {0.5, 0}, "twin-heroes": {0.6, 0}, "volley": {0.8, 0},
	"blockade": {0.9, 0}, "mourning": {0.2, 0.4}, "exile": {0, 1.7}, "ringleader": {0, 0.2}, "resurgence": {0.3, 0}, "elephant": {0, 0.3},
	"flying-blade": {0.3, 0}, "brave-soul": {0.6, 0}, "charity": {1.8, 0}, "alliance": {1, 0}, "wine-pool": {0.5, 0.7},
	"debauchery": {0.1, -0.1}, "collapse": {-3, -0.1}, "no-mercy": {0.3, 0}, "curtain": {0, 0.7},
	"adapt": {1, 0}, "farming": {0, 0.1}, "taunt": {0.7, 0}, "comfort": {0, 1.4}, "delegate": {0.9, 0}, "ardour": {0.4, 0.4},
	"counsel": {0.6, 0}, "stewardship": {0, 1.1}, "lament": {0, 1}, "heartbreak": {0, 0.5},
}

// loanNeeds says when those skills are of any use that are not always.
var loanNeeds = map[string]func(*bot) bool{
	"empty-city": func(b *bot) bool { return b.self.HandCount == 0 },
	"unyielding": func(b *bot) bool { return b.self.Health <= 2 },
	"blush":      func(b *bot) bool { return b.self.Awaits(sgs.Acedia) || b.self.Awaits(sgs.Lightning) },
	"formation":  func(b *bot) bool { return b.self.Equipment[sgs.Armour] == sgs.NoCard },
	"resurgence": func(b *bot) bool { return b.missing() > 1 },
	"brave-soul": func(b *bot) bool { return b.missing() > 1 },

	"fatal-beauty": (*bot).holdsAny, "displace": (*bot).holdsAny, "first-aid": (*bot).holdsAny, "fragrance": (*bot).holdsAny,
	"see-through": (*bot).holdsAny, "lament": (*bot).holdsAny,
}

func (b *bot) holdsAny() bool { return b.self.HandCount > 0 }

// loanWorth is what borrowing a skill is worth now. A form is chosen just before the bot's turn, and just after it.
func (b *bot) loanWorth(skill *sgs.Skill) float64 {
	if needs := loanNeeds[skill.Name]; needs != nil && !needs(b) {
		return 0
	}
	if b.view.Turn() == b.me && b.view.Phase() == "" {
		return loans[skill.Name].own
	}
	return loans[skill.Name].between
}

func (b *bot) chooseForm(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 {
		best, form := never, sgs.CharacterNamed(string(o.ID))
		if form == nil {
			return never // showing the same form again keeps it
		}
		for _, skill := range form.Skills {
			if _, lent := loans[skill.Name]; lent {
				best = max(best, b.loanWorth(skill)+when(b.self.Has(skill), 0.01))
			}
		}
		return best
	})
}

func (b *bot) chooseFormSkill(p *engine.Prompt) answer {
	return top(p, 1, func(o *engine.Option) float64 {
		skill := sgs.SkillNamed(string(o.ID))
		return b.loanWorth(skill) + when(b.self.Has(skill), 0.01)
	})
}
