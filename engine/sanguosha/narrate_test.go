package sanguosha

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/engine/simulate"
	"nightfall/internal/words"
)

// retell returns a viewer's log, with each line as it stands once it has stopped growing.
func retell(events []engine.Event, viewer engine.Viewer) (view *View, log []engine.Msg) {
	view = NewView(viewer)
	narrator := engine.NarratorOf(view)
	for _, event := range events {
		if !event.To.Has(viewer) {
			continue
		}
		view.Apply(event.Msg)
		if told := narrator.Narrate(event.Msg); told.Replaces {
			log[len(log)-1] = told.Line
		} else if told.Line.ID != "" {
			log = append(log, told.Line)
		}
	}
	return view, log
}

func wordsFor(viewer engine.Viewer, language string, messages []engine.Msg) (lines []string) {
	reader := words.Reader{Seat: viewer.Seat(), Names: strings.Fields("ann bob cy dan eve fay gus hal ida joe")}
	reader.Language, _ = words.Find(language)
	for _, m := range messages {
		if line := reader.Text(m); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// fromTheStart returns a scene's events, after those that would have set its table.
func (s *scene) fromTheStart() []engine.Event {
	setting := []engine.Msg{eventBegin.With(engine.Num("seats", s.g.seats)), EventShown.With(who(A), roleArg(Ruler))}
	for seat := range s.g.everyone.All() {
		setting = append(setting, eventCharacter.With(who(seat), s.g.players[seat].Character.arg()))
	}
	var events []engine.Event
	for _, m := range setting {
		events = append(events, engine.Event{To: engine.Everyone, Msg: m})
	}
	return append(events, s.events...)
}

func (s *scene) reads(viewer engine.Viewer, language, want string) {
	s.Helper()
	_, log := retell(s.fromTheStart(), viewer)
	if lines := wordsFor(viewer, language, log); !slices.Contains(lines, want) {
		s.Errorf("no line %q in:\n%s", want, strings.Join(lines, "\n"))
	}
}

func TestAMoveAndItsResultAreOneLine(t *testing.T) {
	s := begin(t, seat{is: XuChu, hand: "attack, attack, steal", wears: "crossbow"}, seat{is: DiaoChan, hand: "dodge, ♥3 peach"})
	s.do(A, "attack", B)
	s.pass(B, PromptRespond)
	s.reads(engine.Spectator, "en", "Xu Chu (1) attacks Diao Chan (2): hit, ♥2 left.")
	s.reads(B.Viewer(), "en", "Xu Chu (1) attacks you: hit, ♥2 left.")
	s.do(A, "attack", B)
	s.do(B, "dodge")
	s.reads(A.Viewer(), "en", "You attack Diao Chan (2): dodged.")
	s.reads(B.Viewer(), "zh", "许褚(1)对你使用【杀】，你使用【闪】。")
	s.do(A, "steal", B)
	s.asked(A, PromptAction)
	s.reads(engine.Spectator, "zh", "许褚(1)对貂蝉(2)使用【顺手牵羊】，获得一张手牌。")
	s.reads(A.Viewer(), "en", "You use Steal on Diao Chan (2): you take ♥3 Peach.")
}

func TestOnesOwnDismantleIsWordedForTheReader(t *testing.T) {
	s := begin(t, seat{is: GanNing, hand: "dismantle"}, seat{is: LuBu, wears: "red-hare"})
	s.do(A, "dismantle", B)
	s.asked(A, PromptAction)
	s.reads(A.Viewer(), "en", "You use Dismantle on Lü Bu (2): you discard ♥5 Red Hare -1.")
	s.reads(A.Viewer(), "zh", "你对吕布(2)使用【过河拆桥】，弃置♥5【赤兔-1】。")
	s.reads(B.Viewer(), "en", "Gan Ning (1) uses Dismantle on you: discards ♥5 Red Hare -1.")
}

func TestChineseUsesADodgeAgainstAnAttackAndPlaysOneAgainstArrows(t *testing.T) {
	s := begin(t, seat{is: XuChu, hand: "attack, raining-arrows"}, seat{is: DiaoChan, hand: "dodge, dodge"})
	for _, step := range []struct {
		move []any
		want string
	}{{[]any{"attack", B}, "许褚(1)的【杀】：是否使用【闪】？"}, {[]any{"raining-arrows"}, "许褚(1)的【万箭齐发】：是否打出【闪】？"}} {
		s.do(A, step.move...)
		text := s.asked(B, PromptRespond).Text
		view, _ := retell(s.fromTheStart(), B.Viewer())
		s.equal("prompt", wordsFor(B.Viewer(), "zh", []engine.Msg{view.Narrator().Reword(text)})[0], step.want)
		s.do(B, "dodge")
	}
}

func TestTheRecordSaysWhoHitHelpedAndNegatedWhom(t *testing.T) {
	s := begin(t, seat{is: LiuBei, hand: "attack, dismantle, duel, acedia"}, seat{is: LuBu, hand: "peach"},
		seat{is: XuChu, hand: "negate"}, seat{is: GuanYu})
	s.do(A, "attack", B)
	s.do(A, "acedia", D)
	s.do(A, "dismantle", D)
	s.pass(C, PromptNegate)
	s.do(A, "duel", B)
	s.do(C, "negate")
	s.asked(A, PromptAction)
	view, _ := retell(s.fromTheStart(), engine.Spectator)
	s.equal("record", strings.Join(wordsFor(engine.Spectator, "en", view.Describe(engine.TopicRecord)[0].Lines), "\n"),
		"Liu Bei (1), Ruler: hit Lü Bu (2) ×2, Guan Yu (4); helped Guan Yu (4).\nXu Chu (3): Negated for Lü Bu (2).")
}

func TestADraftLeavesOutTakenCharactersWhenItIsReadAloud(t *testing.T) {
	s := fresh(t, ModeTeams, 6, engine.Setup{})
	first := s.asked(A, PromptDraft)
	s.apply(engine.Answer(A, first.ID, first.Options[0].ID))
	view, _ := retell(s.events, D.Viewer())
	second, read := s.asked(D, PromptDraft), 0
	for _, item := range second.Menu() {
		if view.Narrator().Label(item).ID != "" {
			read++
		}
	}
	s.equal("characters read out", read, draftPool-1)
}

func TestEveryHorseShowsWhatItDoes(t *testing.T) {
	for _, kind := range Kinds() {
		if sign, horse := map[Class]string{PlusHorse: "+1", MinusHorse: "-1"}[kind.Class()]; horse {
			for _, language := range words.Languages() {
				if label := (words.Reader{Language: language}).Text(kind.Cards().First().Label()); !strings.HasSuffix(label, sign) {
					t.Errorf("%q lacks %s", label, sign)
				}
			}
		}
	}
}

// In whole games every line can be worded, the reader is never spoken of as somebody else, and nobody else's plain draw is told.
func TestEveryLineOfALogIsWordedForItsReader(t *testing.T) {
	wrong := regexp.MustCompile(`\b2 bob\b|\(2\)|\b[Yy]ou (is|has|[a-z]+[^s]s)\b|\byou's|^[^:;]* draws \d\.$|^[a-z]`)
	for n := range 24 {
		mode := []Mode{ModeIdentity, ModeReincarnation, ModeTeams}[n%3]
		match, viewer := simulate.NewMatch(simulate.Plan{Config: configure(t, mode, 6, []string{"packs=standard", "packs=all"}[min(n/3, 1)]), Level: engine.LevelRandom}, n), B.Viewer()
		var events []engine.Event
		match.OnEvent = func(event engine.Event) { events = append(events, event) }
		match.Play()
		_, log := retell(events, viewer)
		for _, m := range log {
			if err := words.Check(m); err != nil {
				t.Fatal(err)
			}
			for _, line := range wordsFor(viewer, "en", []engine.Msg{m}) {
				if m.ID != EventEnded && wrong.MatchString(line) {
					t.Errorf("%s: %q", mode, line)
				}
			}
			if _, packed := packClauses[m.ID]; packed && !m.Flag("turn") {
				t.Errorf("%s stands apart from its move", m.ID)
			}
			if line := strings.Join(wordsFor(viewer, "zh", []engine.Msg{m}), ""); mode == ModeTeams && strings.Contains(line, "主公") {
				t.Errorf("3v3 has no 主公: %q", line)
			}
		}
	}
}
