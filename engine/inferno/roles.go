package inferno

import "nightfall/engine"

// The roles. Each camp holds its own chief and confidant, the other side's undercover, and members.
const (
	Chief      engine.Role = "chief"
	Confidant  engine.Role = "confidant"
	Undercover engine.Role = "undercover"
	Member     engine.Role = "member"
)

// The sides, which are also the names of the camps.
const (
	Police  engine.Side = "police"
	Bandits engine.Side = "bandits"
)

var (
	roles = []engine.Role{Chief, Confidant, Undercover, Member}
	sides = []engine.Side{Police, Bandits}
)

// Enemy returns the other side.
func Enemy(side engine.Side) engine.Side {
	if side == Police {
		return Bandits
	}
	return Police
}

// loyalty returns the side that a role in a camp works for.
func loyalty(role engine.Role, camp engine.Side) engine.Side {
	if role == Undercover {
		return Enemy(camp)
	}
	return camp
}

// seating is the public division of a table of this many seats.
type seating int

func (n seating) all() engine.Seats { return engine.FirstSeats(int(n)) }

func (n seating) camp(camp engine.Side) engine.Seats {
	police := engine.FirstSeats(int(n) / 2)
	if camp == Police {
		return police
	}
	return n.all() &^ police
}

func (n seating) campOf(seat engine.Seat) engine.Side {
	if n.camp(Police).Has(seat) {
		return Police
	}
	return Bandits
}

// cards holds a role for each seat. An empty one is unknown.
type cards [engine.MaxSeats + 1]engine.Role

// find returns the seat that holds a side's special role, or NoSeat.
func (c *cards) find(n seating, side engine.Side, role engine.Role) engine.Seat {
	for seat := range n.camp(loyalty(role, side)).All() {
		if c[seat] == role {
			return seat
		}
	}
	return engine.NoSeat
}

func roleID(role engine.Role) engine.ID { return engine.ID("inferno.role." + role) }

func roleArg(role engine.Role) engine.Arg { return engine.Term("role", roleID(role)) }

func sideArg(name string, side engine.Side) engine.Arg {
	return engine.Term(name, engine.ID("inferno.side."+side))
}

func roleIn(m engine.Msg) engine.Role { return engine.Role(m.Term("role").Name()) }

func sideIn(m engine.Msg, name string) engine.Side { return engine.Side(m.Term(name).Name()) }

func duty(role engine.Role) engine.Msg { return engine.ID("inferno.duty." + role).With() }

func glossary(succession bool) []engine.Entry {
	var entries []engine.Entry
	for _, role := range roles {
		entries = append(entries, engine.Entry{
			Key: string(role), Name: roleID(role), Group: "inferno.title.roles",
			Lines: []engine.Msg{engine.ID("inferno.about." + role).With(), duty(role)},
			Tips:  tipsFor(role, succession),
		})
	}
	return entries
}
