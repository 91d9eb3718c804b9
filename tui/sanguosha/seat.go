package sanguosha

import (
	"cmp"
	"strings"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

const rebornSign text.Line = "↑"

// briefName is the least width in which every character can be told from the others.
const briefName = 7

// seat is as much of a player as this screen may show, and how they stand to the viewer.
type seat struct {
	sanguosha.Player
	marker   text.Line // one cell
	frame    text.Style
	distance int // from the viewer, or 0
	inRange  bool
}

func (t table) roleIsOpen(p *sanguosha.Player) bool {
	return t.teams() || t.over() || p.Role == sanguosha.Ruler || !p.Alive || p.Reborn
}

func (t table) seats(s *board.Scene) []seat {
	v := t.view
	seats := make([]seat, 0, v.Seats().Len())
	for number := range v.Seats().All() {
		p := seat{Player: *v.Player(number)}
		if s.Hidden {
			p.Hand, p.Offerings, p.Mark, p.Guess = sanguosha.Cards{}, sanguosha.Cards{}, "", ""
			if !t.roleIsOpen(&p.Player) {
				p.Role = ""
			}
		}
		if !t.over() {
			p.distance, p.inRange = v.Distance(v.Self(), number), v.InRange(v.Self(), number)
		}
		sign, style := t.standing(&p.Player)
		p.marker, p.frame = style.Of(sign), style
		seats = append(seats, p)
	}
	return seats
}

// standing returns the sign of the most pressing thing about a seat.
func (t table) standing(p *sanguosha.Player) (string, text.Style) {
	r, _ := t.view.Resolving()
	switch {
	case t.over() && t.view.Outcome().Winners.Has(p.Seat):
		return "★", text.Gold
	case !p.Alive:
		return "†", text.Faint
	case t.over():
	case p.Seat == t.view.Dying():
		return "!", text.Bad
	case p.Seat == t.view.Turn():
		return "▸", text.Gold
	case p.Seat == r.Target, r.Target == engine.NoSeat && r.Targets.Has(p.Seat):
		return "×", text.Warn
	case p.Acted && t.teams():
		return "✓", text.Dim
	}
	return " ", text.Faint
}

// label is the seat's number and its player's name, cut to nameWidth cells with the sign of a bot or an absence.
func (p *seat) label(s *board.Scene, nameWidth int) text.Line {
	style := text.Name
	switch {
	case s.Aimed.Has(p.Seat):
		style = text.Selected
	case !p.Alive:
		style = text.Dim
	case p.Seat == s.Seat:
		style = text.Key
	}
	label := board.Number(int(p.Seat))
	if nameWidth == 0 {
		return label.In(style)
	}
	presence := s.Presence(p.Seat).Short
	return (label + " " + text.Plain.Of(s.Player(p.Seat).Name).Cut(nameWidth-presence.Width())).In(style) + presence
}

// tag is the marker and the label, with the numbers of a table of ten in line.
func (p *seat) tag(s *board.Scene, nameWidth int) text.Line {
	if len(s.Players) > 9 && p.Seat <= 9 {
		return p.marker + " " + p.label(s, nameWidth)
	}
	return p.marker + p.label(s, nameWidth)
}

var kingdomStyles = map[sanguosha.Kingdom]text.Style{
	sanguosha.Wei: text.Blue, sanguosha.Shu: text.Red, sanguosha.Wu: text.Good, sanguosha.Neutral: text.Gold,
}

// characterName shortens a family name to its initial before it cuts anything.
func characterName(s *board.Scene, c *sanguosha.Character, width int) text.Line {
	name := s.Say(c.ID())
	if family, given, two := strings.Cut(name.String(), " "); two && name.Width() > width {
		initial, _ := text.First(family)
		name = text.Plain.Of(initial + "." + given)
	}
	return name.Cut(width).In(kingdomStyles[c.Kingdom])
}

// faded dims what belongs to a dead player.
func (p *seat) faded(line text.Line) text.Line {
	if p.Alive {
		return line
	}
	return line.In(text.Dim)
}

func (p *seat) character(s *board.Scene, width int) text.Line {
	switch {
	case p.Character == nil:
		return ""
	case p.Reborn:
		return p.faded(rebornSign.In(text.Strong) + characterName(s, p.Character, width-1))
	}
	return p.faded(characterName(s, p.Character, width))
}

func (p *seat) kingdom(s *board.Scene) text.Line {
	if p.Character == nil {
		return ""
	}
	return s.Say(p.Character.Kingdom.ID()).In(text.Dim)
}

type roleStyle struct{ word, badge text.Style }

func (t table) styleOf(role engine.Role) roleStyle {
	switch side := t.view.Mode().SideOf(role); {
	case role == sanguosha.Ruler && !t.teams():
		return roleStyle{text.Gold, text.GoldBanner}
	case side == sanguosha.SideRuler, side == sanguosha.SideGood:
		return roleStyle{text.Good, text.GoodBanner}
	case side == sanguosha.SideDefector:
		return roleStyle{text.Blue, text.BlueBanner}
	}
	return roleStyle{text.Bad, text.BadBanner}
}

func roleArg(role engine.Role) engine.Arg {
	return engine.Term("role", "sanguosha.role."+engine.ID(role))
}

// role is the role if it is known, or else the viewer's note of it. A leader's is a badge.
func (t table) role(s *board.Scene, p *seat, sign bool) text.Line {
	role := cmp.Or(p.Role, p.Guess, p.Mark)
	if role == "" {
		return text.Faint.Of("?")
	}
	id := "sanguosha.role." + engine.ID(role)
	if sign {
		id = "tui.sanguosha.sign." + engine.ID(role)
	}
	switch word := s.Say(id); {
	case p.Role == "":
		return (word + "?").In(text.Accent)
	case role == sanguosha.Ruler, role == sanguosha.Villain:
		return word.In(t.styleOf(role).badge)
	default:
		return word.In(t.styleOf(role).word)
	}
}

func (p *seat) healthStyle() text.Style {
	switch {
	case p.Health <= 1:
		return text.Bad
	case p.Health*2 <= p.MaxHealth:
		return text.Warn
	}
	return text.Good
}

// hearts draws health as a row of hearts. In ASCII a heart is a suit's letter, so figures stand in.
func (p *seat) hearts(s *board.Scene) text.Line {
	if s.ASCII || p.Health < 0 {
		return p.healthFigures(s)
	}
	return text.Line("♥").Repeat(p.Health).In(p.healthStyle()) + text.Line("♡").Repeat(p.MaxHealth-p.Health).In(text.Dim)
}

func (p *seat) healthFigures(s *board.Scene) text.Line {
	return p.healthLeft(s) + ("/" + board.Number(p.MaxHealth)).In(text.Dim)
}

func (p *seat) healthLeft(s *board.Scene) text.Line {
	if s.ASCII {
		return board.Number(p.Health).In(p.healthStyle())
	}
	return ("♥" + board.Number(p.Health)).In(p.healthStyle())
}

// held is the size of the hand, with a sign for where no column has a title.
func (p *seat) held(s *board.Scene) text.Line {
	if s.ASCII {
		return text.Dim.Of("#") + board.Number(p.HandCount)
	}
	return text.Dim.Of("▮") + board.Number(p.HandCount)
}

// away is the distance, in brackets when an Attack cannot reach so far.
func (p *seat) away() text.Line {
	switch {
	case p.distance == 0:
		return ""
	case p.inRange:
		return text.Dim.Of("→") + board.Number(p.distance).In(text.Strong)
	}
	return ("(" + board.Number(p.distance) + ")").In(text.Dim)
}

// grave says that a player is dead, and how near to coming back.
func (t table) grave(s *board.Scene, p *seat, short bool) text.Line {
	if t.view.Mode() != sanguosha.ModeReincarnation || p.Gone || t.over() {
		return s.Say("tui.sanguosha.dead", engine.Flag("gone", p.Gone)).In(text.Dim)
	}
	return s.Say("tui.sanguosha.offerings", engine.Num("count", p.OfferingCount), engine.Num("needed", sanguosha.OfferingsNeeded), engine.Flag("short", short))
}

// skillNames lists a player's skills, and for the viewer's own line which of them are used without asking.
func (t table) skillNames(s *board.Scene, p *sanguosha.Player, own bool) (names text.Line) {
	for _, skill := range p.Skills {
		if skill != sanguosha.Offering {
			name := s.Say("tui.sanguosha.skill", engine.Term("skill", skill.ID()), engine.Flag("always", own && t.view.Always(skill)))
			names = text.Join(s.Say("words.comma"), names, name)
		}
	}
	return names
}
