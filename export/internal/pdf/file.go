package pdf

import (
	"bytes"
	"fmt"
	"io"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"
)

// A ref is the number of an object, from 1.
type ref int

// A file writes numbered objects, and then the table that finds them.
type file struct {
	w       io.Writer
	size    int64
	offsets []int64 // of each object
}

func newFile(w io.Writer) *file {
	f := &file{w: w}
	f.printf("%%PDF-1.4\n%%\xe2\xe3\xcf\xd3\n") // the comment says that the file is binary
	return f
}

func (f *file) printf(format string, args ...any) {
	n, _ := fmt.Fprintf(f.w, format, args...)
	f.size += int64(n)
}

// reserve numbers an object, so that other objects can refer to it before it is written.
func (f *file) reserve() ref {
	f.offsets = append(f.offsets, 0)
	return ref(len(f.offsets))
}

// dictionary writes an object from its entries, which are formatted as by printf.
func (f *file) dictionary(object ref, format string, args ...any) {
	f.offsets[object-1] = f.size
	f.printf("%d 0 obj\n<<", object)
	f.printf(format, args...)
	f.printf(">>\nendobj\n")
}

// A stream is compressed data, and the entries that say what it is.
type stream struct {
	entries string
	data    []byte
}

func (f *file) stream(s stream) ref {
	object := f.reserve()
	f.offsets[object-1] = f.size
	f.printf("%d 0 obj\n<<%s/Filter/FlateDecode/Length %d>>\n", object, s.entries, len(s.data))
	f.printf("stream\n%s\nendstream\nendobj\n", s.data)
	return object
}

func (f *file) close(catalog, info ref) {
	table, entries := f.size, len(f.offsets)+1
	f.printf("xref\n0 %d\n0000000000 65535 f \n", entries)
	for _, offset := range f.offsets {
		f.printf("%010d 00000 n \n", offset)
	}
	f.printf("trailer\n<</Size %d/Root %d 0 R/Info %d 0 R>>\nstartxref\n%d\n%%%%EOF\n", entries, catalog, info, table)
}

// text returns a string as UTF-16 in hexadecimal, where nothing needs an escape.
func text(s string) []byte {
	data := []byte("<FEFF")
	for _, unit := range utf16.Encode([]rune(s)) {
		data = fmt.Appendf(data, "%04X", unit)
	}
	return append(data, '>')
}

// newCompressor returns a function that compresses one stream after another. It
// keeps its zlib writer, since making one costs more than compressing a page.
func newCompressor(level int) func(data []byte) []byte {
	writer, _ := zlib.NewWriterLevel(nil, level) // only a wrong level fails
	return func(data []byte) []byte {
		var compressed bytes.Buffer
		writer.Reset(&compressed)
		_, _ = writer.Write(data) // a buffer does not fail
		_ = writer.Close()
		return compressed.Bytes()
	}
}
