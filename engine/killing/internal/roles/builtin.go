package roles

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"nightfall/engine"
)

//go:embed builtin.toml
var builtinFile string

// Declared is a role with its definition: the text that a match stores, and that [Parse] reads.
type Declared struct {
	*Role
	Definition string
}

// Builtin returns the roles that come with the server, in the order of their file. They are read-only.
var Builtin = sync.OnceValue(func() (all []Declared) {
	var file struct{ Roles map[engine.Role]Fields }
	if err := toml.Unmarshal([]byte(builtinFile), &file); err != nil {
		panic(err) // the file is part of the binary, and every test reads it
	}
	// The decoder forgets the order of the headings.
	for _, heading := range regexp.MustCompile(`(?m)^\[roles\.(.+)\]`).FindAllStringSubmatch(builtinFile, -1) {
		name := engine.Role(heading[1])
		declared, err := declare(name, file.Roles[name])
		if err != nil {
			panic(fmt.Errorf("the built-in role %s: %w", name, err))
		}
		all = append(all, declared)
	}
	return all
})

// FindBuiltin returns the built-in role of that name, if there is one.
func FindBuiltin(name engine.Role) (Declared, bool) {
	all := Builtin()
	if i := slices.IndexFunc(all, func(d Declared) bool { return d.Name == name }); i >= 0 {
		return all[i], true
	}
	return Declared{}, false
}
