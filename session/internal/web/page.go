package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"net/http"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"nightfall/engine"
	"nightfall/internal/words"
	"nightfall/lobby"
)

//go:embed page/index.html page/style.css page/*.js
var files embed.FS

// scripts are joined in this order, and so share one scope.
var scripts = []string{"dom.js", "grid.js", "gestures.js", "controls.js", "field.js", "socket.js", "main.js"}

// ownWords are what the page says while it has no server to ask.
var ownWords = []engine.ID{"connecting", "offline", "reconnect", "send", "screen", "tools", "code", "copied", "no-script", "about"}

// page is the one document, with its style and script inside it: a visit then costs one request.
type page struct {
	version  string
	policy   string
	versions map[*words.Language]document
}

type document struct{ plain, packed []byte }

var thePage = sync.OnceValue(func() *page {
	read := func(name string) string {
		text, err := files.ReadFile("page/" + name)
		if err != nil {
			panic(err) // it is embedded
		}
		return strings.ReplaceAll(string(text), "\r\n", "\n") // as the browser does before it hashes
	}
	hash := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return base64.StdEncoding.EncodeToString(sum[:])
	}
	style, script, layout := read("style.css"), "", read("index.html")
	for _, name := range scripts {
		script += read(name)
	}
	p := &page{version: hash(style + script + layout), versions: map[*words.Language]document{}, policy: fmt.Sprintf(
		"default-src 'none'; script-src 'sha256-%s'; style-src 'sha256-%s'; connect-src 'self'; img-src data:; "+
			"base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'", hash(script), hash(style))}

	said := map[string]map[engine.ID]string{}
	for _, l := range words.Languages() {
		said[l.Tag()] = map[engine.ID]string{}
		for _, name := range ownWords {
			said[l.Tag()][name] = words.Reader{Language: l}.Text(("web.page." + name).With())
		}
	}
	frame := template.Must(template.New("").Parse(layout))
	for _, l := range words.Languages() {
		var plain, packed bytes.Buffer
		err := frame.Execute(&plain, map[string]any{
			"Language": l.Tag(), "Version": p.version, "MaxLine": lobby.MaxLine, "Words": said,
			"About": said[l.Tag()]["about"], "NoScript": said[l.Tag()]["no-script"],
			"Style": template.CSS(style), "Script": template.JS(script),
		})
		if err != nil {
			panic(err)
		}
		packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
		_, _ = packer.Write(plain.Bytes()) // to memory
		_ = packer.Close()
		p.versions[l] = document{plain.Bytes(), packed.Bytes()}
	}
	return p
})

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	s.remember(w, r)
	doc := thePage().versions[s.language(r)]
	body := doc.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		body = doc.packed
		w.Header().Set("Content-Encoding", "gzip")
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Content-Length", fmt.Sprint(len(body)))
	_, _ = w.Write(body) // the client may have gone
}

// language is the first of the browser's that there are words for, or else the server's own.
func (s *Server) language(r *http.Request) *words.Language {
	const longest = 256
	accepted := r.Header.Get("Accept-Language")
	tags, _, _ := language.ParseAcceptLanguage(accepted[:min(len(accepted), longest)])
	for _, tag := range tags {
		base, _ := tag.Base()
		if found, known := words.Find(base.String()); known {
			return found
		}
	}
	if found, known := words.Find(s.Hub.Language()); known {
		return found
	}
	return words.English()
}
