package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"nightfall/engine"
	"nightfall/internal/words/hearing"
	"nightfall/lobby"
)

type hearCommand struct {
	Rules   string   `arg:"" help:"The rule set: ${rules}."`
	Options []string `arg:"" optional:"" name:"key=value" sep:"none" help:"Its options, such as doctors=1."`
	Names   []string `required:"" placeholder:"ann,oak,…" help:"The players' names, by seat."`
	hostFile
}

// heard is the answer to one line. A line that cannot be read gets an error too, so that answers keep in step.
type heard struct {
	Acts  []engine.Statement `json:"acts"`
	Error string             `json:"error,omitempty"`
}

func (c *hearCommand) Run(p *process) error {
	house, err := c.house(p)
	if err != nil {
		return err
	}
	config, err := c.table(house)
	if err != nil {
		return inEnglish(err)
	}
	reader := hearing.ForCompany(engine.Company{Names: c.Names, Alive: engine.FirstSeats(len(c.Names)), Acts: config.Rules.Acts()})
	in, out := bufio.NewReader(p.in), json.NewEncoder(p.out)
	var unread []error
	for number := 1; err == nil; number++ {
		var line []byte
		line, err = in.ReadBytes('\n')
		if len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		reading, bad := c.hear(reader, line)
		answer := heard{Acts: reading.Stated()}
		if bad != nil {
			answer.Error = bad.Error()
			if len(unread) == 0 {
				unread = append(unread, fmt.Errorf("line %d: %w", number, bad))
			}
		}
		if err := out.Encode(answer); err != nil {
			return err
		}
	}
	if !errors.Is(err, io.EOF) {
		return err
	}
	return errors.Join(unread...)
}

// table sizes the game by its names, unless the options or the rules want more seats.
func (c *hearCommand) table(house lobby.Policy) (*engine.Config, error) {
	for i, name := range c.Names {
		c.Names[i] = strings.TrimSpace(name)
		if c.Names[i] == "" || slices.ContainsFunc(c.Names[:i], func(other string) bool { return strings.EqualFold(other, c.Names[i]) }) {
			return nil, fmt.Errorf("name %d in --names is empty, or is there twice", i+1)
		}
	}
	config, err := configure(house, c.Rules, append(slices.Clip(c.Options), "seats="+strconv.Itoa(len(c.Names))))
	if err != nil {
		config, err = configure(house, c.Rules, c.Options)
	}
	if err == nil && len(c.Names) > config.Seats {
		err = fmt.Errorf("--names has %d names, for a table of %d seats", len(c.Names), config.Seats)
	}
	return config, err
}

func (c *hearCommand) hear(reader engine.LineReader, line []byte) (engine.Reading, error) {
	var said struct {
		Seat int
		Text *string
	}
	if err := json.Unmarshal(bytes.TrimPrefix(line, []byte("\ufeff")), &said); err != nil || said.Text == nil {
		return engine.Reading{}, errors.New(`this is not an object like {"seat":1,"text":"I am police"}`)
	}
	if said.Seat < 1 || said.Seat > len(c.Names) {
		return engine.Reading{}, fmt.Errorf(`"seat" is %d, but the seats run from 1 to %d`, said.Seat, len(c.Names))
	}
	return reader.Read(engine.Seat(said.Seat), engine.ChannelTable, *said.Text), nil
}
