// Player plays one game at random, by JSON lines. Its arguments are the command that connects:
//
//	go run ./examples/player ssh -p 2222 robot@localhost api play standard pace=instant
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
)

type line struct {
	Type, Text, State string
	ID, Min           int
	Options           []struct{ ID string }
	Winners           []int
}

func main() {
	if len(os.Args) < 2 {
		log.Fatal("usage: player ssh HOST api play standard pace=instant")
	}
	ssh := exec.Command(os.Args[1], os.Args[2:]...)
	ssh.Stderr = os.Stderr
	to, inErr := ssh.StdinPipe()
	from, outErr := ssh.StdoutPipe()
	if err := errors.Join(inErr, outErr, ssh.Start()); err != nil {
		log.Fatal(err)
	}
	err := play(json.NewDecoder(from), json.NewEncoder(to))
	to.Close() // the session ends with its input
	_, _ = io.Copy(io.Discard, from)
	if err := errors.Join(err, ssh.Wait()); err != nil {
		log.Fatal(err)
	}
}

func play(from *json.Decoder, to *json.Encoder) error {
	began := false // a returning player is first shown how their last game ended
	for {
		var l line
		// A field of the same name may have another type in a line that we do not read.
		if err := from.Decode(&l); err != nil && !errors.As(err, new(*json.UnmarshalTypeError)) {
			return err
		}
		switch l.Type {
		case "event", "error":
			if l.Text != "" && (began || l.Type == "error") {
				fmt.Println(l.Text)
			}
		case "room":
			began = began || l.State == "playing"
		case "prompt":
			pick := []string{}
			for _, i := range rand.Perm(len(l.Options))[:l.Min] {
				pick = append(pick, l.Options[i].ID)
			}
			if err := to.Encode(map[string]any{"prompt": l.ID, "pick": pick}); err != nil {
				return err
			}
		case "over":
			if began {
				fmt.Println("Winning seats:", l.Winners)
				return nil
			}
		}
	}
}
