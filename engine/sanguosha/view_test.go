package sanguosha

import (
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/internal/words"
)

// dealt starts a real game whose deck begins with these cards, four for each seat and then the draws.
func dealt(t *testing.T, cast, deck string) *scene {
	setup := engine.Setup{Deal: lessonDeal, Cast: strings.Fields(cast)}
	ids, _ := find(optionsOf(standard.cards), deck)
	for _, id := range ids {
		setup.Deck = append(setup.Deck, int(CardOf(id)))
	}
	return fresh(t, ModeIdentity, 4, setup)
}

func (s *scene) describes(viewer engine.Viewer, topic engine.Topic, want string) {
	s.Helper()
	var text []string
	for _, section := range s.view(viewer).Describe(topic) {
		for _, line := range section.Lines {
			text = append(text, words.Reader{Seat: viewer.Seat()}.Text(line))
		}
	}
	s.equal(string(topic), "\n"+strings.Join(text, "\n"), want)
}

const fourAttacks = "attack, attack, attack, attack, "

func TestTheViewFollowsWhatIsResolving(t *testing.T) {
	s := dealt(t, "guan-yu zhang-fei zhao-yun gan-ning",
		"harvest, stone-axe, acedia, dodge, negate, attack, attack, attack, "+fourAttacks+fourAttacks+"attack, attack, peach, duel, steal, red-hare")
	s.do(A, "stone-axe", "acedia", C, "harvest", "peach")
	s.do(B, "negate")
	s.say(D, ActMark, B, "rebel")
	v := s.view(D.Viewer())
	r, resolving := v.Resolving()
	s.equal("resolving", []any{resolving, r.Kind, r.User, r.Target, r.Cancelled()}, []any{true, Harvest, A, B, true})
	s.equal("the table", []any{v.Harvest().Len(), v.Table().Len(), v.Turn(), v.Phase()}, []any{3, 5, A, PhaseAction})
	s.equal("range", []bool{v.InRange(A, C), v.InRange(C, A), v.InRange(A, A)}, "[true false false]")
	s.describes(D.Viewer(), engine.TopicTable, `
Round 1, turn of 1, action phase. Deck: 86.
1: Guan Yu, Ruler, health 4/4, hand 4 (♥3 Peach), distance 1; has ♦5 Stone Axe
2: Zhang Fei, Rebel?, health 4/4, hand 3, distance 2
3: Zhao Yun, health 4/4, hand 4, distance 1; pending Acedia
4: Gan Ning, Defector, health 4/4, hand 4
Now: Harvest from 1 on 2, cancelled.
On the table: ♠3 Steal, ♠A Duel and ♥5 Red Hare -1.`)
}

func TestTheViewShowsAJudgementBeforeItIsFinal(t *testing.T) {
	s := dealt(t, "zhen-ji sima-yi zhao-yun gan-ning", strings.Repeat(fourAttacks, 4)+"♥ peach")
	s.accept(A, RiverGoddess)
	j, judging := s.view(B.Viewer()).Judging()
	s.equal("the judgement", []any{judging, j.Seat, j.Skill.Name, j.Card, j.Lucky(j.Card)}, "[true 1 river-goddess ♥3 peach false]")
	s.pass(B, PromptReplace)
	s.describes(engine.Spectator, engine.TopicRecord, `
Nobody has hit or helped anybody yet.
1 discarded, 89 in the deck.
Peach, 1 of 8: ♥3`)
}

func TestTheRoleCardSaysWhoYouAreAndHowYouWin(t *testing.T) {
	s := dealt(t, "guan-yu zhang-fei liu-bei gan-ning", "")
	s.describes(C.Viewer(), engine.TopicRole, `
You are 3: Rebel 反贼.
Kill the Ruler, before a Defector is left alone with them. You win even if you die.
1: Ruler.
Liu Bei 刘备: Shu, male, 4 health.
Benevolence 仁德: give hand cards to others. The second card given in a turn heals you by 1.`)
	s.describes(engine.Spectator, engine.TopicRole, "\n")
}

func TestEverySeatCanBeDescribedFromTheFirstEventOn(t *testing.T) {
	for _, set := range RuleSets() {
		s := fresh(t, Mode(set.Name), 6, engine.Setup{})
		for range 11 { // through the draft
			for seat := range s.g.everyone.All() {
				v := s.view(seat.Viewer())
				for _, topic := range []engine.Topic{engine.TopicRole, engine.TopicTable, engine.TopicTips} {
					sections := v.Describe(topic)
					s.equal("something to say", len(sections) > 0, true)
					for _, section := range sections {
						s.equal("the wording", words.Check(engine.M("sanguosha.label.skills", engine.List("skills", append(section.Lines, section.Title)))), nil)
					}
				}
			}
			s.timeout()
		}
	}
}

func TestAnOfferThatDependsOnAHiddenCardIsMadeAnyway(t *testing.T) {
	picky := &Skill{id: Roar.id, on: onEnd.own(func(o owner, _ *turn) { o.offer(nobody, handCards(1, 1).that(face.red)) })}
	for hand, idle := range map[string]bool{"♥": false, "♠": true} {
		s := table{prepare: func(g *game) { g.players[A].Skills = []*Skill{picky} }}.begin(t, seat{hand: hand})
		s.do(A, OptionEnd)
		s.equal("idle", s.asked(A, PromptSkill).Idle, idle)
	}
}
