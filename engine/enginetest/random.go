package enginetest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"

	"nightfall/engine"
)

const mostInputs = 200_000

// record is a finished game.
type record struct {
	inputs []engine.Input
	events []engine.Event
	result *engine.Result
}

// playRandomly plays one game with every kind of input, and tries illegal ones on the way.
func (s Suite) playRandomly(setup engine.Setup, chance *rand.Rand) (*record, error) {
	game := engine.Start(s.Config.Rules, setup)
	defer game.Close()
	bot := s.Config.NewBot(nil, engine.NoSeat, engine.LevelRandom, chance)
	played := &record{}
	for range mostInputs {
		for _, event := range game.Drain() {
			played.events = append(played.events, event)
			if err := s.checkMsgs(event.Msg); err != nil {
				return nil, err
			}
		}
		if played.result = game.Result(); played.result != nil {
			return played, nil
		}
		in, err := s.randomInput(game, bot, chance)
		if err != nil {
			return nil, err
		}
		switch err := game.Apply(in); {
		case err == nil:
			played.inputs = append(played.inputs, in)
		case in.Kind != engine.InputStatement && in.Kind != engine.InputRemoval:
			return nil, fmt.Errorf("the legal input %+v was refused: %w", in, err)
		default:
			if err := s.checkRefusal(game, err); err != nil {
				return nil, err
			}
		}
	}
	return nil, errors.New("the game does not finish")
}

func (s Suite) randomInput(game *engine.Game, bot engine.Bot, chance *rand.Rand) (engine.Input, error) {
	anySeat := func() engine.Seat { return engine.Seat(1 + chance.IntN(s.Config.Seats)) }
	pending, acts := game.Pending(), s.Config.Rules.Acts()
	roll := chance.IntN(1000)
	switch {
	case pending == 0 || roll < 30:
		return engine.Timeout(), s.checkWait(game)
	case roll == 30:
		return engine.Remove(anySeat()), nil
	case roll < 60 && len(acts) > 0:
		// Acts that are not table talk include giving up, which would cut every game short.
		if act := acts[chance.IntN(len(acts))]; act.Public || roll < 33 {
			return engine.State(anySeat(), randomStatement(act, anySeat(), chance)), nil
		}
	}
	seat := pending.At(chance.IntN(pending.Len()))
	prompt, open := game.Prompt(seat)
	if !open || prompt.Min > prompt.Max || prompt.Min > len(prompt.Options) {
		return engine.Input{}, fmt.Errorf("seat %d is waited for, but cannot answer %+v", seat, prompt)
	}
	if err := errors.Join(checkOptions(prompt), s.checkMsgs(promptMsgs(prompt)...), s.checkWait(game)); err != nil {
		return engine.Input{}, err
	}
	if roll >= 950 {
		if err := s.tryIllegal(game, seat, prompt); err != nil {
			return engine.Input{}, err
		}
	}
	if prompt.CanGoBack && roll%10 == 0 {
		return engine.Back(seat, prompt.ID), nil
	}
	return engine.Answer(seat, prompt.ID, bot.Decide(prompt, 0).Pick...), nil
}

func randomStatement(act engine.ActSpec, target engine.Seat, chance *rand.Rand) engine.Statement {
	statement := engine.Statement{Act: act.Act}
	if act.Target {
		statement.Target = target
	}
	if len(act.Words) > 0 {
		statement.Word = act.Words[chance.IntN(len(act.Words))].Word
	}
	return statement
}

func checkOptions(p engine.Prompt) error {
	seen := map[engine.OptionID]bool{}
	for _, item := range p.Menu() {
		if item.ID == "" || seen[item.ID] {
			return fmt.Errorf("%v has an empty or repeated option id %q", p.Text, item.ID)
		}
		seen[item.ID] = true
	}
	return nil
}

func (s Suite) checkWait(game *engine.Game) error {
	if game.Wait().Length <= 0 {
		return fmt.Errorf("%v allows no time", game.Wait().Status)
	}
	msgs := []engine.Msg{game.Wait().Status}
	for _, channel := range game.Channels() {
		if channel.Members&^channel.Write != 0 {
			msgs = append(msgs, channel.Why)
		}
	}
	return s.checkMsgs(msgs...)
}

func (s Suite) tryIllegal(game *engine.Game, seat engine.Seat, p engine.Prompt) error {
	tooMany := make([]engine.OptionID, p.Max+1)
	illegal := []engine.Input{
		engine.Answer(seat, p.ID-1, p.DefaultPick()...),
		engine.Answer(seat, p.ID+1, p.DefaultPick()...),
		engine.Answer(seat, p.ID, "no-such-option"),
		engine.Answer(seat, p.ID, tooMany...),
		engine.Answer(engine.Seat(s.Config.Seats+1), p.ID, p.DefaultPick()...),
		engine.State(seat, engine.Statement{Act: "no-such-act"}),
		{Kind: "no-such-kind", Seat: seat},
	}
	for _, barred := range p.Barred {
		illegal = append(illegal, engine.Answer(seat, p.ID, barred.ID))
	}
	if !p.CanGoBack {
		illegal = append(illegal, engine.Back(seat, p.ID))
	}
	for _, in := range illegal {
		err := game.Apply(in)
		if err == nil {
			return fmt.Errorf("the illegal input %+v was accepted at %v", in, p.Text)
		}
		if err := s.checkRefusal(game, err); err != nil {
			return err
		}
	}
	if after, _ := game.Prompt(seat); !reflect.DeepEqual(after, p) {
		return fmt.Errorf("illegal inputs changed the prompt %v", p.Text)
	}
	return nil
}

func (s Suite) checkRefusal(game *engine.Game, err error) error {
	refusal, ok := errors.AsType[*engine.Refusal](err)
	if !ok {
		return fmt.Errorf("a refusal is not fit for a player: %w", err)
	}
	if events := game.Drain(); len(events) > 0 {
		return fmt.Errorf("a refused input told %v", events[0].Msg)
	}
	return s.checkMsgs(refusal.Why)
}
