// Package textfile reads the text that users write: move lists, listings and
// theme files. It imports nothing else from this module.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is wrapped by the error for a file beyond its limit.
var ErrTooLarge = errors.New("the file is too large")

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read returns all of r, with lines that end in "\n". It takes UTF-8 or, after
// a byte-order mark, UTF-16, and refuses anything else with the line at fault.
func Read(r io.Reader, maxBytes int) (string, error) {
	limited := &io.LimitedReader{R: r, N: int64(maxBytes) + 1}
	decoder := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
	text, err := readAll(transform.NewReader(limited, decoder), maxBytes)
	if limited.N == 0 {
		return "", fmt.Errorf("%w, with more than %d MB", ErrTooLarge, maxBytes>>20)
	}
	if strings.Contains(text, "\r") {
		text = lineBreaks.Replace(text)
	}
	good, _, hasNull := strings.Cut(text, "\x00") // as UTF-16 with no mark has
	if hasNull || errors.Is(err, encoding.ErrInvalidUTF8) {
		return "", fmt.Errorf("line %d: this is not UTF-8 text; save the file as UTF-8", strings.Count(good, "\n")+1)
	}
	return text, err
}

// readAll reserves all the room at once for a text that turns out to be long.
// Room that is never used costs nothing, and growing takes four times the memory.
func readAll(r io.Reader, room int) (string, error) {
	const shortText = 1 << 20
	var text strings.Builder
	_, err := io.CopyN(&text, r, shortText)
	if err == nil {
		text.Grow(room)
		_, err = io.Copy(&text, r)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return text.String(), err
}
