package plans

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"nightfall/engine"
	"nightfall/lobby/internal/clock"
	"nightfall/lobby/internal/names"
	"nightfall/lobby/internal/typed"
)

// The ways to choose a human judge. Any other word is a player's folded name.
const (
	JudgeOff  = "off"
	JudgeHost = "host"
	JudgeLot  = "lot"
)

// RoomOptions are how a room runs any game.
type RoomOptions struct {
	Pace         clock.Pace
	Level        engine.Level // of the bots
	Judge        string
	Approve      bool // a newcomer waits for the host
	KeepTalk     bool // the replay holds what people said
	FixedSeating bool // people keep their seats from game to game

	seats int // zero fits the people present
}

// readRoom takes the room's options out of the plan's words, and returns those that are left for the game.
// It fills in the plan's Table even when it refuses a value.
func (p *Plan) readRoom(sizes engine.Sizes) (engine.Options, error) {
	options, room := maps.Clone(p.Options), &p.Room
	size := cmp.Or(options["seats"], "auto")
	if cards := options.DealSize(); cards > 0 && typed.Fold(size) == "auto" {
		size = strconv.Itoa(cards)
	}
	seats, seatsErr := room.readSeats(sizes, size)
	delete(options, "seats")
	var judge names.Name
	var judgeErr error
	if word := typed.Fold(options["judge"]); !slices.Contains([]string{"", JudgeOff, JudgeHost, JudgeLot}, word) {
		judge, judgeErr = names.ReadExisting(word)
		delete(options, "judge")
	}
	form := engine.NewForm("lobby", options)
	room.Pace = engine.Choose(form, "pace", clock.Normal, clock.Relaxed, clock.Normal, clock.Fast, clock.Untimed, clock.Instant)
	room.Level = engine.Choose(form, "bots", engine.LevelNormal, engine.LevelRandom, engine.LevelEasy, engine.LevelNormal, engine.LevelHard)
	p.Public = form.Switch("public", false)
	room.Approve = form.Switch("approve", false)
	room.KeepTalk = form.Switch("keep-talk", true)
	room.FixedSeating = engine.Choose(form, "seating", "shuffled", "shuffled", "fixed") == "fixed"
	room.Judge = engine.Choose(form, "judge", JudgeOff, JudgeOff, JudgeHost, JudgeLot)
	p.Table = append([]engine.Setting{seats}, form.Settings()...)
	if judge.Folded != "" {
		setting := &p.Table[len(p.Table)-1]
		room.Judge, setting.Value = judge.Folded, engine.Choice{Word: judge.Folded, Label: engine.Literal(judge.Folded)}
		setting.Choices = append(setting.Choices, setting.Value)
	}
	err := cmp.Or(seatsErr, judgeErr, form.Err())
	if err == nil && p.Public && room.Pace == clock.Untimed {
		err = engine.Refuse("lobby.refusal.public-untimed")
	}
	return form.Unread(), err
}

func (o *RoomOptions) readSeats(sizes engine.Sizes, word string) (engine.Setting, error) {
	auto := engine.Choice{Word: "auto", Label: engine.M("lobby.value.auto")}
	number := func(n int) engine.Choice {
		return engine.Choice{Word: strconv.Itoa(n), Label: engine.Literal(strconv.Itoa(n))}
	}
	setting := engine.Setting{
		Key: "seats", Label: engine.M("lobby.option.seats"), Help: engine.M("lobby.option-help.seats"),
		Choices: []engine.Choice{auto}, Value: auto, Preset: auto,
	}
	for n := sizes.Min; n <= sizes.Max; n++ {
		if sizes.Allows(n) {
			setting.Choices = append(setting.Choices, number(n))
		}
	}
	if typed.Fold(word) == auto.Word {
		return setting, nil
	}
	seats, ok := typed.Number(word)
	if !ok || seats == 0 {
		return setting, engine.Refuse("lobby.refusal.seats", engine.Text("value", word), engine.Nested("sizes", sizes.Label()))
	}
	o.seats, setting.Value = seats, number(seats)
	return setting, nil
}

// sizesFor lists the sizes to try, best first: the smallest that seats everybody, or the default for one person.
// The others follow, because options such as role counts may rule a size out.
func (o *RoomOptions) sizesFor(allowed engine.Sizes, people int) (sizes []int) {
	if o.seats != 0 {
		return []int{o.seats}
	}
	best := min(max(people, allowed.Min), allowed.Max)
	if people <= 1 {
		best = allowed.Default
	}
	for size := best; size <= allowed.Max; size++ {
		sizes = append(sizes, size)
	}
	for size := best - 1; size >= allowed.Min; size-- {
		sizes = append(sizes, size)
	}
	return slices.DeleteFunc(sizes, func(size int) bool { return !allowed.Allows(size) })
}
