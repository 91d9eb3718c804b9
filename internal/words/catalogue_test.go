package words

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"nightfall/engine"
)

// shown lists the arguments that a template prints. One that only picks a plural is left out,
// because a language may have no plurals.
func shown(t template, into map[string]bool) map[string]bool {
	for _, p := range t {
		if p.arg != "" && p.modifier != "|" {
			into[p.arg] = true
		}
		for _, branch := range p.branches {
			shown(branch, into)
		}
	}
	return into
}

func TestEveryLanguageHasEveryMessageWithTheSamePlaceholders(t *testing.T) {
	for _, language := range Languages() {
		for id, e := range language.entries {
			if !English().Has(id) || e.base == nil {
				t.Errorf("%s has %s, but English lacks it or it has no plain form", language.tag, id)
			}
		}
		for id, english := range English().entries {
			e := language.entries[id]
			if e == nil {
				t.Errorf("%s lacks %s", language.tag, id)
				continue
			}
			want, got := shown(english.base, map[string]bool{}), shown(e.base, map[string]bool{})
			if !maps.Equal(got, want) {
				t.Errorf("%s: %s has the placeholders %v, and English %v", language.tag, id, got, want)
			}
			if (english.forms["you"] == nil) != (e.forms["you"] == nil) {
				t.Errorf("%s and English disagree on whether %s has a form for \"you\"", language.tag, id)
			}
		}
	}
}

// declaredRole finds the names in a file of roles.
var declaredRole = regexp.MustCompile(`(?m)^\[roles\.(.+)\]`)

// sourceLiterals returns every string literal in the product's own code, and the id of each built-in role.
func sourceLiterals(t *testing.T) map[string]bool {
	t.Helper()
	root, literals := os.DirFS("../.."), map[string]bool{}
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, 0)
		for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
			if literal, err := strconv.Unquote(text); kind == token.STRING && err == nil {
				literals[literal] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	builtin, err := fs.ReadFile(root, "engine/killing/internal/roles/builtin.toml")
	if err != nil {
		t.Fatal(err)
	}
	for _, heading := range declaredRole.FindAllSubmatch(builtin, -1) {
		literals["killing.role."+string(heading[1])] = true
	}
	return literals
}

// Code names a message by its whole id, or by a literal start ("killing.role.") or middle (".option.")
// and a name that is a literal too. A message whose name is a number, or ends in one, is one of a series.
func TestNoMessageIsMissingOrUnused(t *testing.T) {
	literals, areas := sourceLiterals(t), map[string]bool{}
	series := regexp.MustCompile(`-?\d+$`)
	for id := range English().entries {
		area, _, _ := strings.Cut(string(id), ".")
		areas[area] = true
		start := strings.TrimSuffix(string(id), id.Name())
		stem := series.ReplaceAllString(id.Name(), "")
		built := (literals[start] || literals[strings.TrimPrefix(start, area)]) && (stem == "" || literals[stem] || literals[id.Name()])
		if !literals[string(id)] && !built && !literals[start+stem+"-"] {
			t.Errorf("nothing uses %s", id)
		}
	}
	looksLikeID := regexp.MustCompile(`^[a-z]+(\.[a-z0-9-]+)*\.[a-z0-9-]*[a-z0-9]$`)
	fileEndings := []string{"db", "toml", "lock", "json", "txt"}
	for literal := range literals {
		id := engine.ID(literal)
		if area, _, _ := strings.Cut(literal, "."); areas[area] && looksLikeID.MatchString(literal) && !English().Has(id) && !slices.Contains(fileEndings, id.Name()) {
			t.Errorf("the code uses %s, which the catalogue lacks", id)
		}
	}
}
