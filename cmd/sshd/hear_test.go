package main

import (
	"bytes"
	"strings"
	"testing"
)

func runHear(t *testing.T, args, input string) (out, errs string, status int) {
	var stdout, stderr bytes.Buffer
	status = run(&process{ctx: t.Context(), args: strings.Fields("hear " + args), in: strings.NewReader(input), out: &stdout, errs: &stderr})
	return stdout.String(), stderr.String(), status
}

func TestHearAnswersEachLine(t *testing.T) {
	out, errs, status := runHear(t, "standard --names ann,oak,elm", `{"seat":1,"text":"I'm police, checked elm last night and he's a bandit. oak, who do you suspect?"}`+
		"\r\n\n"+`{"seat":2,"text":"hello"}`+"\n"+`{"seat":3,"text":"我是平民，出1"}`)
	want := `{"acts":[{"act":"claim","word":"police"},{"act":"report","target":3,"word":"bandit"},{"act":"question","target":2}]}
{"acts":[]}
{"acts":[{"act":"claim","word":"civilian"},{"act":"intend","target":1}]}
`
	if out != want || status != exitOK {
		t.Errorf("status %d, with\n%s%s", status, out, errs)
	}
}

func TestHearKeepsInStepAfterABadLine(t *testing.T) {
	out, errs, status := runHear(t, "classic --names ann,oak", "vote oak\n"+`{"seat":9,"text":"hi"}`+"\n"+`{"seat":1,"text":"vote oak"}`+"\n")
	lines := strings.Split(out, "\n")
	if status != exitFailed || len(lines) != 4 || !strings.Contains(lines[1], "from 1 to 2") || !strings.Contains(lines[2], "intend") || !strings.Contains(errs, "line 1") {
		t.Errorf("status %d, with\n%s%s", status, out, errs)
	}
}

func TestHearRefusesATableThatCannotBe(t *testing.T) {
	for args, want := range map[string]string{
		"chess --names a,b":                      "no rule set",
		"classic --names ann,Ann":                "twice",
		"classic seats=6 --names a,b,c,d,e,f,g":  "7 names",
		"classic bandits=99 --names a,b,c,d,e,f": "bandits",
	} {
		if _, errs, status := runHear(t, args, ""); status != exitFailed || !strings.Contains(errs, want) {
			t.Errorf("%s: status %d, with %s", args, status, errs)
		}
	}
}
