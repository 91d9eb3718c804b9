package config

import (
	"strings"
	"testing"
)

func TestWebSettingsFollowFromEachOther(t *testing.T) {
	for text, want := range map[string]Web{
		``:            {},
		`web = "off"`: {},
		`web = 8080`:  {Listen: ":8080"},
		`web-domain = "https://Play.Example.com/"`:                     {Listen: ":443", Domain: "play.example.com"},
		"web = ':443'\nweb-url = 'https://play.example.com:443/'":      {Listen: ":443", URL: "https://play.example.com", Domain: "play.example.com"},
		"web = '127.0.0.1:8080'\nweb-url = 'HTTPS://Play.example.com'": {Listen: "127.0.0.1:8080", URL: "https://play.example.com"},
	} {
		got := load(t, sources(write(t, t.TempDir(), "n.toml", text))).Web
		got.Proxies = nil
		equal(t, text, got, want)
	}
	equal(t, "warnings of a URL with no port to serve it", len(load(t, sources(write(t, t.TempDir(), "n.toml", `web-url = "https://example.com"`))).Warnings), 1)
}

func TestABadWebSettingNamesItsCause(t *testing.T) {
	for text, says := range map[string]string{
		`web = "https://play.example.com"`:                       "use a port",
		`web-url = "play.example.com"`:                           "https://play.example.com",
		`web-url = "https://example.com/games"`:                  "no path",
		`web-domain = "192.0.2.1"`:                               "DNS name",
		`web-acme = "http://example.com"`:                        "https",
		"web-url = 'https://192.0.2.1'\nweb = 443":               "its own certificate",
		"web-url = 'http://a.example'\nweb-domain = 'b.example'": "https://b.example",
	} {
		if _, err := Load(sources(write(t, t.TempDir(), "n.toml", text))); err == nil || !strings.Contains(err.Error(), "n.toml:1: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("%q gave %v, want %q", text, err, says)
		}
	}
}
