package engine_test

import (
	"testing"

	"nightfall/engine"
)

func TestADealIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, word := range map[string]string{
		"bandit:2,police,civilian:5": "bandit:2,police,civilian:5", "Wolf：２，role_cop、wolf,": "wolf:3,role-cop", "a:1, b": "a,b",
		"": "", ",": "", "a:0": "", "a:17": "", "a:-1": "", "a:two": "", ":2": "", "a:99999999999999999999": "",
	} {
		if deal, ok := engine.ParseDeal(typed); engine.DealWord(deal) != word || ok != (word != "") {
			t.Errorf("%q reads as %v, %t; want %q", typed, deal, ok, word)
		}
	}
}

func TestAWordedIDCarriesItsTextsAndKeepsItsName(t *testing.T) {
	for want, texts := range map[string]map[string]string{
		"修女": {"en": "Nun", "zh": "修女"}, "St. zh=Nun": {"": "St. zh=Nun"}, "Nun": {"de": "Nonne", "en": "Nun"}, "Nonne": {"de": "Nonne"}, "nun": nil,
	} {
		id := engine.Worded("nun", texts)
		if got, ok := id.Wording("zh"); got != want || !ok || id.Name() != "nun" {
			t.Errorf("%q is worded %q and named %q, want %q", id, got, id.Name(), want)
		}
	}
	if _, ok := engine.ID("killing.role.nun").Wording("en"); ok {
		t.Error("a plain id has a wording of its own")
	}
}
