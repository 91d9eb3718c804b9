// Package locale reads what a client's environment says about its language and its encoding.
package locale

import (
	"slices"
	"strings"

	"nightfall/engine"
	"nightfall/internal/words"
)

// Env is a client's environment, as KEY=value.
type Env []string

// Get returns a variable, or "".
func (e Env) Get(key string) string {
	for _, pair := range slices.Backward(e) {
		if name, value, _ := strings.Cut(pair, "="); name == key {
			return value
		}
	}
	return ""
}

// Language returns the language that the locale names. It is English where no other could be shown.
func (e Env) Language() *words.Language {
	for _, key := range []string{"LC_ALL", "LC_MESSAGES", "LANG", "LC_CTYPE"} {
		if language, found := words.Find(e.Get(key)); found && e.OtherEncoding() == "" {
			return language
		}
	}
	return words.English()
}

// characters returns the locale that decides the encoding.
func (e Env) characters() string {
	for _, key := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		if name, _, _ := strings.Cut(e.Get(key), "@"); name != "" {
			return name
		}
	}
	return ""
}

// UTF8 reports whether the locale names UTF-8. Many clients send no locale, so false does not rule it out.
func (e Env) UTF8() bool {
	return strings.HasSuffix(strings.ReplaceAll(strings.ToLower(e.characters()), "-", ""), "utf8")
}

// OtherEncoding returns the encoding that the locale names, such as "GBK", unless that is UTF-8.
func (e Env) OtherEncoding() string {
	if _, encoding, _ := strings.Cut(e.characters(), "."); !e.UTF8() {
		return encoding
	}
	return ""
}

// Unreadable says that text came which is not UTF-8, and names the encoding if the locale does.
func (e Env) Unreadable() engine.Msg { return Unreadable(e.OtherEncoding()) }

// Unreadable says that a terminal uses an encoding, perhaps unknown, that is not UTF-8.
func Unreadable(encoding string) engine.Msg {
	if encoding == "" {
		return engine.M("typed.garbled")
	}
	return engine.M("typed.encoding", engine.Text("encoding", encoding))
}
