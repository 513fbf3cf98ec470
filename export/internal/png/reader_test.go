package png

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
	"testing"

	. "hanoi-render/internal/testenv"
)

type pngChunk struct {
	kind string
	data []byte
}

func (c pngChunk) number(i int) int { return int(binary.BigEndian.Uint32(c.data[4*i:])) }

const pngSignature = "\x89PNG\r\n\x1a\n"

func pngChunks(t *testing.T, file []byte) (chunks []pngChunk) {
	t.Helper()
	for rest := file[len(pngSignature):]; len(rest) > 0; {
		end := 8 + binary.BigEndian.Uint32(rest)
		if crc32.ChecksumIEEE(rest[4:end]) != binary.BigEndian.Uint32(rest[end:]) {
			t.Fatalf("chunk %d has a wrong checksum", len(chunks))
		}
		chunks = append(chunks, pngChunk{kind: string(rest[4:8]), data: rest[8:end]})
		rest = rest[end+4:]
	}
	return chunks
}

func pngOf(chunks ...pngChunk) []byte {
	file := []byte(pngSignature)
	for _, chunk := range chunks {
		body := append([]byte(chunk.kind), chunk.data...)
		file = binary.BigEndian.AppendUint32(file, uint32(len(chunk.data)))
		file = binary.BigEndian.AppendUint32(append(file, body...), crc32.ChecksumIEEE(body))
	}
	return file
}

// An apngImage is a frame of an animated PNG.
type apngImage struct {
	area       image.Rectangle
	begin, end float64      // in seconds
	shown      *image.NRGBA // the whole picture
}

// playAPNG plays a file by the rules of the format, and has image/png decode each of its images.
func playAPNG(t *testing.T, file []byte) (images []apngImage, plays int) {
	t.Helper()
	chunks := pngChunks(t, file)
	header := chunks[0]
	canvas := image.NewNRGBA(image.Rect(0, 0, header.number(0), header.number(1)))
	var control pngChunk
	count, sequence, now := 0, 0, 0.0
	for _, chunk := range chunks {
		if chunk.kind == "fcTL" || chunk.kind == "fdAT" {
			if chunk.number(0) != sequence {
				t.Fatalf("chunk number %d, want %d", chunk.number(0), sequence)
			}
			sequence++
		}
		switch chunk.kind {
		case "acTL":
			count, plays = chunk.number(0), chunk.number(1)
		case "fcTL":
			control = chunk
		case "fdAT":
			chunk.data = chunk.data[4:]
			fallthrough
		case "IDAT":
			sized := pngChunk{kind: "IHDR", data: slices.Concat(control.data[4:12], header.data[8:])}
			patch := DecodePNG(pngOf(sized, pngChunk{kind: "IDAT", data: chunk.data}, pngChunk{kind: "IEND"})).(*image.NRGBA)
			area := patch.Rect.Add(image.Pt(control.number(3), control.number(4)))
			canvas = &image.NRGBA{Pix: slices.Clone(canvas.Pix), Stride: canvas.Stride, Rect: canvas.Rect}
			blendAPNG(t, canvas, area, patch, control.data[25] == 1)
			delay := float64(control.number(5)>>16) / float64(control.number(5)&0xffff)
			images = append(images, apngImage{area: area, begin: now, end: now + delay, shown: canvas})
			now += delay
		}
	}
	if len(images) != count {
		t.Fatalf("%d images, and the file says %d", len(images), count)
	}
	return images, plays
}

func blendAPNG(t *testing.T, canvas *image.NRGBA, area image.Rectangle, patch *image.NRGBA, over bool) {
	t.Helper()
	if !area.In(canvas.Rect) {
		t.Fatalf("%v is outside the picture", area)
	}
	for y := range area.Dy() {
		for x := range area.Dx() {
			pixel := patch.NRGBAAt(x, y)
			if !over || pixel.A == 0xff {
				canvas.SetNRGBA(area.Min.X+x, area.Min.Y+y, pixel)
			} else if pixel.A != 0 {
				t.Fatal("decoders round differently when they blend a translucent pixel")
			}
		}
	}
}

// straightPixels decodes a PNG without passing through premultiplied alpha.
func straightPixels(file []byte) []byte {
	img := DecodePNG(file)
	if straight, ok := img.(*image.NRGBA); ok {
		return straight.Pix
	}
	return ToRGBA(img).Pix
}
