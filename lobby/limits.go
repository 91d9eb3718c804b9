package lobby

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/engine"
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
func AddressGroup(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	group, _ := address.Prefix(min(address.BitLen(), 64))
	return group
}

// throttle is a token bucket whose size follows the policy.
type throttle struct {
	mu     sync.Mutex
	bucket *rate.Limiter
}

func (t *throttle) allow(burst, perMinute int) bool {
	if burst <= 0 || perMinute <= 0 {
		return true
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.bucket = resized(t.bucket, burst, rate.Limit(perMinute)/60)
	return t.bucket.Allow()
}

func resized(bucket *rate.Limiter, burst int, refill rate.Limit) *rate.Limiter {
	if bucket == nil || bucket.Burst() != burst || bucket.Limit() != refill {
		return rate.NewLimiter(refill, burst)
	}
	return bucket
}

// allowance is an hourly budget for each address.
type allowance struct {
	mu      sync.Mutex
	buckets map[netip.Prefix]*rate.Limiter
	sweepAt int
}

// spend takes n from the address's budget, if at least one is left. With n of zero it only asks.
func (a *allowance) spend(address netip.Addr, perHour, n int) bool {
	if perHour <= 0 {
		return true
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.buckets == nil {
		a.buckets = map[netip.Prefix]*rate.Limiter{}
	}
	if len(a.buckets) >= a.sweepAt {
		maps.DeleteFunc(a.buckets, func(_ netip.Prefix, b *rate.Limiter) bool { return b.Tokens() >= float64(b.Burst()) })
		a.sweepAt = 2*len(a.buckets) + 1024
	}
	group := AddressGroup(address)
	bucket := resized(a.buckets[group], perHour, rate.Limit(perHour)/3600)
	a.buckets[group] = bucket
	return bucket.Tokens() >= 1 && bucket.AllowN(time.Now(), n)
}

// guess runs the look-up of a code. Only a wrong guess is counted, but with none left even a right one is refused.
func (c *Client) guess(found func() bool, wrong error) error {
	perHour := c.hub.limits().GuessesPerAddressHour
	if !c.hub.guesses.spend(c.id.Address, perHour, 0) {
		return engine.Refuse("lobby.refusal.guesses")
	}
	if found() {
		return nil
	}
	c.hub.guesses.spend(c.id.Address, perHour, 1)
	return wrong
}

func (c *Client) spendName() error {
	if !c.hub.newNames.spend(c.id.Address, c.hub.limits().NamesPerAddressHour, 1) {
		return engine.Refuse("lobby.refusal.names-per-address")
	}
	return nil
}

// spendGames counts games that the client starts. With n of zero it only asks.
func (c *Client) spendGames(n int) error {
	if !c.hub.newGames.spend(c.id.Address, c.hub.limits().GamesPerAddressHour, n) {
		return engine.Refuse("lobby.refusal.games-per-address")
	}
	return nil
}
