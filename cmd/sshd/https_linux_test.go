package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

// testCertificate saves a certificate for 127.0.0.1 and its key, and returns their paths.
func testCertificate(t *testing.T) (certificate, key string) {
	server := httptest.NewTLSServer(nil)
	defer server.Close()
	private, err := x509.MarshalPKCS8PrivateKey(server.TLS.Certificates[0].PrivateKey)
	must(t, err)
	save := func(kind string, der []byte) string {
		return writeFile(t, filepath.Join(t.TempDir(), "pem"), string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	return save("CERTIFICATE", server.Certificate().Raw), save("PRIVATE KEY", private)
}

// daemon runs an outside server until the test ends, and waits until it listens at the address.
func daemon(t *testing.T, address string, env []string, program string, args ...string) {
	t.Helper()
	cmd, log := exec.Command(sshtest.Program(t, program), args...), newOutput()
	cmd.Env, cmd.Stdout, cmd.Stderr = append([]string{}, env...), log, log
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = cmd.Process.Kill() // it may have failed already
		if _ = cmd.Wait(); t.Failed() {
			t.Log(log)
		}
	})
	poll, giveUp := time.NewTicker(10*time.Millisecond), time.Now().Add(sshtest.Patience)
	defer poll.Stop()
	for now := range poll.C {
		if socket, err := net.Dial("tcp", address); err == nil {
			socket.Close()
			return
		} else if now.After(giveUp) {
			t.Fatalf("%s does not listen: %v", program, err)
		}
	}
}

// reaching returns a client that takes every host name to one address, and comes from 127.0.0.2.
func reaching(t testing.TB, address, serverName, roots string) *http.Client {
	trusted := x509.NewCertPool()
	if !trusted.AppendCertsFromPEM([]byte(roots)) {
		t.Fatalf("not a certificate: %s", roots)
	}
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 2)}}
	return &http.Client{Timeout: sshtest.Patience, Transport: &http.Transport{
		DisableKeepAlives: true, TLSClientConfig: &tls.Config{RootCAs: trusted, ServerName: serverName},
		DialContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, address)
		},
	}}
}

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

// playsByHTTPS enters a room as the page does, and checks the cookie, the invitation and the address that the server sees.
func playsByHTTPS(s site, url string, client *http.Client) {
	t := s.t
	v := &webtest.Visitor{URL: url, Client: client, Header: http.Header{"Origin": {url}, "X-Forwarded-For": {"192.0.2.1"}}}
	v.Enter(t, "/room/friday", "bea").See(url + "/room/friday")
	if !v.Cookie.Secure || !strings.HasPrefix(v.Cookie.Name, "__Host-") {
		t.Errorf("the cookie is %s", v.Cookie)
	}
	if address := s.logged("session began")["address"]; address != "127.0.0.2" || strings.Contains(s.log.String(), "plain HTTP") {
		t.Errorf("the address is %s, in:\n%s", address, s.log)
	}
}

func TestTheGuidesProxySetUpWorksWithNginx(t *testing.T) {
	_, guide, _ := strings.Cut(readFile(t, "../../docs/hosting-web.md"), "## Behind a proxy")
	blocks, dir := regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(guide, 2), t.TempDir()
	front, back := freeAddress(t), freeAddress(t)
	onFreePort := strings.NewReplacer("127.0.0.1:8080", back).Replace
	s := siteOf(serve(t, t.TempDir(), "--config", writeFile(t, filepath.Join(dir, "nightfall.toml"), onFreePort(blocks[0][1]))))

	certificate, key := testCertificate(t)
	var paths string
	for kind := range strings.FieldsSeq("client_body proxy fastcgi uwsgi scgi") {
		paths += kind + "_temp_path " + dir + "; "
	}
	daemon(t, front, nil, "nginx", "-e", "stderr", "-c", writeFile(t, filepath.Join(dir, "nginx.conf"), fmt.Sprintf(
		"daemon off; master_process off; pid %s/pid; events {} http { access_log off; %s server { listen %s ssl; ssl_certificate %s; ssl_certificate_key %s; %s } }",
		dir, paths, front, certificate, key, onFreePort(blocks[1][1]))))
	playsByHTTPS(s, "https://play.example.com", reaching(t, front, "127.0.0.1", readFile(t, certificate)))
}

func TestADomainGetsItsCertificateFromPebble(t *testing.T) {
	const domain = "play.test"
	certificate, key := testCertificate(t)
	dns, authority, manager, page, dir := freeAddress(t), freeAddress(t), freeAddress(t), freeAddress(t), t.TempDir()
	_, port, _ := net.SplitHostPort(page)
	daemon(t, dns, nil, "pebble-challtestsrv", "-dns01", dns, "-management", "127.0.0.1:0", "-http01", "", "-https01", "", "-tlsalpn01", "", "-defaultIPv6", "")
	daemon(t, authority, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_WFE_NONCEREJECT=0"}, "pebble", "-dnsserver", dns, "-config", writeFile(t, filepath.Join(t.TempDir(), "pebble.json"),
		fmt.Sprintf(`{"pebble":{"listenAddress":%q,"managementListenAddress":%q,"certificate":%q,"privateKey":%q,"httpPort":1,"tlsPort":%s}}`, authority, manager, certificate, key, port)))
	root := (&webtest.Visitor{URL: "https://" + manager, Client: reaching(t, manager, "", readFile(t, certificate))}).Get(t, "/roots/0").Body

	start := func(directory string) site {
		env := []string{"SSL_CERT_FILE=" + certificate, "NIGHTFALL_WEB_ACME=" + directory}
		return siteOf(spawnWith(t, env, dir, "--web", page, "--web-domain", domain))
	}
	s, url, client := start("https://"+authority+"/dir"), "https://"+domain+":"+port, reaching(t, page, "", root)
	playsByHTTPS(s, url, client)

	s.stop(syscall.SIGTERM)
	start("https://" + authority + "/gone")
	contains(t, (&webtest.Visitor{URL: url, Client: client}).Get(t, "/").Body, "Nightfall") // the certificate was kept
}
