package menus

import (
	"slices"
	"strconv"

	"nightfall/engine"
	"nightfall/tui/internal/menu"
	"nightfall/tui/internal/text"
)

// dealItem leads from the hosting form to the list of roles, where the host sets how many of each are dealt.
func (f *hostingForm) dealItem(roles []engine.Entry) menu.Item {
	it := f.entry("tui.host.deal", "tui.host.deal-detail", "")
	it.Choose = func() {
		roles := dealtFirst(roles, f.deal())
		items := func() []menu.Item { return f.roleItems(roles) }
		f.do.Open(&menu.Menu{Title: engine.M("tui.host.deal"), Items: items, Foot: f.foot, HelpRows: 2, Form: true})
	}
	return it
}

// deal is the one that the host has asked for, which the last good plan may not have.
func (f *hostingForm) deal() []engine.Share {
	if deal, given := engine.ParseDeal(f.options[engine.DealKey]); given {
		return deal
	}
	return slices.Clone(f.plan.Rules.Deal())
}

func countOf(deal []engine.Share, role engine.Entry) (count, at int) {
	if at = slices.IndexFunc(deal, func(share engine.Share) bool { return string(share.Role) == role.Key }); at >= 0 {
		count = deal[at].Count
	}
	return count, at
}

// dealtFirst puts the roles of a deal under a heading of their own, before the others. The order then holds, so that no row
// moves while the host changes it.
func dealtFirst(roles []engine.Entry, deal []engine.Share) (sorted []engine.Entry) {
	var others []engine.Entry
	for _, role := range roles {
		if count, _ := countOf(deal, role); count > 0 {
			role.Group = "tui.host.at-table"
			sorted = append(sorted, role)
		} else {
			role.Group = "tui.host.to-add"
			others = append(others, role)
		}
	}
	return append(sorted, others...)
}

func (f *hostingForm) roleItems(roles []engine.Entry) []menu.Item {
	done, usual := f.entry("tui.host.dealt", "tui.host.dealt-detail", "back"), f.entry("tui.host.usual", "tui.host.usual-detail", "")
	usual.Choose = func() {
		if _, own := f.options[engine.DealKey]; own {
			f.do.Confirm(engine.M("tui.ask.usual"), engine.M("tui.host.usual"), func() {
				delete(f.options, engine.DealKey)
				f.replan()
			})
		}
	}
	items, deal := []menu.Item{done, usual}, f.deal()
	for i, role := range roles {
		count, _ := countOf(deal, role)
		it := menu.Item{Label: f.panels.Line(role.Name.With()), Detail: text.Dim.Of("0"), Help: role.Lines, Step: func(by int) { f.addRole(role, by) }}
		if count > 0 {
			it.Detail = text.Gold.Of(strconv.Itoa(count))
		}
		if i == 0 || role.Group != roles[i-1].Group {
			it.Heading = f.panels.Say(role.Group)
		}
		items = append(items, it)
	}
	return items
}

// addRole deals one more of a role, or one fewer. The table's size follows the deal.
func (f *hostingForm) addRole(role engine.Entry, by int) {
	deal := f.deal()
	count, at := countOf(deal, role)
	if at < 0 {
		at, deal = len(deal), append(deal, engine.Share{Role: engine.Role(role.Key)})
	}
	deal[at].Count = min(max(count+by, 0), engine.MaxSeats)
	if word := engine.DealWord(deal); word != "" && deal[at].Count != count {
		f.options[engine.DealKey] = word
		delete(f.options, "seats")
		f.replan()
	}
}
