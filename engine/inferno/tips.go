package inferno

import (
	"slices"
	"strconv"

	"nightfall/engine"
)

const tipsPerTopic = 4

// successionTips apply only where a dead chief's kill passes on.
var successionTips = []engine.ID{"inferno.tip.confidant-4", "inferno.tip.table-4"}

func (v *View) tips() []engine.Section { return tipsFor(v.known[v.me], !v.strict) }

func tipsFor(role engine.Role, succession bool) (page []engine.Section) {
	series := func(topic string) (lines []engine.Msg) {
		for n := range tipsPerTopic {
			if id := engine.ID("inferno.tip." + topic + "-" + strconv.Itoa(n+1)); succession || !slices.Contains(successionTips, id) {
				lines = append(lines, id.With())
			}
		}
		return lines
	}
	if role != "" {
		page = section(engine.M("inferno.title.tips", roleArg(role)), series(string(role)))
	}
	return append(page, section(engine.M("inferno.title.reading"), series("table"))...)
}
