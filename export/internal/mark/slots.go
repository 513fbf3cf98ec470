package mark

import (
	"encoding/binary"
	"hash/crc32"
)

// The slots. Each is near the end of its file, where a mark moves nothing that an
// offset points to.
var (
	PNG = &Slot{anchor: pngEnd, wrap: beforePNGEnd}
	SVG = &Slot{anchor: "</svg>", wrap: between("<!-- ", " -->\n</svg>")}
	PDF = &Slot{anchor: "startxref", wrap: between("% ", "\nstartxref")}
	ZIP = &Slot{anchor: string(zipComment("")), wrap: zipComment}
)

// pngEnd is the last chunk of every PNG.
const pngEnd = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"

// beforePNGEnd returns a chunk that holds text, and then pngEnd.
func beforePNGEnd(text string) []byte {
	data := "Software\x00" + text
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(data)))
	chunk = append(chunk, "tEXt"+data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return append(chunk, pngEnd...)
}

func between(opening, closing string) func(string) []byte {
	return func(text string) []byte { return []byte(opening + text + closing) }
}

// zipComment returns the last field of an archive: the length of text, and then text.
func zipComment(text string) []byte {
	return append(binary.LittleEndian.AppendUint16(nil, uint16(len(text))), text...)
}
