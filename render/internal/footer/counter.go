package footer

import (
	"image"
	"image/color"
	"math"
	"math/bits"
	"strings"

	"hanoi-render/render/internal/shade"
	"hanoi-render/render/internal/stage"
	"hanoi-render/render/internal/words"
	"hanoi-render/render/scene"
	"hanoi-render/render/story"
)

// A numeral is a character of a number, centred in a cell.
type numeral struct {
	sprite *scene.Sprite // nil for a space
	width  float64       // of the cell, in ems
}

// numerals makes a sprite for each character, so that numbers without end need
// no more memory. All digits have one width.
func numerals(st stage.Stage, characters string, size float64, ink color.NRGBA) map[rune]numeral {
	all := map[rune]numeral{}
	for _, c := range characters {
		if _, made := all[c]; made {
			continue
		}
		line := st.Line(string(c))
		n := numeral{width: numberWidth(st, string(c))}
		if len(line.Path) > 0 {
			n.sprite = st.Sprite(stage.Filled(line.Path.Placed(size, scene.Pt(math.Round((n.width-line.Width)*size/2), 0)), ink))
		}
		all[c] = n
	}
	return all
}

// numberWidth is in ems.
func numberWidth(st stage.Stage, number string) float64 {
	width, digit := 0.0, st.DigitWidth()
	for _, c := range number {
		if strings.ContainsRune(stage.Digits, c) {
			width += digit
		} else {
			width += st.Line(string(c)).Width
		}
	}
	return width
}

// counterField reads "5 / 31". The changing number has a slot as wide as the
// total, and keeps to the side of it that the other words are on.
func counterField(st stage.Stage) field {
	language := st.Narrator.Language
	total := language.Number(st.Story.Moves())
	whole := st.Phrase(language.Say(words.Counter, words.Values{"step": total, "total": total}))
	slotWidth := numberWidth(st, total)

	var rest stage.Phrase
	var slots []float64 // where each begins
	for _, piece := range whole.Pieces {
		if piece.Placeholder == "step" {
			slots = append(slots, rest.Width)
			rest.Width += slotWidth
			continue
		}
		piece.X = rest.Width
		rest.Pieces = append(rest.Pieces, piece)
		rest.Width += piece.Width
	}
	ink := whole.Ink()
	ink.Max.X = max(ink.Max.X, rest.Width)

	set := func(size float64) fieldDrawer {
		fixedWords := st.Set(rest, size, st.Theme.Text)
		numerals := numerals(st, stage.Digits+total, size, st.Theme.Text)
		return func(items []scene.Item, baseline image.Point, s *story.Step) []scene.Item {
			items = stage.Place(items, fixedWords, baseline)
			number := language.Number(s.Moves)
			for _, x := range slots {
				if x+slotWidth < rest.Width {
					x += slotWidth
					for _, c := range number {
						x -= numerals[c].width
					}
				}
				for _, c := range number {
					if sprite := numerals[c].sprite; sprite != nil {
						items = append(items, scene.Still(sprite, baseline.Add(image.Pt(stage.Round(x*size+1e-6), 0))))
					}
					x += numerals[c].width
				}
			}
			return items
		}
	}
	return field{name: "Counter", align: 1, width: rest.Width, ink: ink, set: set}
}

// binaryField shows the number of moves in binary. In the textbook solution its
// lowest 1 belongs to the disk that moved, and is marked.
func binaryField(st stage.Stage) field {
	const pad = 0.1 // in ems
	count := max(st.Story.Disks(), bits.Len64(st.Story.Moves()))
	pitch := st.DigitWidth() + 2*pad
	tile := scene.Box{Min: scene.Pt(0, -stage.CapHeight-2*pad), Max: scene.Pt(pitch, 2*pad)}

	set := func(size float64) fieldDrawer {
		plain := numerals(st, "01", size, st.Theme.Text)
		marked := numerals(st, "1", size, shade.InkOn(st.Theme.Highlight))
		pixels := image.Rectangle{Min: tile.Min.Mul(size).Round(), Max: tile.Max.Mul(size).Round()}
		mark := st.Sprite(stage.Filled(scene.Rounded(scene.BoxOf(pixels), 0.15*size), st.Theme.Highlight))
		return func(items []scene.Item, baseline image.Point, s *story.Step) []scene.Item {
			for i := range count {
				bit := count - 1 - i
				cell := baseline.Add(image.Pt(int(float64(i)*pitch*size), 0))
				numerals := plain
				if s.Kind == story.MoveStep && st.Story.CheckTextbook() == nil && bit == int(s.Move.Disk)-1 {
					numerals = marked
					items = append(items, scene.Still(mark, cell))
				}
				if sprite := numerals[rune('0'+s.Moves>>bit&1)].sprite; sprite != nil {
					items = append(items, scene.Still(sprite, cell.Add(image.Pt(stage.Round(pad*size), 0))))
				}
			}
			return items
		}
	}
	width := float64(count) * pitch
	return field{name: "Binary", width: width, ink: scene.Box{Min: tile.Min, Max: scene.Pt(width, tile.Max.Y)}, set: set}
}
