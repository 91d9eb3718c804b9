package words

import (
	"fmt"
	"slices"
	"strings"
)

// Tone says how a run of text is meant, for a face that has colour. It never carries meaning alone.
type Tone string

// The tones that the catalogue may use.
const (
	TonePlain  Tone = ""
	ToneStrong Tone = "strong"
	ToneDim    Tone = "dim"
	ToneKey    Tone = "key"  // something to press or type
	ToneName   Tone = "name" // a player
	ToneGood   Tone = "good"
	ToneBad    Tone = "bad"
	ToneWarn   Tone = "warn"
	ToneGold   Tone = "gold"
	ToneBlue   Tone = "blue"
	ToneRed    Tone = "red"   // hearts and diamonds
	ToneBlack  Tone = "black" // spades and clubs
)

var tones = []Tone{ToneStrong, ToneDim, ToneKey, ToneName, ToneGood, ToneBad, ToneWarn, ToneGold, ToneBlue, ToneRed, ToneBlack}

type template []piece

// piece is literal text, or the place of an argument.
type piece struct {
	text     string
	arg      string
	modifier string
	branches []template // for one or yes, and for many or no
	tone     Tone
}

// parseTemplate reads one catalogue entry. An empty one is an event that views fold but nobody reads.
//
//	{name}              the argument; a list or a set of seats reads "a, b and c"
//	{name:or}           a list as "a, b or c"; also :comma, :space, :semicolon and :join (nothing between)
//	{name:number}       a seat, or seats, without the players' names; :name is without the numbers
//	{name:cap}          with a capital letter; :upper is all capitals
//	{name:FORM}         a term or message by its entry "id@FORM", where there is one
//	{name|one|many}     the first branch for a number that is 1, or a list of one; branches may nest
//	{name?yes|no}       the first branch when the argument is there, and not zero, false or empty
//	<tone>text</>       text in a tone
//
// An entry "id@you" is used when the argument "seat" is the reader's own.
func parseTemplate(source string) (template, error) { return parseIn(source, TonePlain) }

func parseIn(source string, outer Tone) (template, error) {
	parsed, tone := template{}, outer
	for source != "" {
		end := strings.IndexAny(source, "{<")
		switch {
		case end != 0:
			if end < 0 {
				end = len(source)
			}
			parsed = append(parsed, piece{text: Clean(source[:end]), tone: tone})
		case source[0] == '<':
			end = strings.IndexByte(source, '>') + 1
			if end == 0 {
				return nil, fmt.Errorf("unclosed tag in %q", source)
			}
			if tone = Tone(source[1 : end-1]); tone == "/" {
				tone = outer
			} else if !slices.Contains(tones, tone) {
				return nil, fmt.Errorf("no tone %q; there are %v", tone, tones)
			}
		default:
			if end = indexOutside(source[1:], '}') + 2; end == 1 {
				return nil, fmt.Errorf("unclosed brace in %q", source)
			}
			place, err := parsePlace(source[1:end-1], tone)
			if err != nil {
				return nil, err
			}
			parsed = append(parsed, place)
		}
		source = source[end:]
	}
	return parsed, nil
}

func parsePlace(source string, tone Tone) (piece, error) {
	place := piece{tone: tone}
	split := strings.IndexAny(source, "|?")
	if split < 0 {
		place.arg, place.modifier, _ = strings.Cut(source, ":")
		return place, nil
	}
	place.arg, place.modifier = source[:split], source[split:split+1]
	first, second := source[split+1:], ""
	if bar := indexOutside(first, '|'); bar >= 0 {
		first, second = first[:bar], first[bar+1:]
	}
	for _, branch := range []string{first, second} {
		parsed, err := parseIn(branch, tone)
		if err != nil {
			return place, err
		}
		place.branches = append(place.branches, parsed)
	}
	return place, nil
}

// indexOutside finds a byte that is not inside braces.
func indexOutside(source string, want byte) int {
	depth := 0
	for i := range len(source) {
		switch {
		case source[i] == want && depth == 0:
			return i
		case source[i] == '{':
			depth++
		case source[i] == '}':
			depth--
		}
	}
	return -1
}
