package lzw

import (
	"bytes"
	"compress/lzw"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func standard(pixels []byte, symbolBits int) []byte {
	var out bytes.Buffer
	w := lzw.NewWriter(&out, lzw.LSB, symbolBits)
	_, _ = w.Write(pixels)
	_ = w.Close()
	return out.Bytes()
}

func TestSameBytesAsTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	var e Encoder
	for trial := range 300 {
		symbols, longest := 1+random.IntN(4<<random.IntN(7)), 1<<random.IntN(9)
		var pixels []byte
		var runs []Run
		for range 1 + random.IntN(1<<random.IntN(15)) {
			symbol, count := byte(random.IntN(symbols)), 1+random.IntN(longest)
			pixels = append(pixels, bytes.Repeat([]byte{symbol}, count)...)
			runs = append(runs, Run{Length: int32(count), Symbol: symbol})
		}
		data, symbolBits := e.Encode(runs)
		if want := max(2, bits.Len8(slices.Max(pixels))); symbolBits != want {
			t.Fatalf("trial %d: symbols of %d bits, want %d", trial, symbolBits, want)
		}
		if !bytes.Equal(data, standard(pixels, symbolBits)) {
			t.Fatalf("trial %d: %d pixels of %d bits compress differently", trial, len(pixels), symbolBits)
		}
	}
}

func BenchmarkSparseFrame(b *testing.B) {
	const width, height, disk, rows = 900, 520, 120, 30
	b.Run("runs", func(b *testing.B) {
		var e Encoder
		for b.Loop() {
			runs := slices.Repeat([]Run{{Length: disk, Symbol: 1}, {Length: width - disk}}, rows)
			e.Encode(append(runs, Run{Length: width * (height - rows)}))
		}
	})
	b.Run("standard", func(b *testing.B) {
		pixels := make([]byte, width*height)
		for y := range rows {
			copy(pixels[y*width:], bytes.Repeat([]byte{1}, disk))
		}
		for b.Loop() {
			standard(pixels, 2)
		}
	})
}
