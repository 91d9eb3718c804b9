// Package wire is the JSON that the page and the server send each other. The page comes from the same binary,
// so none of it is a promise to other programs. session/internal/web/page/wire.d.ts is the page's copy.
package wire

// Hello is the page's first message.
type Hello struct {
	Page string `json:"page"` // the version of the page, which a tab may have kept across an upgrade
	Path string `json:"path"` // of the page's address, whose command the session starts with
	Code string `json:"code"` // a link code, to get into a private server
}

// Input is every later message. An empty one asks for an empty Update, as a sign of life.
type Input struct {
	// Seq counts the messages that may change the draft.
	Seq    int     `json:"seq"`
	Window *Window `json:"window"`
	Resume *Resume `json:"resume"`
	Line   *string `json:"line"` // the text field, whenever it changes
	Key    string  `json:"key"`

	// Pick takes an option of a Question, and Point only highlights it. Item takes an item of a Menu.
	Pick  *string `json:"pick"`
	Point *string `json:"point"`
	Item  *int    `json:"item"`
	Of    int     `json:"of"` // the Serial of that question or menu

	Scroll int `json:"scroll"` // rows towards the top
	At     int `json:"at"`     // the row where the scrolling began
}

// Window is the page's size in cells, and its theme.
type Window struct {
	Width  int  `json:"width"`
	Height int  `json:"height"` // of the whole page
	Rows   int  `json:"rows"`   // of the grid, which gives way to buttons and to the keyboard
	Dark   bool `json:"dark"`
}

// Resume is what a page had when its last connection was lost.
type Resume struct {
	Draft   string `json:"draft"`
	Channel string `json:"channel"`
	Hidden  bool   `json:"hidden"`
	Path    string `json:"path"` // to go back to, if the player is in no room
}

// Update holds the parts of the page that have changed. One more field, "grid", is written by tui/internal/grid.
type Update struct {
	Menu     *Menu     `json:"menu,omitempty"`
	Question *Question `json:"question,omitempty"`
	Tools    *[]Tool   `json:"tools,omitempty"`
	Field    *Field    `json:"field,omitempty"`
	Draft    *Draft    `json:"draft,omitempty"`
	Page     *Page     `json:"page,omitempty"`
	Say      []string  `json:"say,omitempty"` // for a screen reader
	Bell     bool      `json:"bell,omitempty"`
	Bye      *Bye      `json:"bye,omitempty"`
}

// Styled is a line of text in which a character below U+0020 switches to the style of that number.
type Styled string

// Menu says which rows of the grid can be tapped.
type Menu struct {
	Serial int        `json:"serial"`
	Items  []MenuItem `json:"items,omitempty"`
}

// MenuItem is an item that takes two rows, from Row on.
type MenuItem struct {
	Index int    `json:"index"`
	Row   int    `json:"row"`
	Width int    `json:"width"`
	Label string `json:"label"`
	Lit   bool   `json:"lit,omitempty"`
}

// Question is what is being asked. It has no title and no options when nothing is.
type Question struct {
	Serial  int      `json:"serial"`
	Title   Styled   `json:"title,omitempty"`
	Options []Option `json:"options,omitempty"`
	Several bool     `json:"several,omitempty"` // options are marked, and then confirmed together
}

// Option is a button of a question.
type Option struct {
	ID     string `json:"id"`
	Number string `json:"number,omitempty"`
	Label  Styled `json:"label"`
	Mark   string `json:"mark,omitempty"`
	Lit    bool   `json:"lit,omitempty"`
	Barred bool   `json:"barred,omitempty"`
}

// Tool is a button that sends a key, or shares a link.
type Tool struct {
	Key    string `json:"key"`
	Label  string `json:"label"`
	Sign   string `json:"sign,omitempty"` // is shown in place of the label
	Link   string `json:"link,omitempty"`
	Urgent bool   `json:"urgent,omitempty"`
}

// Field is what stands round the text field.
type Field struct {
	Label   Styled `json:"label"`
	Channel string `json:"channel"`
	Hint    string `json:"hint,omitempty"` // what Enter does while the field is empty
	Note    Styled `json:"note,omitempty"`
	Wanted  bool   `json:"wanted,omitempty"` // a line of text is being asked for
}

// Draft replaces the field's text, unless the page has sent another Seq since.
type Draft struct {
	Text string `json:"text"`
	Seq  int    `json:"seq"`
}

// Page is the state of the page as a whole.
type Page struct {
	Title    string `json:"title"`
	Language string `json:"language"`
	Theme    string `json:"theme"`
	Colours  string `json:"colours,omitempty"`
	Hidden   bool   `json:"hidden,omitempty"` // secrets are kept off the screen
	Path     string `json:"path,omitempty"`   // that leads to where the player is; empty until they have a name
}

// Bye ends a session.
type Bye struct {
	Text string `json:"text"`
	Then Then   `json:"then"`
}

// Then is what the page does after a Bye.
type Then string

// The ways to go on.
const (
	Retry   Then = "retry" // by itself
	Wait    Then = "wait"  // for the player, so that two tabs do not take a seat from each other for ever
	AskCode Then = "code"
	Reload  Then = "reload"
)
