package main

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"

	"nightfall/cmd/sshd/internal/config"
)

// publicEndpoint completes the configured address with what the socket and the machine's interfaces say.
func publicEndpoint(given config.Endpoint, socket netip.AddrPort, own []netip.Addr) config.Endpoint {
	given.Port = cmp.Or(given.Port, int(socket.Port()))
	if given.Host != "" {
		return given
	}
	if address := socket.Addr().Unmap(); !address.IsUnspecified() {
		own = []netip.Addr{address}
	}
	own = slices.DeleteFunc(slices.Clone(own), func(a netip.Addr) bool { return a.IsLinkLocalUnicast() })
	given.Host = "localhost"
	if len(own) > 0 {
		given.Host = slices.MinFunc(own, func(a, b netip.Addr) int { return remoteness(a) - remoteness(b) }).String()
	}
	return given
}

// remoteness is least for the address that most friends can reach. Many have no IPv6.
func remoteness(a netip.Addr) (rank int) {
	switch {
	case a.IsLoopback():
		rank = 4
	case isPrivate(a.String()):
		rank = 2
	}
	if a.Is6() {
		rank++
	}
	return rank
}

var carrierNAT = netip.MustParsePrefix("100.64.0.0/10")

// isPrivate reports whether a host means nothing outside this machine or its network.
func isPrivate(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return !address.IsGlobalUnicast() || address.IsPrivate() || carrierNAT.Contains(address)
	}
	dot := strings.LastIndexByte(strings.TrimSuffix(host, "."), '.')
	return dot < 0 || slices.Contains([]string{"local", "localhost", "lan", "internal", "arpa"}, strings.Trim(host[dot:], "."))
}

// ownAddresses asks the system only, never the network.
func ownAddresses() (own []netip.Addr) {
	addresses, _ := net.InterfaceAddrs() // without them the invitation says localhost, with a warning
	for _, address := range addresses {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			own = append(own, prefix.Addr().Unmap())
		}
	}
	return own
}
