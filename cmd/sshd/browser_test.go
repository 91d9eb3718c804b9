package main

import (
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"nightfall/internal/sshtest"
	"nightfall/internal/webtest"
)

// site is a server that also lets browsers in.
type site struct {
	*host
	url string // of its own port, whatever web-url says
}

var withPage = []string{"--web", "127.0.0.1:0"}

func siteOf(h *host) site {
	h.t.Helper()
	return site{h, "http://" + h.logged("serving browsers")["address"].(string)}
}

func serveSite(t testing.TB, more ...string) site {
	t.Helper()
	return siteOf(serve(t, t.TempDir(), append(more, withPage...)...))
}

// freeAddress returns an address on loopback that nothing listened on a moment ago.
func freeAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// arrive is a first visit: the field must have the focus, and take a name.
func arrive(t *testing.T, browser *webtest.Chromium, device webtest.Device, url, name string) *webtest.Tab {
	t.Helper()
	tab := browser.Open(t, device, url)
	asking := webtest.Await[string](tab, `document.activeElement === field && !document.documentElement.matches(".offline") && label.textContent`)
	tab.Write(name)
	tab.Press(kb.Enter)
	webtest.Await[bool](tab, `!label.textContent.includes(%s)`, asking)
	return tab
}

// nextTap waits for the player's turn or the game's end, and finds a button as somebody would who does not know the rules.
// Of several options it marks one more each time, and tries Confirm.
const nextTap = `(async () => {
	const all = (selector) => [...document.querySelectorAll(selector)];
	const state = ["question", "note", "tools"].map((id) => document.getElementById(id).outerHTML).join();
	if (all("#tools button").some((b) => b.textContent === "Share link")) return { Over: true };
	if (!document.title.startsWith("● Your turn") || options.matches(".settling")) return;
	if (state === window.tapped && Date.now() < window.tappedAt + 3000) return;
	const free = all('#options [aria-disabled="false"]:not([aria-pressed="true"])');
	const confirm = all("#tools button").find((b) => b.textContent === "Confirm");
	const button = confirm && (!window.confirmed || !free.length) ? confirm : free[Math.floor(CHANCE * free.length)];
	if (!button) return;
	button.scrollIntoView({ block: "nearest", inline: "nearest" });
	const Again = state === window.tapped;
	Object.assign(window, { tapped: state, tappedAt: Date.now(), confirmed: button === confirm });
	const box = button.getBoundingClientRect();
	return { X: box.x + box.width / 2, Y: box.y + box.height / 2, Again };
})()`

// tapOut plays to the end of the game, and calls look before each tap.
func tapOut(tab *webtest.Tab, look func(taps int)) {
	tab.T.Helper()
	for chance, taps, vain := rand.New(rand.NewPCG(1, 2)), 0, 0; ; taps++ {
		next := webtest.Await[struct {
			webtest.Point
			Over, Again bool
		}](tab, strings.Replace(nextTap, "CHANCE", fmt.Sprint(chance.Float64()), 1))
		if next.Over {
			return
		}
		if next.Again {
			vain++
		}
		if vain > 1+taps/2 {
			tab.T.Fatalf("%d of %d taps did nothing, so the clock is playing:\n%s", vain, taps, tab.Text())
		}
		look(taps)
		tab.TapAt(next.Point)
	}
}

// smallTables are a short game of each family.
var smallTables = map[string]string{"killing": "standard seats=7", "inferno": "inferno seats=8", "sanguosha": "sanguosha seats=3"}

func TestChromiumPlaysAGameOfEachFamilyByTapping(t *testing.T) {
	browser := webtest.Launch(t)
	for _, family := range families {
		for _, device := range []webtest.Device{webtest.Phone, webtest.Desktop} {
			name := family.sets[0].Family.Name
			t.Run(name+"/"+device.Name, func(t *testing.T) {
				s := serveSite(t)
				ann := s.connect("ann", sshtest.NewKey(t)).API("new " + smallTables[name] + " pace=instant")
				tab := arrive(t, browser, device, s.url+"/join/"+ann.Await("room").Code, "bea")
				tab.Tap("Ready")
				ann.Do("start")
				over := make(chan error, 1)
				go func() {
					line, err := ann.PlayUntil(sshtest.Is("over"))
					if err == nil && strings.Contains(line.Raw, `"stopped"`) {
						err = fmt.Errorf("the game was not played out: %s", line.Raw)
					}
					over <- err
				}()
				webtest.Await[bool](tab, `document.title.startsWith(%s)`, webtest.TurnMark)
				audit(tab, "the first question")
				tapOut(tab, func(taps int) { keepPicture(tab, fmt.Sprintf("game-%s-%02d", name, taps)) })
				must(t, <-over)
				inspect(tab, "game-"+name+"-over")
			})
		}
	}
}

func TestChromiumTypesChineseThroughAnInputMethod(t *testing.T) {
	s, phone := serveSite(t), webtest.Phone
	phone.Language = "zh-CN"
	ann := s.connect("ann", nil).API("room friday")
	ann.Await("room")
	tab := arrive(t, webtest.Launch(t), phone, s.url+"/room/friday", "小明")
	tab.See("发送")
	webtest.Eval[bool](tab, `field.focus(), field.addEventListener("compositionend", (e) => (window.composed = e.data)), true`)
	for _, spelt := range []string{"w", "wo shi"} {
		tab.Compose(spelt)
	}
	ann.Say("a line that comes meanwhile")
	tab.See("a line that comes meanwhile")
	tab.Compose("wo shi jing cha")
	tab.Write("我是警察")
	if composed := webtest.Eval[string](tab, `window.composed`); composed != "我是警察" {
		t.Errorf("the composition ended as %q", composed)
	}
	tab.Tap("发送")
	if said := ann.Until(func(l sshtest.Line) bool { return l.Type == "chat" && l.From == "小明" }); said.Text != "我是警察" {
		t.Errorf("the room heard %s", said.Raw)
	}

	// The same word follows twelve columns of wide characters, of suits and of letters.
	for _, lead := range []string{"一二三四五六", "♠♥♣♦♠♥♣♦♠♥♣♦", "iiiiiiiiiiii"} {
		ann.Say(lead + "END")
	}
	tab.See("iEND")
	ends := webtest.Eval[[]int](tab, `[...document.querySelectorAll("#grid span")].filter((s) => s.textContent.trimEnd().endsWith("END")).map((s) => {
		const [range, at] = [new Range(), s.textContent.indexOf("END")];
		range.setStart(s.firstChild, at);
		range.setEnd(s.firstChild, at + 1);
		return Math.round(range.getBoundingClientRect().x);
	})`)
	if len(ends) != 3 || ends[0] != ends[1] || ends[1] != ends[2] {
		t.Errorf("the columns are at %v pixels", ends)
	}
	inspect(tab, "chinese")
}

func TestChromiumComesBackAfterARestartWithItsDraft(t *testing.T) {
	dir, page := t.TempDir(), []string{"--web", freeAddress(t)}
	s := siteOf(spawn(t, dir, page...))
	tab := arrive(t, webtest.Launch(t), webtest.Phone, s.url, "bea")
	tab.Type("/play sanguosha seats=3 pace=instant")
	const question = `document.title.startsWith("● Your turn") && location.pathname + document.getElementById("question").innerText`
	asked := webtest.Await[string](tab, question)
	tab.Write("half a thought")
	for _, signal := range []syscall.Signal{syscall.SIGKILL, syscall.SIGTERM} {
		s.stop(signal)
		webtest.Await[bool](tab, `document.documentElement.matches(".offline")`)
		if signal == syscall.SIGKILL {
			inspect(tab, "offline")
			audit(tab, "offline")
		}
		s = siteOf(spawn(t, dir, page...))
		webtest.Await[bool](tab, `!document.documentElement.matches(".offline") && (`+question+`) === %s && field.value === "half a thought"`, asked)
	}
	tab.Reload()
	webtest.Await[bool](tab, `(`+question+`) === %s && field.value === "half a thought"`, asked)
	tab.Tap("Send")
	webtest.Await[bool](tab, `grid.innerText.includes("half a thought") && field.value === ""`)
}

func TestChromiumShowsMarkupAsText(t *testing.T) {
	const name, bold, image = "a<i>b</i>", `<b>x</b>&amp;<key>y</>`, `"><img src=x onerror=f()>`
	s := serveSite(t)
	ann := s.connect("ann", nil).API("new standard")
	tab := webtest.Launch(t).Open(t, webtest.Desktop, s.url+"/join/"+ann.Await("room").Code)
	tab.Type(name)
	tab.See("letters") // which is all that a name may have
	webtest.Eval[bool](tab, `field.select(), true`)
	tab.Type("bea")
	tab.See("bea")
	ann.Say(bold)
	tab.Type(image)
	tab.See(bold)
	tab.See(image)
	contains(t, webtest.Eval[string](tab, `news.textContent`), bold) // which a screen reader is given
	if made := webtest.Eval[int](tab, `document.querySelectorAll("b, i, img, key").length`); made != 0 {
		t.Errorf("players' text made %d elements", made)
	}
}

func TestChromiumOnAPhoneScrollsHoldsAndKeepsTheFieldInSight(t *testing.T) {
	s := siteOf(serveWith(t, []string{"NIGHTFALL_CHAT_BURST=0", "NIGHTFALL_CHAT_PER_MINUTE=0"}, t.TempDir(), withPage...))
	ann := s.connect("ann", nil).API("new sanguosha seats=3 pace=instant")
	tab := arrive(t, webtest.Launch(t), webtest.Phone, s.url+"/join/"+ann.Await("room").Code, "bea")
	for i := range 30 {
		ann.Say(fmt.Sprintf("line %d.", i))
	}
	tab.See("line 29.")
	tab.Drag(100, 360)
	webtest.Await[bool](tab, `!grid.innerText.includes("line 29.") && tools.innerText.includes("Latest")`)
	tab.Drag(200, 200) // which stops the glide
	tab.Tap("Latest")
	tab.See("line 29.")

	const inSight = `innerHeight === 340 && field.getBoundingClientRect().bottom <= 340 && grid.getBoundingClientRect().bottom <= question.getBoundingClientRect().top`
	webtest.Eval[bool](tab, `field.focus(), true`)
	tab.Resize(tab.Width, 340)
	webtest.Await[bool](tab, inSight+` && grid.innerText.includes("line 29.")`)
	inspect(tab, "keyboard-up")
	tab.Resize(tab.Width, tab.Height)

	tab.Hold("Rules", `options.querySelector(".lit")?.textContent.includes("Rules")`)
	tab.Prefer(false)
	webtest.Await[bool](tab, `document.documentElement.dataset.theme === "light" && grid.innerText.includes("line 29.")`)

	const freezeOnce = `addEventListener("pointerdown", () => { for (const end = Date.now() + 550; Date.now() < end;); }, { once: true }), true`
	webtest.Eval[bool](tab, freezeOnce)
	tab.Tap("Rules")
	tab.See("Back") // a tap on a busy page is no long press
}

func TestChromiumEntersAPrivateServerByACode(t *testing.T) {
	key := sshtest.NewKey(t)
	s := serveSite(t, "--allow-keys", key.File(t)+".pub")
	tab := webtest.Launch(t).Open(t, webtest.Phone, s.url+"/room/friday")
	tab.See("private server")
	keepPicture(tab, "private")
	tab.Write("AAAA-AAAA")
	tab.Tap("Send")
	tab.See("wrong, used or too old")
	tab.Write(linkCode(s.connect("ann", key)))
	tab.Tap("Send")
	tab.See("Room friday")

	s.connect("ann", key).API("").Await("room")
	tab.Tap("Connect again")
	webtest.Await[bool](tab, `!document.documentElement.matches(".offline")`)
}
