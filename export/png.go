package export

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io"

	"github.com/klauspost/compress/flate"

	"hanoi-render/render"
)

// pngMark is a text chunk, without its length and checksum.
const pngMark = "tEXtSoftware\x00hanoi-render"

// bandRows weighs the work for a changed band against the bytes each band costs.
var bandRows = 48
var pngLevel = 4

// The row filters of PNG that suit flat colour.
const (
	filterSub = 1
	filterUp  = 2
)

// A pngBand is some rows of an image, compressed by themselves into an IDAT
// chunk, so that any frame that shows the same there can reuse them.
type pngBand struct {
	chunk []byte
	sum   adler
}

func (b pngBand) size() int { return len(b.chunk) }

type pngEncoder struct {
	*job
	channels   int
	painter    render.Painter
	deflater   *flate.Writer
	compressed bytes.Buffer
	rows       []byte
}

func newPNGEncoder(j *job) pictureEncoder {
	e := &pngEncoder{job: j, channels: 3}
	colourType := byte(2)
	if j.hasAlpha() {
		e.channels, colourType = 4, 6
	}
	e.deflater, _ = flate.NewWriter(nil, pngLevel) // the level is valid
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32([]byte("IHDR"), uint32(j.anim.Size.X)), uint32(j.anim.Size.Y))
	head := appendChunk([]byte("\x89PNG\r\n\x1a\n"), append(size, 8, colourType, 0, 0, 0))
	if j.files != nil {
		head = appendChunk(head, []byte(pngMark))
	}
	head = appendChunk(head, []byte("IDAT\x78\x9c"))

	player := j.newPlayer()
	var key, file []byte
	return func(w io.Writer, number int) error {
		frame, sum := player.frame(j.timeline.at(number)), adler{}
		file = append(file[:0], head...)
		for y := 0; y < frame.Size.Y; y += bandRows {
			area := image.Rect(0, y, frame.Size.X, min(y+bandRows, frame.Size.Y))
			key = frame.AppendKey(key[:0], area)
			band := j.bands.get(key, func() pngBand { return e.band(frame, area) })
			file, sum = append(file, band.chunk...), sum.then(band.sum)
		}
		file = appendChunk(file, binary.BigEndian.AppendUint32([]byte("IDAT\x03\x00"), sum.value())) // an empty final block
		file = appendChunk(file, []byte("IEND"))
		_, err := w.Write(file)
		return err
	}
}

func appendChunk(file, typeAndData []byte) []byte {
	file = append(binary.BigEndian.AppendUint32(file, uint32(len(typeAndData)-4)), typeAndData...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(typeAndData))
}

// band filters and compresses an area. After filtering, only the first pixel of
// each run is not zero, and a row that repeats is all zeros.
func (e *pngEncoder) band(frame render.Frame, area image.Rectangle) pngBand {
	stride := 1 + e.channels*area.Dx()
	e.rows = append(e.rows[:0], make([]byte, stride*area.Dy())...)
	sum := adler{length: uint64(len(e.rows))}
	set := func(i int, value byte) {
		e.rows[i] = value
		sum.plain += uint64(value)
		sum.weighted += uint64(value) * uint64(len(e.rows)-i)
	}
	e.painter.Reset(frame, area)
	for y := area.Min.Y; y < area.Max.Y; {
		runs, until := e.painter.Row(y)
		row, x, left := (y-area.Min.Y)*stride, 0, color.NRGBA{}
		set(row, filterSub)
		for _, run := range runs {
			c := straight(run.Color)
			step := [4]byte{c.R - left.R, c.G - left.G, c.B - left.B, c.A - left.A}
			for channel, value := range step[:e.channels] {
				set(row+1+e.channels*x+channel, value)
			}
			x, left = int(run.End), c
		}
		for y++; y < until; y++ {
			set((y-area.Min.Y)*stride, filterUp)
		}
	}
	e.compressed.Reset()
	e.compressed.WriteString("IDAT")
	e.deflater.Reset(&e.compressed)
	_, _ = e.deflater.Write(e.rows) // a bytes.Buffer does not fail
	_ = e.deflater.Flush()
	return pngBand{appendChunk(nil, e.compressed.Bytes()), sum}
}

// An adler is the makings of an Adler-32 checksum, in a form that can be joined.
type adler struct {
	length   uint64
	plain    uint64 // the sum of the bytes
	weighted uint64 // the sum of each byte times its distance from the end
}

const adlerModulus = 65521

func (a adler) then(b adler) adler {
	return adler{a.length + b.length, (a.plain + b.plain) % adlerModulus, (a.weighted + a.plain*b.length + b.weighted) % adlerModulus}
}

func (a adler) value() uint32 {
	return uint32((a.length+a.weighted)%adlerModulus<<16 | (1+a.plain)%adlerModulus)
}
