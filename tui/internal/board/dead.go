package board

import (
	"nightfall/engine"
	"nightfall/tui/internal/text"
)

// Dead is a seat that is out, as the row of the dead shows it.
type Dead struct {
	Seat        engine.Seat
	Round       int
	Night       bool
	Role, Claim engine.Msg // either may be empty
}

// Fate is a cell that says when a seat went out.
func (s *Scene) Fate(dead Dead) Fact {
	return s.Fact(text.Dim, "tui.table.fate", engine.Flag("night", dead.Night), engine.Num("round", dead.Round))
}

// Out lists the dead on one row of at most width cells, with as much of each as fits.
func (s *Scene) Out(dead []Dead, width int) text.Line {
	if len(dead) == 0 {
		return ""
	}
	var long, short, names, numbers []text.Line
	for _, d := range dead {
		args := []engine.Arg{engine.Who("who", d.Seat), engine.Num("round", d.Round), engine.Flag("night", d.Night)}
		if d.Role.ID != "" {
			args = append(args, engine.Nested("role", d.Role))
		}
		if d.Claim.ID != "" {
			args = append(args, engine.Nested("claim", d.Claim))
		}
		fact := s.Fact(text.Dim, "tui.table.dead", args...)
		long, short = append(long, fact.Long), append(short, fact.Short)
		names, numbers = append(names, text.Plain.Of(s.Player(d.Seat).Name)), append(numbers, Number(int(d.Seat)))
	}
	out := s.Say("tui.table.out")
	return Fitting(width, out+text.Join(" · ", long...), out+text.Join(" · ", short...),
		out+text.Join(", ", names...), out+text.Join(" ", numbers...)).In(text.Dim)
}
