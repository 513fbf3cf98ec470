// Package png writes the frames of a clip as PNG files, or as one animated PNG.
//
// It compresses runs of colour, and only the areas that no earlier frame had.
// image/png filters and compresses every pixel of every frame; BenchmarkPNG
// compares the two.
package png

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/crc32"
	"math"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

const (
	rgb  = 3 // channels
	rgba = 4
)

// Pictures returns a source of encoders, which share their work.
func Pictures(c *clip.Clip) func() clip.PictureEncoder {
	channels := rgb
	if c.HasAlpha() {
		channels = rgba
	}
	head := fileHead(c, channels)
	samples := []picture{whole(c.Scene(c.First).At(1))}
	if c.Last != c.First {
		samples = append(samples, whole(c.Scene(c.Last).At(1)))
	}
	tiles := sequenceTiling
	if c.Frames() == 1 {
		tiles = stillTiling
	}
	shared := newScheme(tiles, channels, samples)

	return func() clip.PictureEncoder {
		player := c.NewPlayer()
		images := &compressor{scheme: shared}
		var data []byte
		return func(file *bytes.Buffer, frame int) {
			data = images.appendImage(append(data[:0], "IDAT"...), whole(player.Frame(frame)))
			file.Write(head)
			file.Write(appendChunk(file.AvailableBuffer(), data))
			file.Write(appendChunk(nil, []byte("IEND")))
		}
	}
}

// fileHead returns the signature, and the chunks that give the size in pixels and on paper.
func fileHead(c *clip.Clip, channels int) []byte {
	const bitDepth, truecolour, truecolourAlpha, perMetre = 8, 2, 6, 1
	colourType := byte(truecolour)
	if channels == rgba {
		colourType = truecolourAlpha
	}
	header := appendNumbers([]byte("IHDR"), c.Size.X, c.Size.Y)
	header = append(header, bitDepth, colourType, 0, 0, 0) // deflate, the five filters, no interlacing

	density := int(math.Round(cmp.Or(c.DPI, scene.DefaultDPI) * 1000 / scene.MillimetresPerInch))
	physical := append(appendNumbers([]byte("pHYs"), density, density), perMetre)

	head := appendChunk([]byte("\x89PNG\r\n\x1a\n"), header)
	return appendChunk(head, physical)
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.BigEndian.AppendUint32(data, uint32(n))
	}
	return data
}

func appendChunk(file, typeAndData []byte) []byte {
	file = appendNumbers(file, len(typeAndData)-4)
	file = append(file, typeAndData...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(typeAndData))
}
