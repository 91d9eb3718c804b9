package sanguosha

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"nightfall/internal/words"
)

func TestTheDeckIsTwoOfEverySuitAndRankAndFourExtra(t *testing.T) {
	pips := map[string]int{}
	for c := range standard.cards.All() {
		pips[strings.Fields(c.String())[0]]++
		if CardOf(c.OptionID()) != c || CardsIn(EventDrew.With(c.set().arg())) != c.set() {
			t.Errorf("%v does not come back from its option or its label", c)
		}
	}
	for pip, count := range pips {
		if extra := strings.Count("♠2 ♣2 ♥Q ♦Q ", pip+" "); count != 2+extra {
			t.Errorf("%s comes %d times", pip, count)
		}
	}
	var copies []int
	for _, kind := range Kinds()[:Crossbow] {
		copies = append(copies, kind.Cards().Len())
	}
	if got := fmt.Sprint(len(pips), standard.cards.Len(), copies); got != "52 108 [30 15 8 4 6 5 3 2 3 1 1 2 4 3 2 2]" {
		t.Error(got)
	}
}

func TestTheRoster(t *testing.T) {
	var got []string
	for _, c := range Characters() {
		got = append(got, fmt.Sprint(c.Name, ":", c.Kingdom, c.Health, map[bool]string{true: "f"}[c.Female]))
	}
	const want = "cao-cao:wei4 sima-yi:wei3 xiahou-dun:wei4 zhang-liao:wei4 xu-chu:wei4 guo-jia:wei3 zhen-ji:wei3f " +
		"liu-bei:shu4 guan-yu:shu4 zhang-fei:shu4 zhuge-liang:shu3 zhao-yun:shu4 ma-chao:shu4 huang-yueying:shu3f " +
		"sun-quan:wu4 gan-ning:wu4 lu-meng:wu4 huang-gai:wu4 zhou-yu:wu3 da-qiao:wu3f lu-xun:wu3 sun-shangxiang:wu3f " +
		"hua-tuo:neutral3 lu-bu:neutral4 diao-chan:neutral3f"
	if strings.Join(got, " ") != want {
		t.Error(got)
	}
}

func TestTheGlossaryHasEverythingWithItsChineseName(t *testing.T) {
	chinese, _ := words.Find("zh")
	keys := map[string]bool{}
	for _, entry := range family().Glossary {
		name := words.Reader{Language: chinese}.Text(entry.Name.With())
		if english := (words.Reader{}).Text(entry.Lines[0]); keys[entry.Key] || !strings.Contains(english, name) {
			t.Errorf("%s is listed twice, or %q lacks %s", entry.Key, english, name)
		}
		keys[entry.Key] = true
	}
	for name := range skills {
		if !keys[name] {
			t.Errorf("%s cannot be looked up", name)
		}
	}
}

func TestTheCoreNamesNoCharacterEquipmentOrMode(t *testing.T) {
	banned := map[string]bool{"ModeIdentity": true, "ModeReincarnation": true, "ModeTeams": true, "reincarnation": true, "teams": true}
	squeeze := func(name string) string { return strings.ReplaceAll(name, "-", "") }
	for name := range skills {
		banned["^"+squeeze(name)] = true
	}
	for _, c := range Characters() {
		banned["^"+squeeze(c.Name)] = true
	}
	for name := range strings.FieldsSeq("ask attack damage demand figure game judge menu move negate owner skill steps tricks turn use zones") {
		file, err := parser.ParseFile(token.NewFileSet(), name+".go", nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if id, ok := node.(*ast.Ident); ok && (banned[id.Name] || id.IsExported() && banned["^"+strings.ToLower(id.Name)]) {
				t.Errorf("%s.go names %s", name, id.Name)
			}
		}
	}
}
