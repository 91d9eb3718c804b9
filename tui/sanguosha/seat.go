package sanguosha

import (
	"cmp"
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/engine/sanguosha"
	"nightfall/lobby"
	"nightfall/tui/internal/board"
	"nightfall/tui/internal/text"
)

const rebornSign text.Line = "↑"

// The least width in which every character can be told from the others, and the least in which no name is cut.
const briefName, wholeName = 7, 12

const mostHearts = 5

// seat is as much of a player as this screen may show, and how they stand to the viewer. Seats can be compared.
type seat struct {
	Seat                     engine.Seat
	Character                *sanguosha.Character
	Role, Note               engine.Role
	Health, MaxHealth        int
	HandCount, OfferingCount int
	Hand                     sanguosha.Cards
	Equipment                [sanguosha.MinusHorse + 1]sanguosha.Card
	Pending                  [3]sanguosha.Kind // in the order in which they will be judged; no kind waits twice
	Alive, Reborn, Gone      bool
	Kingdom                  sanguosha.Kingdom // that of a form, if it is not the character's
	skills                   skillSet
	marks                    marks
	player                   lobby.SeatInfo

	marker         string // one cell
	frame          text.Style
	distance       int // from the viewer, or 0
	inRange, aimed bool
}

func (t table) roleIsOpen(p *sanguosha.Player) bool {
	return t.teams() || t.over() || p.Role == sanguosha.Ruler || !p.Alive || p.Reborn
}

func (t table) seats(s *board.Scene) []seat {
	seats := make([]seat, 0, t.view.Seats().Len())
	for number := range t.view.Seats().All() {
		seats = append(seats, t.seat(s, t.view.Player(number)))
	}
	return seats
}

func (t table) seat(s *board.Scene, p *sanguosha.Player) seat {
	shown := seat{
		Seat: p.Seat, Character: p.Character, Health: p.Health, MaxHealth: p.MaxHealth, HandCount: p.HandCount,
		OfferingCount: p.OfferingCount, Equipment: p.Equipment, Reborn: p.Reborn, Gone: p.Gone, aimed: s.Aimed.Has(p.Seat), player: s.Player(p.Seat),
		Alive: p.Alive && (!p.Gone || !t.over()), // a concession can end the game before the death that it brings
	}
	for i := range min(len(p.Pending), len(shown.Pending)) {
		shown.Pending[i] = p.Pending[len(p.Pending)-1-i].Kind
	}
	if p.Character != nil {
		shown.Kingdom, shown.skills, shown.marks = p.Kingdom(), skillsOf(p), t.marksOf(p)
	}
	if !s.Hidden {
		shown.Hand, shown.Note = p.Hand, cmp.Or(p.Guess, p.Mark)
	}
	if !s.Hidden || t.roleIsOpen(p) {
		shown.Role = p.Role
	}
	if me := t.me(); !t.over() {
		shown.distance = t.view.Distance(me.Seat, p.Seat)
		shown.inRange = shown.distance <= me.Range()
	}
	shown.marker, shown.frame = t.standing(p, shown.Alive)
	return shown
}

// standing returns the sign of the most pressing thing about a seat.
func (t table) standing(p *sanguosha.Player, alive bool) (string, text.Style) {
	r, _ := t.view.Resolving()
	switch {
	case t.over() && t.view.Outcome().Winners.Has(p.Seat):
		return "★", text.Gold
	case !alive:
		return "†", text.Faint
	case t.over():
	case p.Seat == t.view.Dying():
		return "!", text.Bad
	case p.Seat == t.view.Turn():
		return "▸", text.Gold
	case p.Seat == r.Target, r.Target == engine.NoSeat && r.Targets.Has(p.Seat):
		return "◎", text.Warn
	case p.Acted && t.teams():
		return "✓", text.Dim
	}
	return " ", text.Faint
}

// label is the seat's number and its player's name, cut to nameWidth cells with the sign of a bot or an absence.
func (p *seat) label(s *board.Scene, nameWidth int) text.Line {
	style := text.Name
	switch {
	case p.aimed:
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
	return (label + " " + text.Plain.Of(p.player.Name).Cut(nameWidth-presence.Width())).In(style) + presence
}

// tag is the marker and the label, with the numbers of a table of ten in line.
func (p *seat) tag(s *board.Scene, nameWidth int) text.Line {
	if len(s.Players) > 9 && p.Seat <= 9 {
		return p.frame.Of(p.marker) + " " + p.label(s, nameWidth)
	}
	return p.frame.Of(p.marker) + p.label(s, nameWidth)
}

var kingdomStyles = map[sanguosha.Kingdom]text.Style{
	sanguosha.Wei: text.Blue, sanguosha.Shu: text.Red, sanguosha.Wu: text.Good, sanguosha.Neutral: text.Gold,
}

// characterName takes a short name, or shortens a family name to its initial, before it cuts anything.
func characterName(s *board.Scene, c *sanguosha.Character, width int) text.Line {
	name := s.Say(c.ID())
	if name.Width() > width {
		name = s.Say("tui.sanguosha.short-name", engine.Term("character", c.ID()))
	}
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
	return s.Say(cmp.Or(p.Kingdom, p.Character.Kingdom).ID()).In(text.Dim)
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

func leads(role engine.Role) bool { return role == sanguosha.Ruler || role == sanguosha.Villain }

// roleID returns the message that names a role, or that is its sign.
func (t table) roleID(role engine.Role, sign bool) engine.ID {
	switch {
	case !sign:
		return t.view.Mode().RoleID(role)
	case role == sanguosha.Ruler && t.teams():
		return "tui.sanguosha.sign.leader"
	}
	return "tui.sanguosha.sign." + engine.ID(role)
}

// role is the role if it is known, or else the viewer's note of it. A leader's is a badge.
func (t table) role(s *board.Scene, p *seat, sign bool) text.Line {
	role := cmp.Or(p.Role, p.Note)
	if role == "" && sign {
		return " "
	} else if role == "" {
		return text.Faint.Of("?")
	}
	switch word := s.Say(t.roleID(role, sign)); {
	case p.Role == "":
		return (word + "?").In(text.Accent)
	case leads(role):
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

// hearts draws health as a row of hearts. In ASCII a heart is a suit's letter, so figures stand in, as they do for a long row.
func (p *seat) hearts(s *board.Scene) text.Line {
	if s.ASCII || p.Health < 0 || p.MaxHealth > mostHearts {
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
func (p *seat) away(s *board.Scene) text.Line {
	switch {
	case p.distance == 0:
		return ""
	case p.inRange && s.ASCII:
		return " " + board.Number(p.distance).In(text.Strong)
	case p.inRange:
		return text.Dim.Of("↔") + board.Number(p.distance).In(text.Strong)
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

// aside is a seat's skills, or for a viewer who sees every hand its cards.
func (t table) aside(s *board.Scene, l layout, p *seat) text.Line {
	if l.hands {
		return text.Join(" ", kindCounts(s, p.Hand)...)
	}
	player := t.view.Player(p.Seat)
	return t.skillNames(s, player.Skills, player.Spent, false).In(text.Dim)
}

// seesHands reports whether the viewer is shown the others' hands: a judge, a replay, or the dead where the rules allow it.
func (t table) seesHands(s *board.Scene) bool {
	if s.Hidden || t.over() || t.me().Alive || s.Viewer == engine.Spectator {
		return false
	}
	for seat := range t.view.Living().All() {
		if p := t.view.Player(seat); p.Role == "" || p.Hand.Len() < p.HandCount {
			return false
		}
	}
	return true
}

// skillNames lists skills, which of them are spent, and for the viewer's own which are used without asking.
func (t table) skillNames(s *board.Scene, skills, spent []*sanguosha.Skill, own bool) (names text.Line) {
	for _, skill := range skills {
		if skill != sanguosha.Offering {
			name := s.Say("tui.sanguosha.skill", engine.Term("skill", skill.ID()), engine.Flag("always", own && t.view.Always(skill)),
				engine.Flag("spent", slices.Contains(spent, skill)), engine.Flag("awakening", skill.Awakening))
			names = text.Join(s.Say("words.comma"), names, name)
		}
	}
	return names
}
