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
		copies = append(copies, kind.Cards().Within(standard.cards).Len())
	}
	if got := fmt.Sprint(len(pips), standard.cards.Len(), copies); got != "52 108 [30 15 8 4 6 5 3 2 3 1 1 2 4 3 2 2]" {
		t.Error(got)
	}
}

func TestTheManeuveringDeckIsOneOfEverySuitAndRank(t *testing.T) {
	pips, copies := map[string]bool{}, map[string]int{}
	for c := range cardsNumbered(109, 160).All() {
		pips[strings.Fields(c.String())[0]] = true
		copies[c.Kind().Name()]++
	}
	const want = "52 52 map[ancient-blade:1 arson:3 chestnut-steed:1 dodge:9 fire-attack:5 iron-chain:6 negate:3 peach:4 " +
		"silver-lion:1 supply-shortage:2 thunder-attack:9 vermilion-fan:1 vine-armour:2 wine:5]"
	if got := fmt.Sprint(len(pips), maneuveringPack.cards.Within(cardsNumbered(109, 160)).Len(), copies); got != want {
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
		"hua-tuo:neutral3 lu-bu:neutral4 diao-chan:neutral3f " +
		"xiahou-yuan:wei4 cao-ren:wei4 huang-zhong:shu4 wei-yan:shu4 xiao-qiao:wu3f zhou-tai:wu4 zhang-jiao:neutral3 yu-ji:neutral3 " +
		"dian-wei:wei4 xun-yu:wei3 pang-tong:shu3 wolong:shu3 taishi-ci:wu4 pang-de:neutral4 yan-liang-wen-chou:neutral4 yuan-shao:neutral4 " +
		"xu-huang:wei4 cao-pi:wei3 meng-huo:shu4 zhu-rong:shu4f sun-jian:wu4 lu-su:wu3 dong-zhuo:neutral8 jia-xu:neutral3 " +
		"zhang-he:wei4 deng-ai:wei4 jiang-wei:shu4 liu-shan:shu3 sun-ce:wu4 zhang-zhao-zhang-hong:wu3 zuo-ci:neutral3 cai-wenji:neutral3f"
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
	for name := range strings.FieldsSeq("ask attack damage demand figure game judge marks menu moments move negate owner skill steps tricks turn use zones") {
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
