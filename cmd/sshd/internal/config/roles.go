package config

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/internal/words"
)

const (
	rolesKey  = "roles"
	mostRoles = 200
)

// RoleDeclarer checks a host's role, as the TOML decoder gives it, and adds it to the definitions. Its error may have a
// method Where() []string, the path from the role to the key at fault.
type RoleDeclarer func(definitions engine.Definitions, name string, fields map[string]any) error

func (c *Config) readRoles(section entry, declare RoleDeclarer) error {
	entries, isTable := section.children()
	if !isTable {
		return section.origin().errorf("give each role a heading of its own, as in [%s.nun]", rolesKey)
	}
	if c.Policy.Definitions == nil {
		c.Policy.Definitions = engine.Definitions{}
	}
	var faults []error
	for _, e := range entries {
		name := engine.Normalize(e.key())
		if len(c.Roles) == mostRoles {
			faults = append(faults, e.origin().errorf("role %.40q is one too many: a server has at most %d roles of its own", e.key(), mostRoles))
			break
		}
		if err := c.readRole(e, declare); err != nil {
			faults, c.refusedRoles = append(faults, err), append(c.refusedRoles, name)
		} else {
			c.Roles = append(c.Roles, name)
		}
	}
	return errors.Join(faults...)
}

func (c *Config) readRole(e entry, declare RoleDeclarer) error {
	fields, isTable := e.value.(map[string]any)
	if _, isList := e.value.([]any); isList && len(e.at("0").path) > len(e.path) {
		return e.origin().errorf("a role has one pair of brackets: write [%s.%s]", rolesKey, e.key())
	} else if !isTable {
		return e.origin().errorf("put %s under a heading with the role's key, as in [%s.nun]", e.key(), rolesKey)
	}
	fault := func(at entry, err error) error { return at.origin().errorf("role %.40q: %w", e.key(), err) }
	children, _ := e.children()
	for _, field := range children {
		if s, misplaced := c.find(field.key()); misplaced {
			return fault(field, fmt.Errorf("%s is a setting of the server: move it above the first heading", s.key))
		}
		if key := engine.Normalize(field.key()); key == "name" || key == "about" {
			if at, err := checkLanguages(field); err != nil {
				return fault(at, err)
			}
		}
	}
	err := declare(c.Policy.Definitions, e.key(), fields)
	if located, ok := err.(interface{ Where() []string }); ok { // a RoleDeclarer does not wrap it
		return fault(e.at(located.Where()...), err)
	} else if err != nil {
		return fault(e, err)
	}
	return nil
}

// checkLanguages refuses a text in a language that no player can choose, such as "cn".
func checkLanguages(texts entry) (entry, error) {
	var tags []string
	for _, language := range words.Languages() {
		tags = append(tags, language.Tag())
	}
	children, _ := texts.children()
	for _, text := range children {
		if !slices.Contains(tags, engine.Normalize(text.key())) {
			return text, fmt.Errorf("%s cannot be in the language %.40q: use %s", texts.key(), text.key(), strings.Join(tags, " or "))
		}
	}
	return texts, nil
}

// at follows a path of keys and list indexes, as far as the file has it.
func (e entry) at(path ...string) entry {
	for _, step := range path {
		children, _ := e.children()
		if list, isList := e.value.([]any); isList {
			for i, item := range list {
				if _, isTable := item.(map[string]any); isTable {
					children = append(children, e.child(strconv.Itoa(i), item))
				}
			}
		}
		if i := slices.IndexFunc(children, func(child entry) bool { return engine.Normalize(child.key()) == step }); i >= 0 {
			e = children[i]
		}
	}
	return e
}

// dealsRefusedRole reports whether options name a role whose fault is already reported. To call it unknown would mislead.
func (c *Config) dealsRefusedRole(options []string) bool {
	typed := engine.Normalize(strings.Join(options, " "))
	return slices.ContainsFunc(c.refusedRoles, func(name string) bool { return strings.Contains(typed, name) })
}
