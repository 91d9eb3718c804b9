package config

import (
	"net/netip"
	"net/url"
	"strings"
)

// Web is the settings of the way in for browsers.
type Web struct {
	Listen    string // empty when it is off
	URL       string // a scheme and a host; empty when the server should find its own
	Domain    string // to get a certificate for
	Authority string // the ACME directory; empty for Let's Encrypt's
	Proxies   []netip.Prefix
}

func parseWeb(text string) (string, error) {
	if isOff(text) {
		return "", nil
	}
	return parseSocket(text, "", `use a port, with or without an address, such as ":443" or "127.0.0.1:8080", or "off"`)
}

// parseWebURL returns the address in the form in which browsers name an origin.
func parseWebURL(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	address, err := url.Parse(text)
	switch {
	case err != nil || address.Scheme != "http" && address.Scheme != "https" || !isHost(address.Hostname()) || address.User != nil:
		return "", badValue(text, `use the address that players open, such as "https://play.example.com"`)
	case strings.Trim(address.Path, "/") != "" || address.RawQuery != "" || address.Fragment != "":
		return "", badValue(text, "the page needs a host name of its own, with no path after it")
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[address.Scheme]
	return address.Scheme + "://" + strings.TrimSuffix(strings.ToLower(address.Host), usualPort), nil
}

func parseDomain(text string) (string, error) {
	domain := strings.Trim(strings.TrimPrefix(strings.ToLower(text), "https://"), "/.")
	if _, err := netip.ParseAddr(domain); text != "" && (err == nil || !isHost(domain) || !strings.Contains(domain, ".")) {
		return "", badValue(text, `use a DNS name that points at this machine, such as "play.example.com"`)
	}
	return domain, nil
}

func parseAuthority(text string) (string, error) {
	if address, err := url.Parse(text); text != "" && (err != nil || address.Scheme != "https" || address.Host == "") {
		return "", badValue(text, "use the https address of a certificate authority's ACME directory")
	}
	return text, nil
}

// settleWeb fills in what follows from the other settings, and refuses those that contradict each other.
func (c *Config) settleWeb() error {
	w := &c.Web
	if w.Domain != "" && !c.Given("web") {
		w.Listen = ":443"
	}
	if w.Listen == "" {
		if w.URL != "" && !c.Given("web") {
			c.warnf("%s: web-url does nothing until web says where to listen", c.origins["web-url"].place)
		}
		return nil
	}
	address, _ := url.Parse(w.URL) // parseWebURL made it
	if _, port := splitEndpoint(w.Listen); w.Domain == "" && port == "443" && address.Scheme == "https" {
		var err error
		if w.Domain, err = parseDomain(address.Hostname()); err != nil {
			return c.origins["web-url"].errorf("on port 443 the server gets its own certificate, so web-url's host %w", err)
		}
	}
	if w.Domain != "" && w.URL != "" && (address.Scheme != "https" || address.Hostname() != w.Domain) {
		return c.origins["web-url"].errorf("web-url must begin with https://%s, which is what web-domain gets a certificate for", w.Domain)
	}
	return nil
}
