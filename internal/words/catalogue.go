// Package words holds the wording in each language, and turns messages into text for one reader.
// It knows no terminal and no game.
//
// The wording is in catalogue/PART.LANGUAGE.toml. A language is all the files that end in its tag, so
// one file can hold a whole new language. The template syntax is described at [parseTemplate].
package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"nightfall/engine"
)

//go:embed catalogue/*.toml
var files embed.FS

// Language is the wording of every message in one language.
type Language struct {
	tag     string
	entries map[engine.ID]*entry
	onPage  func() *Language
}

// entry is a message's template, and its other forms, which the catalogue writes as "id@form".
type entry struct {
	base  template
	forms map[string]template
}

var languages = sync.OnceValue(func() map[string]*Language {
	loaded, err := load(files)
	if err != nil {
		panic(err) // the files are part of the binary, and a test loads them
	}
	return loaded
})

// English is the default language.
func English() *Language { return languages()["en"] }

// Languages lists every language, sorted by tag.
func Languages() []*Language {
	return slices.SortedFunc(maps.Values(languages()), func(a, b *Language) int { return strings.Compare(a.tag, b.tag) })
}

// Find returns the language of a tag or a locale, such as "zh" or "zh_CN.UTF-8". Without one it returns English and false.
func Find(locale string) (*Language, bool) {
	tag := strings.ToLower(locale)
	if end := strings.IndexAny(tag, "_-.@"); end >= 0 {
		tag = tag[:end]
	}
	if language, found := languages()[tag]; found {
		return language, true
	}
	return English(), false
}

// Tag returns the language's code, such as "en".
func (l *Language) Tag() string { return l.tag }

// Name returns what the language calls itself.
func (l *Language) Name() string { return Reader{Language: l}.Text(engine.M("words.language")) }

// Has reports whether the language words a message.
func (l *Language) Has(id engine.ID) bool { return l.entries[id] != nil }

// Spellings returns a term in every language, so that a player can type it in their own.
func Spellings(id engine.ID) []string { return InEveryLanguage(id.With()) }

func load(files fs.FS) (map[string]*Language, error) {
	names, err := fs.Glob(files, "catalogue/*.toml")
	if err != nil {
		return nil, err
	}
	loaded := map[string]*Language{}
	for _, name := range names {
		stem := strings.TrimSuffix(path.Base(name), ".toml")
		tag := stem[strings.LastIndexByte(stem, '.')+1:]
		if loaded[tag] == nil {
			loaded[tag] = &Language{tag: tag, entries: map[engine.ID]*entry{}}
			loaded[tag].onPage = sync.OnceValue(loaded[tag].rewordForPage)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, err
		}
		var tree map[string]any
		if err = toml.Unmarshal(data, &tree); err == nil {
			err = loaded[tag].addTable("", tree)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return loaded, nil
}

func (l *Language) addTable(prefix string, table map[string]any) (err error) {
	for key, value := range table {
		switch value := value.(type) {
		case map[string]any:
			err = l.addTable(prefix+key+".", value)
		case string:
			err = l.add(prefix+key, value)
		default:
			err = fmt.Errorf("%s%s is not text", prefix, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Language) add(key, source string) error {
	parsed, err := parseTemplate(source)
	if err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	id, form, isForm := strings.Cut(key, "@")
	e := l.entries[engine.ID(id)]
	if e == nil {
		e = &entry{}
		l.entries[engine.ID(id)] = e
	}
	switch {
	case isForm && e.forms == nil:
		e.forms = map[string]template{form: parsed}
	case isForm:
		e.forms[form] = parsed
	case e.base != nil:
		return fmt.Errorf("%s is worded twice", key)
	default:
		e.base = parsed
	}
	return nil
}

// InEveryLanguage is Spellings for a message with arguments, such as the name of a host's role.
func InEveryLanguage(m engine.Msg) (texts []string) {
	for _, language := range Languages() {
		texts = append(texts, Reader{Language: language}.Text(m))
	}
	return texts
}
