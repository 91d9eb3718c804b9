package lobby

import (
	"net/netip"
	"time"

	"nightfall/lobby/internal/moderation"
)

// MaxLine is the most characters in a line of chat or a command.
const MaxLine = 400

// Limits bound what players can make the hub hold or do. Zero lifts a limit.
type Limits struct {
	Sessions              int
	Rooms                 int
	RoomsPerPlayer        int // still open, of those that the player opened
	RoomMembers           int
	NamesPerKey           int
	NamesPerAddressHour   int // of players, guests and rooms
	GuessesPerAddressHour int // wrong room, rejoin and link codes
	GamesPerAddressHour   int // started; each is kept on disk
	ChatBurst             int
	ChatPerMinute         int
	CommandBurst          int
	CommandsPerMinute     int
	Idle                  time.Duration // with no key press, outside a running game
}

// DefaultLimits returns limits well above real use.
func DefaultLimits() Limits {
	return Limits{
		Sessions: 2000, Rooms: 1000, RoomsPerPlayer: 5, RoomMembers: 64,
		NamesPerKey: 20, NamesPerAddressHour: 120, GuessesPerAddressHour: 60, GamesPerAddressHour: 600,
		ChatBurst: 5, ChatPerMinute: 60, CommandBurst: 40, CommandsPerMinute: 240, Idle: 2 * time.Hour,
	}
}

func reached(count, limit int) bool { return limit > 0 && count >= limit }

// AddressGroup returns what counts as one address: an IPv4 address, or an IPv6 /64.
func AddressGroup(address netip.Addr) netip.Prefix { return moderation.AddressGroup(address) }
