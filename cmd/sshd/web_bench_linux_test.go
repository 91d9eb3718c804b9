package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

// keepCertificate puts a certificate where the server keeps those that it has got, and returns it.
func keepCertificate(t testing.TB, data, domain string) string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	form := &x509.Certificate{SerialNumber: big.NewInt(1), DNSNames: []string{domain}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0)}
	signed, err := x509.CreateCertificate(rand.Reader, form, form, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	certificate := string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}))
	must(t, os.Mkdir(filepath.Join(data, certificateDir), 0o700))
	writeFile(t, filepath.Join(data, certificateDir, domain), string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private}))+certificate)
	return certificate
}

// liveBytes is the server's heap and stacks, after its pools have been emptied. It is the least of several readings,
// since each also counts the garbage made after its collection.
func liveBytes(t testing.TB, metrics string) float64 {
	readings, sizes := make([]float64, 12), regexp.MustCompile(`(?m)^go_memstats_(?:heap_alloc|stack_inuse)_bytes (.*)`)
	for i := range readings {
		get(t, metrics+"/debug/pprof/heap?gc=1")
		_, page := get(t, metrics+"/metrics")
		for _, line := range sizes.FindAllStringSubmatch(page, -1) {
			bytes, err := strconv.ParseFloat(line[1], 64)
			must(t, err)
			readings[i] += bytes
		}
	}
	return slices.Min(readings)
}

// talker is a player in a window of 80×24.
type talker struct {
	say func(line string)
	see func(text string) string
}

// BenchmarkWaysIn has 195 people talk in rooms of 13, all by ssh or all in a browser by HTTPS. It reports the real binary's
// memory for each player, and its CPU for each line that reaches one.
func BenchmarkWaysIn(b *testing.B) {
	const rooms, seats, domain = 15, 13, "play.test"
	for _, way := range []string{"ssh", "browser"} {
		b.Run(way, func(b *testing.B) {
			data := b.TempDir()
			certificate := keepCertificate(b, data, domain)
			env := []string{"NIGHTFALL_CHAT_BURST=0", "NIGHTFALL_CHAT_PER_MINUTE=0", "NIGHTFALL_WEB_ACME=https://" + freeAddress(b)}
			s := siteOf(spawnWith(b, env, data, append(withPage, "--web-domain", domain, "--metrics", "127.0.0.1:0")...))
			metrics := "http://" + s.logged("serving metrics")["address"].(string)
			client := reaching(b, strings.TrimPrefix(s.url, "http://"), "", certificate)
			enter := func(name, room string) talker {
				if way == "ssh" {
					screen := s.connect(name, sshtest.NewKey(b)).Terminal("xterm-256color", 80, 24, "room "+room)
					screen.See(room)
					return talker{func(line string) { screen.Type(line + "\r") }, screen.See}
				}
				page := (&webtest.Visitor{URL: "https://" + domain, Client: client}).Enter(b, "/room/"+room, name)
				page.See(room)
				return talker{page.Type, page.See}
			}
			enter("first", "warm-up")
			empty, players := liveBytes(b, metrics), make([]talker, rooms*seats)
			for i := range players {
				players[i] = enter(fmt.Sprint("player", i), fmt.Sprint("table", i/seats))
			}
			said := 0
			round := func() {
				for i, speaker := range players {
					said++
					line := fmt.Sprintf("I think seat four is lying, take %d.", said)
					speaker.say(line)
					for _, listener := range players[i/seats*seats:][:seats] {
						listener.see(line)
					}
				}
			}
			round()
			memory, began := liveBytes(b, metrics)-empty, s.cpu()
			for b.Loop() {
				round()
			}
			b.ReportMetric(float64((s.cpu()-began).Microseconds())/float64(b.N*len(players)*seats), "µs/line")
			b.ReportMetric(memory/float64(len(players))/1024, "KiB/player")
			b.ReportMetric(0, "ns/op")
		})
	}
}
