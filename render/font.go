package render

import (
	"bytes"
	"io"
	"os"

	"hanoi-render/render/internal/typeset"
)

// A Font is a typeface. It is safe for concurrent use.
type Font struct{ parsed *typeset.Font }

// ParseFont reads a .ttf or .otf file, or the first font of a .ttc file. The
// font goes on reading from data, which must not change.
func ParseFont(data []byte) (*Font, error) {
	parsed, err := typeset.ParseFont(data)
	if err != nil {
		return nil, err
	}
	return &Font{parsed: parsed}, nil
}

// ReadFont is [ParseFont] for a path.
func ReadFont(path string) (*Font, error) {
	const largestFont = 256 << 20
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var data bytes.Buffer
	if info, err := file.Stat(); err == nil { // growing by steps would hold a large font twice
		data.Grow(int(min(info.Size(), largestFont)) + bytes.MinRead)
	}
	if _, err := data.ReadFrom(io.LimitReader(file, largestFont)); err != nil {
		return nil, err
	}
	return ParseFont(data.Bytes())
}
