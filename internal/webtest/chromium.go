package webtest

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"nightfall/internal/sshtest"
)

// Device is what a tab pretends to be.
type Device struct {
	Name          string
	Width, Height int64
	Touch, Dark   bool
	Language      string
}

// The two sizes that the page is tested at.
var (
	Phone   = Device{Name: "phone", Width: 360, Height: 680, Touch: true, Dark: true, Language: "en-GB"}
	Desktop = Device{Name: "desktop", Width: 1280, Height: 800, Language: "en-GB"}
)

// Chromium is a running browser. It can find no host but loopback, where every name under .test also leads.
type Chromium struct {
	ctx  context.Context
	quit func()
}

// running serves all of a package's tests, since a browser takes longer to start than most of them take to run.
var running struct {
	sync.Mutex
	browser *Chromium
}

// Launch returns the browser, and starts it if need be. The package's TestMain must call Quit.
func Launch(t *testing.T) *Chromium {
	t.Helper()
	if testing.Short() {
		t.Skip("a short run starts no browser")
	}
	running.Lock()
	defer running.Unlock()
	if running.browser != nil {
		return running.browser
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(sshtest.Program(t, "chromium")), chromedp.StartTimeout(sshtest.Patience), chromedp.DisableGPU, chromedp.IgnoreCertErrors,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-features", unusedFeatures),
		chromedp.Flag("host-resolver-rules", "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("blink-settings", "primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2")) // it has a mouse
	allocator, end := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	running.browser = &Chromium{ctx, func() {
		cancel()
		end()
	}}
	sshtest.Must(t, chromedp.Do(ctx))
	return running.browser
}

// unusedFeatures would each start a process for every window, mostly to draw the browser's own address bar.
const unusedFeatures = "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"

// Quit ends the browser, if one was started.
func Quit() {
	running.Lock()
	defer running.Unlock()
	if running.browser != nil {
		running.browser.quit()
	}
}

// Tab is a page in a browser profile of its own. A script that fails on it, or breaks its security policy, fails the test.
type Tab struct {
	Device
	T   *testing.T
	ctx context.Context
}

// Open opens an address on a device.
func (c *Chromium) Open(t *testing.T, device Device, url string) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(c.ctx, chromedp.WithNewBrowserContext())
	sshtest.Must(t, chromedp.Do(ctx))
	tab, console, read := &Tab{Device: device, T: t, ctx: ctx}, chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range console {
			if err != nil {
				return // the tab has closed
			}
			if message.IsException() || message.Source == "security" {
				t.Errorf("the page reported: %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		cancel()
		<-read
	})
	call(tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Mozilla/5.0", AcceptLanguage: device.Language})
	call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.Prefer(device.Dark)
	tab.Resize(device.Width, device.Height)
	run(tab, chromedp.Navigate(url))
	return tab
}

func run[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.T.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, 2*sshtest.Patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	sshtest.Must(tab.T, err)
	return result
}

func call[P, R any](tab *Tab, command cdp.Command[P, R], params P) {
	tab.T.Helper()
	run(tab, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// Eval returns the value of a script, and waits for it if it is a promise.
func Eval[T any](tab *Tab, script string) T {
	tab.T.Helper()
	return run(tab, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// Await returns the value of an expression as soon as it is true in JavaScript's sense. Each %s stands for a string.
func Await[T any](tab *Tab, expression string, texts ...string) T {
	tab.T.Helper()
	for _, text := range texts {
		quoted, _ := json.Marshal(text) // any string can be
		expression = strings.Replace(expression, "%s", string(quoted), 1)
	}
	found := Eval[struct{ Value *T }](tab, fmt.Sprintf(`(async () => {
		for (const end = Date.now() + %d; Date.now() < end; await new Promise((next) => setTimeout(next, 20))) {
			const Value = await (%s);
			if (Value) return { Value };
		}
		return {};
	})()`, sshtest.Patience.Milliseconds()/3, expression))
	if found.Value == nil {
		tab.T.Fatalf("this never came true: %s\nThe page shows:\n%s", expression, tab.Text())
	}
	return *found.Value
}

// Resize changes the window, as a phone's keyboard does.
func (tab *Tab) Resize(width, height int64) {
	tab.T.Helper()
	var options []chromedp.EmulateViewportOption
	if tab.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(2))
	}
	run(tab, chromedp.EmulateViewport(width, height, options...))
}

// Prefer sets the device's theme.
func (tab *Tab) Prefer(dark bool) {
	tab.T.Helper()
	scheme := map[bool]string{false: "light", true: "dark"}[dark]
	call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}})
}

// Reload loads the page again.
func (tab *Tab) Reload() { run(tab, chromedp.Reload()) }

// Screenshot returns a PNG.
func (tab *Tab) Screenshot() []byte { return run(tab, chromedp.CaptureScreenshot()) }

// shown is the text in sight, which leaves out what only a screen reader is given.
const shown = `["screen", "question", "note", "tools", "form"].map((id) => document.getElementById(id)).filter((part) => !part.hidden).map((part) => part.innerText).join("\n")`

// Text returns the text in sight.
func (tab *Tab) Text() string { return Eval[string](tab, shown) }

// See waits until the text is in sight.
func (tab *Tab) See(text string) {
	tab.T.Helper()
	Await[bool](tab, shown+".includes(%s)", text)
}

// Point is a place in the window.
type Point struct{ X, Y float64 }

// find waits until the button with these words is at rest and uncovered, and returns its middle. A new option must
// also be old enough that the page does not take a tap on it for the second half of a double tap.
func (tab *Tab) find(words string) Point {
	tab.T.Helper()
	return Await[Point](tab, `(async () => {
		const button = [...document.querySelectorAll("button:not([hidden])")].findLast((b) => (b.ariaLabel ?? b.textContent).includes(%s));
		button?.scrollIntoView({ block: "nearest", inline: "nearest" });
		const box = button?.getBoundingClientRect();
		if (!box || options.contains(button) && performance.now() < Number(options.dataset.since) + 250) return;
		await new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)));
		const [X, Y] = [box.x + box.width / 2, box.y + box.height / 2];
		return button.contains(document.elementFromPoint(X, Y)) && { X, Y };
	})()`, words)
}

// Tap taps or clicks the last button that has these words.
func (tab *Tab) Tap(words string) {
	tab.T.Helper()
	tab.TapAt(tab.find(words))
}

// TapAt taps or clicks a place.
func (tab *Tab) TapAt(at Point) {
	tab.T.Helper()
	// Both halves carry one time, so that a busy machine cannot make a long press of them.
	now := input.TimeSinceEpoch(float64(time.Now().UnixMicro()) / 1e6)
	if tab.Touch {
		tab.touchAt(now, input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
		tab.touchAt(now, input.DispatchTouchEventTypeTouchEnd)
	} else {
		run(tab, chromedp.MouseClickXY(at.X, at.Y, func(event *input.DispatchMouseEventParams) { event.Timestamp = now }))
	}
}

// whenItArrives leaves an event's time to the browser.
const whenItArrives input.TimeSinceEpoch = 0

func (tab *Tab) touchAt(when input.TimeSinceEpoch, kind input.DispatchTouchEventType, points ...*input.TouchPoint) {
	tab.T.Helper()
	call(tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...), Timestamp: when})
}

// Hold keeps a finger on a button until the expression is true.
func (tab *Tab) Hold(words, until string) {
	tab.T.Helper()
	at := tab.find(words)
	tab.touchAt(whenItArrives, input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: at.X, Y: at.Y})
	Await[any](tab, until)
	tab.touchAt(whenItArrives, input.DispatchTouchEventTypeTouchEnd)
}

// Drag moves a finger down the middle of the window.
func (tab *Tab) Drag(from, to float64) {
	tab.T.Helper()
	const steps = 6
	x := float64(tab.Width) / 2
	tab.touchAt(whenItArrives, input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: from})
	for step := range steps + 1 {
		tab.touchAt(whenItArrives, input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x, Y: from + (to-from)*float64(step)/steps})
	}
	tab.touchAt(whenItArrives, input.DispatchTouchEventTypeTouchEnd)
}

// Write puts text where the focus is, as a phone's keyboard does. It also ends a composition.
func (tab *Tab) Write(text string) {
	tab.T.Helper()
	call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Compose shows the text that an input method has so far.
func (tab *Tab) Compose(text string) {
	tab.T.Helper()
	end := int64(len([]rune(text)))
	call(tab, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text, SelectionStart: end, SelectionEnd: end})
}

// Press presses keys, which chromedp's package kb names.
func (tab *Tab) Press(keys string) {
	tab.T.Helper()
	run(tab, chromedp.KeyEvent(keys))
}

// Type goes to the field, writes a line and presses Enter.
func (tab *Tab) Type(line string) {
	tab.T.Helper()
	Await[bool](tab, `!document.documentElement.matches(".offline") && (document.getElementById("field").focus(), true)`)
	tab.Write(line)
	tab.Press("\r")
}
