package lobby

import (
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"nightfall/engine"
	"nightfall/lobby/internal/pages"
	"nightfall/lobby/internal/typed"
	"nightfall/lobby/store"
)

func (h *Hub) loadBans() error {
	bans, err := h.store.Bans()
	for _, ban := range bans {
		h.bans[ban.Target] = ban.Until
	}
	return err
}

// Admits refuses an identity that is banned, or not on a private server's list. An admin cannot be locked out.
func (h *Hub) Admits(id Identity) error {
	if h.isAdmin(id) {
		return nil
	}
	if allowed := h.policy.Load().Allowed; allowed != nil && !slices.Contains(allowed, id.Key) {
		return engine.Refuse("lobby.refusal.private-server", engine.Text("key", id.Key))
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	for target, until := range h.bans {
		if covers(target, id) && (until.IsZero() || time.Now().Before(until)) {
			return engine.Refuse("lobby.bye.banned", engine.Text("until", showUntil(until)))
		}
	}
	return nil
}

func covers(target string, id Identity) bool {
	if isKey(target) {
		return target == id.Key
	}
	prefix, err := netip.ParsePrefix(target)
	return err == nil && prefix.Contains(id.Address.Unmap().WithZone(""))
}

func isKey(target string) bool { return strings.HasPrefix(target, "SHA256:") }

func showUntil(until time.Time) string {
	if until.IsZero() {
		return ""
	}
	return until.UTC().Format("2006-01-02 15:04 UTC")
}

// dropUnwelcome ends the sessions that a ban or the list of allowed keys now shuts out.
func (h *Hub) dropUnwelcome() {
	h.mu.Lock()
	clients := slices.Collect(maps.Keys(h.clients))
	h.mu.Unlock()
	for _, c := range clients {
		if err := h.Admits(c.id); err != nil {
			p, r := c.self(), c.room()
			c.end(engine.Reason(err))
			evict(p, r)
		}
	}
}

// banTargets reads a fingerprint, an address or a range. A name stands for its keys, or for a guest's address.
func (h *Hub) banTargets(typed string) ([]string, error) {
	if isKey(typed) {
		return []string{typed}, nil
	}
	if address, err := netip.ParseAddr(typed); err == nil {
		return []string{AddressGroup(address).String()}, nil
	}
	if prefix, err := netip.ParsePrefix(typed); err == nil {
		return []string{prefix.Masked().String()}, nil
	}
	if owner, err := h.store.PlayerNamed(fold(typed)); err == nil {
		keys, err := h.store.Keys(owner.ID)
		return keys, h.storageFault(err)
	}
	if _, guest, _, _ := h.online(typed); guest != nil {
		return []string{AddressGroup(guest.id.Address).String()}, nil
	}
	return nil, engine.Refuse("lobby.refusal.ban-target", engine.Text("value", typed))
}

// checkAlone refuses to ban a guest by name while others are connected from their address.
func (h *Hub) checkAlone(name string) error {
	_, guest, _, _ := h.online(name)
	if guest == nil || guest.id.Key != "" {
		return nil
	}
	address, others := AddressGroup(guest.id.Address).String(), 0
	h.mu.Lock()
	defer h.mu.Unlock()
	for c := range h.clients {
		if c != guest && c.player != nil && !h.isAdmin(c.id) && covers(address, c.id) {
			others++
		}
	}
	if others > 0 {
		return engine.Refuse("lobby.refusal.ban-shared", engine.Text("name", name), engine.Num("count", others), engine.Text("address", address))
	}
	return nil
}

func (c *Client) cmdBan(line string) error {
	if line == "" {
		return c.listBans()
	}
	h := c.hub
	who, word, _ := strings.Cut(line, " ")
	length, err := typed.Duration(word)
	if err != nil {
		return err
	}
	targets, err := h.banTargets(who)
	if err != nil {
		return err
	}
	if err := h.checkAlone(who); err != nil {
		return err
	}
	var until time.Time
	if length > 0 {
		until = time.Now().Add(length)
	}
	defer h.dropUnwelcome()
	for _, target := range targets {
		if err := h.store.AddBan(store.Ban{Target: target, Until: until}); err != nil {
			return h.storageFault(err)
		}
		h.mu.Lock()
		h.bans[target] = until
		h.mu.Unlock()
		c.audit("ban", target, banLine(target, until))
	}
	return nil
}

func banLine(target string, until time.Time) engine.Msg {
	return engine.M("lobby.admin.banned", engine.Text("target", target), engine.Text("until", showUntil(until)))
}

func (c *Client) listBans() error {
	bans, err := c.hub.store.Bans()
	if err != nil {
		return c.hub.storageFault(err)
	}
	var lines []engine.Msg
	for _, ban := range bans {
		lines = append(lines, banLine(ban.Target, ban.Until))
	}
	return c.show(pages.List("ban", engine.M("lobby.title.bans"), lines, "lobby.page.nobody", nil), nil)
}

func (c *Client) cmdUnban(who string) error {
	h := c.hub
	targets, err := h.banTargets(who)
	if err != nil {
		return err
	}
	h.mu.Lock()
	targets = slices.DeleteFunc(targets, func(target string) bool { _, banned := h.bans[target]; return !banned })
	h.mu.Unlock()
	if len(targets) == 0 {
		return engine.Refuse("lobby.refusal.not-banned", engine.Text("value", who))
	}
	for _, target := range targets {
		if err := h.store.RemoveBan(target); err != nil {
			return h.storageFault(err)
		}
		h.mu.Lock()
		delete(h.bans, target)
		h.mu.Unlock()
		c.audit("unban", target, engine.M("lobby.admin.unbanned", engine.Text("target", target)))
	}
	return nil
}
