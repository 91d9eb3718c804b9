package enginetest

import (
	"errors"

	"nightfall/engine"
)

var topics = []engine.Topic{engine.TopicRole, engine.TopicTable, engine.TopicHand, engine.TopicRecord, engine.TopicTips, engine.TopicStory}

func (s Suite) checkMsgs(msgs ...engine.Msg) error {
	if s.CheckMsg == nil {
		return nil
	}
	for _, m := range msgs {
		if err := s.CheckMsg(m); err != nil {
			return err
		}
	}
	return nil
}

func sectionMsgs(sections []engine.Section) (msgs []engine.Msg) {
	for _, section := range sections {
		if section.Title.ID != "" {
			msgs = append(msgs, section.Title)
		}
		msgs = append(msgs, section.Lines...)
	}
	return msgs
}

func choiceMsgs(choices []engine.Choice) (msgs []engine.Msg) {
	for _, choice := range choices {
		msgs = append(msgs, choice.Label)
	}
	return msgs
}

func promptMsgs(p engine.Prompt) []engine.Msg {
	msgs := []engine.Msg{p.Text}
	for _, item := range p.Menu() {
		msgs = append(msgs, item.Label)
		for _, extra := range []*engine.Msg{item.Hint, item.Why} {
			if extra != nil {
				msgs = append(msgs, *extra)
			}
		}
	}
	return msgs
}

// checkRules words everything that is said about a game before it starts.
func (s Suite) checkRules() error {
	set, rules := s.Config.Set, s.Config.Rules
	if len(rules.Explain()) == 0 {
		return errors.New("the rules are not explained")
	}
	msgs := append(sectionMsgs(rules.Explain()), set.Title, set.Summary)
	msgs = append(msgs, choiceMsgs(set.Wishes)...)
	for _, side := range s.Config.Sides() {
		msgs = append(msgs, s.Config.SideID(side).With())
	}
	for _, share := range rules.Deal() {
		msgs = append(msgs, s.Config.RoleID(share.Role).With())
	}
	for _, setting := range s.Config.Settings {
		msgs = append(append(msgs, setting.Label, setting.Help), choiceMsgs(setting.Choices)...)
	}
	for _, act := range rules.Acts() {
		msgs = append(append(msgs, act.Label, act.Help), choiceMsgs(act.Words)...)
	}
	for _, entry := range s.Config.Glossary() {
		msgs = append(append(msgs, entry.Name.With(), entry.Group.With()), entry.Lines...)
	}
	return s.checkMsgs(msgs...)
}

// checkViews folds the game for three points of view, and describes each half way and at the end.
func (s Suite) checkViews(played *record) error {
	for _, viewer := range []engine.Viewer{engine.Spectator, engine.Seat(s.Config.Seats).Viewer(), engine.AllSeeing} {
		view := s.Config.Set.Family.NewView(viewer)
		for i, event := range played.events {
			if event.To.Has(viewer) {
				view.Apply(event.Msg)
			}
			if i != len(played.events)/2 && i != len(played.events)-1 {
				continue
			}
			for _, topic := range topics {
				if err := s.checkMsgs(sectionMsgs(view.Describe(topic))...); err != nil {
					return err
				}
			}
		}
		if len(view.Describe(engine.TopicTable)) == 0 || len(view.Describe(engine.TopicStory)) == 0 {
			return errors.New("a view of a finished game has no table or no story")
		}
	}
	return nil
}
