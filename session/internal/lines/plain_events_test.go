package lines

import (
	"strings"
	"testing"

	"nightfall/engine"
	"nightfall/lobby"
)

func TestALongLineThatGrowsIsNotReadOutAgain(t *testing.T) {
	harvest := "Zhu Rong (8) uses Harvest: ♠10 Attack, ♣7 Attack, ♥K Dodge on the table; takes ♥K Dodge"
	arrows := "祝融(8)使用【万箭齐发】，刘禅(1)打出【闪】；赵云(2)打出【闪】；张角(3)打出【闪】"
	for _, c := range []struct{ first, grown, want string }{
		{"Xu Chu (1) attacks you.", "Xu Chu (1) attacks you: dodged.", "Xu Chu (1) attacks you: dodged."},
		{harvest + ".", harvest + "; Liu Shan (1) takes ♣7 Attack.", "… Liu Shan (1) takes ♣7 Attack."},
		{arrows + "。", arrows + "；你打出【闪】。", "… 你打出【闪】。"},
		{harvest + ".", "Xu Chu (1) attacks you.", "Xu Chu (1) attacks you."},
	} {
		var f plainFace
		f.printer = newPrinter(Console{})
		for _, line := range []string{c.first, c.grown} {
			f.telling.growing = &lobby.Event{Msg: engine.Literal(line)}
			f.release()
		}
		if got := strings.TrimSpace(string(f.pending)); got != c.first+"\n"+c.want {
			t.Errorf("got %q, and after the first line want %q", got, c.want)
		}
	}
}
