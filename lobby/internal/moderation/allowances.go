package moderation

import (
	"maps"
	"net/netip"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"nightfall/engine"
)

// AddressGroup returns what counts as one address: an IPv4 address, or an IPv6 /64.
func AddressGroup(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	group, _ := address.Prefix(min(address.BitLen(), 64))
	return group
}

// Throttle is a token bucket whose size may change from one call to the next.
type Throttle struct {
	mu     sync.Mutex
	bucket *rate.Limiter
}

// Allow takes a token, if there is one. Zero lifts the limit.
func (t *Throttle) Allow(burst, perMinute int) bool {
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

// Allowances are what each address may do in an hour. The zero value limits nothing.
type Allowances struct{ names, games, guesses allowance }

// SetPerHour sets the new names, the games started and the wrong codes. Zero lifts a limit.
func (a *Allowances) SetPerHour(names, games, guesses int) {
	a.names.set(names)
	a.games.set(games)
	a.guesses.set(guesses)
}

// SpendName counts a new name of a player or a room.
func (a *Allowances) SpendName(from netip.Addr) error {
	if !a.names.spend(from, 1) {
		return engine.Refuse("lobby.refusal.names-per-address")
	}
	return nil
}

// SpendGames counts games that are started. With n of zero it only asks.
func (a *Allowances) SpendGames(from netip.Addr, n int) error {
	if !a.games.spend(from, n) {
		return engine.Refuse("lobby.refusal.games-per-address")
	}
	return nil
}

// Guess runs the look-up of a code. Only a wrong guess is counted, but with none left even a right one is refused.
func (a *Allowances) Guess(from netip.Addr, found func() bool, wrong error) error {
	if !a.guesses.spend(from, 0) {
		return engine.Refuse("lobby.refusal.guesses")
	}
	if found() {
		return nil
	}
	a.guesses.spend(from, 1)
	return wrong
}

type allowance struct {
	mu      sync.Mutex
	perHour int
	buckets map[netip.Prefix]*rate.Limiter
	sweepAt int
}

func (a *allowance) set(perHour int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.perHour = perHour
}

// spend takes n from the address's budget, if at least one is left.
func (a *allowance) spend(address netip.Addr, n int) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.perHour <= 0 {
		return true
	}
	if a.buckets == nil {
		a.buckets = map[netip.Prefix]*rate.Limiter{}
	}
	if len(a.buckets) >= a.sweepAt {
		maps.DeleteFunc(a.buckets, func(_ netip.Prefix, b *rate.Limiter) bool { return b.Tokens() >= float64(b.Burst()) })
		a.sweepAt = 2*len(a.buckets) + 1024
	}
	group := AddressGroup(address)
	bucket := resized(a.buckets[group], a.perHour, rate.Limit(a.perHour)/3600)
	a.buckets[group] = bucket
	return bucket.Tokens() >= 1 && bucket.AllowN(time.Now(), n)
}
