package config

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lineFinder notes where each key first stands. An item of a list goes by its index.
type lineFinder struct {
	data          []byte
	lines         map[string]int
	line, counted int
}

// keyLines finds the line of each key in a valid document, which the decoder does not report.
func keyLines(data []byte) map[string]int {
	f := lineFinder{data: data, lines: map[string]int{}, line: 1}
	items := map[string]int{} // how often each [[heading]] has come
	var parser unstable.Parser
	var heading []string
	for parser.Reset(data); parser.NextExpression(); {
		switch expression := parser.Expression(); expression.Kind {
		case unstable.KeyValue:
			f.value(f.key(heading, expression), expression.Value())
		case unstable.ArrayTable:
			list := f.key(nil, expression)
			heading = f.note(list, strconv.Itoa(items[joinPath(list)]))
			items[joinPath(list)]++
		default:
			heading = f.key(nil, expression)
		}
	}
	return f.lines
}

// key notes each part of a dotted key, and returns the whole path.
func (f *lineFinder) key(path []string, node *unstable.Node) []string {
	for keys := node.Key(); keys.Next(); {
		offset := int(keys.Node().Raw.Offset)
		f.line, f.counted = f.line+bytes.Count(f.data[f.counted:offset], []byte("\n")), offset
		if len(path) > 0 {
			f.note(path[:len(path)-1], path[len(path)-1]) // an inline table stands where its first key does
		}
		path = f.note(path, string(keys.Node().Data))
	}
	return path
}

func (f *lineFinder) note(path []string, step string) []string {
	if path = append(slices.Clone(path), step); f.lines[joinPath(path)] == 0 {
		f.lines[joinPath(path)] = f.line
	}
	return path
}

// deepest is more levels of lists and tables than any setting has.
const deepest = 8

func (f *lineFinder) value(path []string, node *unstable.Node) {
	for i, children := 0, node.Children(); len(path) < deepest && children.Next(); i++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			f.value(f.key(path, child), child.Value())
		case unstable.InlineTable:
			f.value(append(slices.Clone(path), strconv.Itoa(i)), child)
		}
	}
}
