package config

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const largestFile = 4 << 20

// readText returns a file as UTF-8 with plain line ends, however an editor saved it.
func readText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, largestFile+1))
	if err != nil {
		return "", err
	}
	if len(raw) > largestFile {
		return "", fmt.Errorf("%s is over %d MiB: is it the right file?", path, largestFile>>20)
	}
	return decodeText(raw), nil
}

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "")

func decodeText(raw []byte) string {
	unmarked := encoding.Nop
	// These files begin in ASCII, so a zero byte shows UTF-16 that has no byte order mark.
	switch bytes.IndexByte(raw, 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), raw) // bad bytes are replaced, not refused
	return strings.TrimRight(lineEnds.Replace(string(text)), "\x1a")
}
