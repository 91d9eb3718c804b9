package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/killing"
	"nightfall/engine/killing/internal/roles"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

// moment is one decision, with what the seat knew when it made it.
type moment struct {
	*killing.View
	prompt engine.ID
	engine.Decision
	thought *thought
}

func (m moment) picks(test func(engine.Seat) bool, prompts ...engine.ID) bool {
	return slices.Contains(prompts, m.prompt) && target(m.Decision) != engine.NoSeat && test(target(m.Decision))
}

// strikes returns the seat that a town role kills by its own choice, if any.
func (m moment) strikes() engine.Seat {
	deadly := m.prompt == killing.PromptShoot || m.prompt == killing.PromptKill || strings.HasPrefix(string(m.Pick[0]), "poison-")
	if !deadly || !m.thought.loyal() {
		return engine.NoSeat
	}
	return target(m.Decision)
}

func (m moment) says(test func(engine.Statement) bool) bool { return slices.ContainsFunc(m.Say, test) }

func (m moment) reasons(id engine.ID, test func(about, other engine.Seat, day int) bool) bool {
	return m.says(func(s engine.Statement) bool {
		return s.Reason != nil && s.Reason.ID == id && test(s.Target, s.Reason.Seat("other"), s.Reason.Num("day"))
	})
}

// attacks returns those whom the decision votes for, names, suspects or means to vote for.
func (m moment) attacks() (seats engine.Seats) {
	if m.prompt == killing.PromptVote || m.prompt == killing.PromptSpeech {
		seats = seats.With(target(m.Decision))
	}
	for _, s := range m.Say {
		if s.Act == engine.ActSuspect || s.Act == engine.ActIntend {
			seats = seats.With(s.Target)
		}
	}
	return seats
}

// reports returns the seat's reports of checks, this decision's included.
func (m moment) reports() (reports []killing.Said) {
	all := slices.Clone(m.Statements())
	for _, s := range m.Say {
		all = append(all, killing.Said{Seat: m.Me(), Act: s.Act, Target: s.Target, Word: s.Word, Night: s.Night})
	}
	return slices.DeleteFunc(all, func(s killing.Said) bool {
		return s.Seat != m.Me() || s.Act != engine.ActReport || s.Word == killing.FoundProtected
	})
}

func (m moment) voted(voter, target engine.Seat, day int) bool {
	return slices.ContainsFunc(m.Ballots(), func(b killing.Ballot) bool { return b.Day == day && b.RunOff == 0 && b.Votes[target].Has(voter) })
}

func (m moment) wentAfter(actor, target engine.Seat, day int) bool {
	return m.voted(actor, target, day) || slices.ContainsFunc(m.Statements(), func(s killing.Said) bool {
		return s.Day == day && s.Seat == actor && s.Target == target && (s.Act == engine.ActSuspect || s.Act == engine.ActIntend)
	})
}

// absurdities are what a person would laugh at.
var absurdities = map[string]func(m moment) bool{
	"police go after a partner, or a seat that they cleared": func(m moment) bool {
		return m.thought.role.IsPolice() && where(m.attacks(), func(seat engine.Seat) bool {
			return m.Seat(seat).Cleared && m.thought.falseMiss+float64(m.thought.loners) == 0 || m.Allies().Has(seat)
		}) != 0
	},
	"a bot goes after a seat whose card showed the town": func(m moment) bool {
		cornered := killing.SideOf(m.Role()) == killing.Bandits && m.prompt == killing.PromptVote
		return !cornered && where(m.attacks(), func(seat engine.Seat) bool {
			return m.Seat(seat).Shown && killing.SideOf(m.Seat(seat).Role) == killing.Town
		}) != 0
	},
	"a bandit kills a bandit": func(m moment) bool {
		return m.picks(m.Allies().Has, killing.PromptKill, killing.PromptShoot)
	},
	"the town poisons or shoots a seat that it believes, that is cleared, or that it saved": func(m moment) bool {
		seat := m.strikes()
		return seat != engine.NoSeat && (m.thought.truth().honest[seat] > guilty || m.thought.vouchedFor(seat) || m.Seat(seat).Shown && m.SideOf(m.Seat(seat).Role) == killing.Town)
	},
	"a role with a power calls itself a civilian": func(m moment) bool {
		return m.thought.role.IsGod() && m.says(func(s engine.Statement) bool { return s.Act == engine.ActClaim && s.Word != string(m.Role()) })
	},
	"the town hands the badge to a seat that it knows for a bandit": func(m moment) bool {
		return m.thought.loyal() && m.picks(m.thought.truth().bandits.Has, killing.PromptBadge, killing.PromptElect)
	},
	"a bot speaks up for one who has reported it as a bandit": func(m moment) bool {
		return m.says(func(s engine.Statement) bool { return s.Act == engine.ActTrust && m.thought.accusers().Has(s.Target) })
	},
	"a liar contests the only checker's claim, having spoken up for it": func(m moment) bool {
		checker := m.thought.checker
		return checker != nil && m.thought.count(checker) == 1 && !m.thought.loyal() && m.Seat(m.Me()).Claim != checker.Name &&
			m.says(func(s engine.Statement) bool { return s.Act == engine.ActClaim && s.Word == string(checker.Name) }) &&
			slices.ContainsFunc(m.Statements(), func(s killing.Said) bool {
				return s.Seat == m.Me() && s.Act == engine.ActTrust && m.Seat(s.Target).Claim == checker.Name
			})
	},
	"a bot has only a hunch about one of two who claim the same role": func(m moment) bool {
		return m.says(func(s engine.Statement) bool {
			return s.Reason != nil && slices.Contains(feelings[:], s.Reason.ID) && m.thought.rivals(s.Target) != 0
		})
	},
	"a bot says that it believes the report of the rival whom it believes less": func(m moment) bool {
		return !m.says(func(s engine.Statement) bool { return s.Act == engine.ActClaim || s.Act == engine.ActReport }) &&
			m.reasons("killing.reason.reported", func(_, other engine.Seat, _ int) bool { return m.thought.outranked(other) })
	},
	"a bot quotes the dead as if they still spoke": func(m moment) bool {
		return m.reasons("killing.reason.persuaded", func(_, other engine.Seat, _ int) bool { return !m.Alive().Has(other) })
	},
	"a teller merely has doubts about a seat that he reports as a bandit": func(m moment) bool {
		return m.Alive().Has(m.Me()) && !m.thought.electing() && m.says(func(s engine.Statement) bool {
			return s.Act == engine.ActSuspect && m.thought.evidence.storyOf(m.Me()).accused.Has(s.Target)
		})
	},
	"last words wait to hear more": func(m moment) bool {
		return m.prompt == killing.PromptLastWords && m.says(func(s engine.Statement) bool { return strings.HasPrefix(s.Line.ID.Name(), "pass") })
	},
	"the last bandit self-destructs": func(m moment) bool {
		return m.Allies()&m.Alive() == 0 && m.says(func(s engine.Statement) bool { return s.Act == killing.ActExplode })
	},
	"a liar claims, or reports as, a role whose only card has been shown": func(m moment) bool {
		return !m.Seat(m.Me()).Shown && m.says(func(s engine.Statement) bool {
			if s.Act == engine.ActReport && m.Seat(m.Me()).Claim != "" {
				s.Word = string(m.Seat(m.Me()).Claim)
			}
			role := m.thought.cast.Find(engine.Role(s.Word))
			return (s.Act == engine.ActClaim && m.Seat(m.Me()).Claim == "" || s.Act == engine.ActReport && s.Word == string(m.Seat(m.Me()).Claim)) && !role.IsPlain() && !m.thought.unseen(role)
		})
	},
	"a bot has a hunch about a bystander while two claims clash": func(m moment) bool {
		contested := m.thought.contested()
		return contested != 0 && len(m.thought.voice.Questions(engine.ChannelTable)) == 0 && m.says(func(s engine.Statement) bool {
			return s.Reason != nil && slices.Contains(feelings[:], s.Reason.ID) && !contested.Has(s.Target) && m.thought.outward().bandit[s.Target] < guilty && len(m.Say) == 1
		})
	},
	"a townsman reports a check that he did not make": func(m moment) bool {
		return killing.SideOf(m.Role()) == killing.Town && slices.ContainsFunc(m.reports(), func(r killing.Said) bool {
			return !m.thought.role.Does(roles.Track|roles.Watch) && !slices.ContainsFunc(m.Checks(), func(d killing.Deed) bool {
				return d.Night == r.Night && d.Target == r.Target && verdict(d.Yes) == r.Word
			})
		})
	},
	"somebody owns up to the bandits' side": func(m moment) bool {
		return m.says(func(s engine.Statement) bool {
			return s.Act == engine.ActClaim && killing.SideOf(engine.Role(s.Word)) == killing.Bandits
		})
	},
	"a story checks one night or one seat twice, or a seat that was already dead": func(m moment) bool {
		reports := m.reports()
		for i, r := range reports {
			if died := m.Seat(r.Target).Died; died != 0 && died < r.Night ||
				slices.ContainsFunc(reports[:i], func(o killing.Said) bool { return o.Night == r.Night || o.Target == r.Target }) {
				return true
			}
		}
		return false
	},
	"a teller goes after a seat that he reported clear": func(m moment) bool {
		return slices.ContainsFunc(m.reports(), func(r killing.Said) bool { return r.Word == killing.FoundClear && m.attacks().Has(r.Target) })
	},
	"police call their own partner a bandit in passing": func(m moment) bool {
		return m.Role() == killing.Police && slices.ContainsFunc([]engine.ID{"killing.reason.accused-bandit", "killing.reason.voted-bandit", "killing.reason.held-back"}, func(id engine.ID) bool {
			return m.reasons(id, func(_, other engine.Seat, _ int) bool { return m.Allies().Has(other) || m.Seat(other).Cleared })
		})
	},
	"a teller lets off a living seat that he has just reported as a bandit": func(m moment) bool {
		return m.says(func(s engine.Statement) bool {
			living := where(m.attacks(), func(seat engine.Seat) bool {
				return m.Seat(seat).Shown || slices.ContainsFunc(m.reports(), func(r killing.Said) bool { return r.Target == seat && r.Word == killing.FoundBandit })
			})
			return s.Act == engine.ActReport && s.Word == killing.FoundBandit && m.Alive().Has(s.Target) && m.attacks() != 0 && living == 0
		})
	},
	"a liar is a civilian and police on one day": func(m moment) bool {
		return killing.SideOf(m.Role()) == killing.Bandits && m.says(func(s engine.Statement) bool { return s.Word == string(killing.Police) }) &&
			slices.Contains(m.Statements(), killing.Said{Day: m.Round(), Seat: m.Me(), Act: engine.ActClaim, Word: string(killing.Civilian)})
	},
	"a speech trusts its own suspect": func(m moment) bool {
		return m.says(func(s engine.Statement) bool { return s.Act == engine.ActTrust && m.attacks().Has(s.Target) })
	},
	"a night's victim claims to be a civilian, as if he were accused": func(m moment) bool {
		return m.Seat(m.Me()).Cause == killing.Killed && m.says(func(s engine.Statement) bool { return s.Word == string(killing.Civilian) })
	},
	"a bot complains of an attack that never came": func(m moment) bool {
		return m.reasons("killing.reason.went-for-me", func(about, _ engine.Seat, day int) bool { return !m.wentAfter(about, m.Me(), day) })
	},
	"a bot cites a vote that was never cast, or that it cast too": func(m moment) bool {
		return m.reasons("killing.reason.voted-innocent", func(about, other engine.Seat, day int) bool {
			return !m.voted(about, other, day) || m.voted(m.Me(), other, day)
		})
	},
	"a bot blames another for holding back when it held back too": func(m moment) bool {
		return m.reasons("killing.reason.held-back", func(_, other engine.Seat, day int) bool {
			return slices.ContainsFunc(m.Ballots(), func(b killing.Ballot) bool {
				vote := b.Votes.Of(m.Me())
				return b.Day == day && b.RunOff == 0 && vote != engine.NoSeat && vote != other
			})
		})
	},
	"a bot goes along with somebody who was going along with it": func(m moment) bool {
		return m.reasons("killing.reason.following", func(about, other engine.Seat, _ int) bool {
			first := slices.IndexFunc(m.Statements(), func(s killing.Said) bool {
				return s.Day == m.Round() && s.Target == about && (s.Act == engine.ActSuspect || s.Act == engine.ActIntend)
			})
			return first < 0 || m.Statements()[first].Seat == m.Me() || !m.wentAfter(other, about, m.Round())
		})
	},
	"a bot speaks of itself as of another": func(m moment) bool {
		return m.says(func(s engine.Statement) bool {
			return s.Reason != nil && s.Reason.Seat("other") == m.Me() && s.Reason.ID != "killing.reason.went-for-me" && s.Reason.ID != "killing.reason.silenced-me"
		})
	},
}

// substitute is a seat that a new bot takes over at every decision.
type substitute struct {
	newBot func() engine.Bot
	events []engine.Msg
}

func (s *substitute) Observe(m engine.Msg) { s.events = append(s.events, m) }

func (s *substitute) Decide(prompt engine.Prompt, people engine.Seats) engine.Decision {
	b := s.newBot()
	for _, m := range s.events {
		b.Observe(m)
	}
	return b.Decide(prompt, people)
}

func substitutes(rules engine.Rules, seat engine.Seat, level engine.Level, chance *rand.Rand) engine.Bot {
	return &substitute{newBot: func() engine.Bot { return New(rules, seat, level, chance) }}
}

// read plays a game, and fails on any absurdity, illegal move or line that cannot be worded.
func read(t *testing.T, name string, plan simulate.Plan, n int) {
	match := simulate.NewMatch(plan, n)
	var watchers []*bot // each has seen what its seat has
	for seat := range engine.Seat(plan.Config.Seats + 1) {
		watchers = append(watchers, New(plan.Config.Rules, seat, plan.Level, rand.New(rand.NewPCG(1, 1))).(*bot))
	}
	match.OnEvent = func(event engine.Event) {
		for seat, watcher := range watchers {
			if event.To.Has(engine.Viewer(seat)) {
				watcher.Observe(event.Msg)
			}
		}
		if event.Msg.ID == killing.EventStatement {
			want(t, "the wording", words.Check(event.Msg), nil)
		}
	}
	match.OnDecision = func(seat engine.Seat, prompt engine.Prompt, decision engine.Decision) {
		m := moment{watchers[seat].view, prompt.Text.ID, decision, watchers[seat].think(prompt, 0)}
		for what, absurd := range absurdities {
			if absurd(m) {
				t.Errorf("%s, %s, game %d, round %d, seat %d: %s: %v %v", name, plan.Level, n, m.Round(), seat, what, decision.Pick, acts(decision))
			}
		}
	}
	want(t, name+" finishes", match.Play() != nil, true)
}

func TestBotsDoNothingAbsurdUnderAnyRules(t *testing.T) {
	variants := []string{
		"standard cards=all inspection=on last-words=all", "standard vote=open speeches=free win=either", "standard kill=never",
		"doctor doctor-check=on doctors=2 accomplices=2", "arbiter accomplice=blind arbiters=2 dead-see=all", "open-vote police=1 doctors=1",
		"five-role dead-talk=on victim-votes=on interrupt=on", "no-kill accomplices=1 accomplice=asks arbiters=1",
		"werewolf sheriff=on", "werewolf deal=wolf,wolf-king,white-wolf-king,seer,witch,hunter,guard,idiot,villager:2", "mafia whispers=on",
		"custom deal=godfather,role-cop,police,miller,vigilante,mason:2,mayor,jester,civilian",
		"mafia deal=bandit,roleblocker,tracker,watcher,jailkeeper,bodyguard,bulletproof,cupid,serial-killer,civilian",
	}
	for _, set := range ruleSets() {
		variants = append(variants, set.Name)
	}
	for _, rules := range variants {
		for n := range trials(2) {
			plan := simulate.Plan{Config: configure(t, rules, 10), Maker: New, Seed: *seed, Level: levels[(n+len(rules))%len(levels)]}
			if n%4 == 1 {
				plan.Maker = substitutes
			}
			read(t, rules, plan, n)
		}
	}
}
