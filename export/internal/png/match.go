package png

import "hanoi-render/export/internal/png/deflate"

// A run is a stretch of one colour in a row. A run of no length ends the row.
type run struct {
	pixel  pixel
	length int32 // in bytes
	end    int32 // the place after its last byte, among the bytes of the band
	older  int32 // the latest earlier run with the same pairHash
}

const (
	hashBits = 12

	// searchDepth is how many earlier runs are tried for each match.
	searchDepth = 8
)

// A matcher compresses rows of runs. It is LZ77 with a run, not a byte, as its
// step, so a wide stretch of colour costs no more than one pixel.
type matcher struct {
	runs []run // the first is a row's end, so that index 0 stands for none

	// The latest run for each hash of two neighbouring colours, and of a single colour.
	byPair, byColour [1 << hashBits]int32
}

func (m *matcher) reset() {
	m.runs = append(m.runs[:0], run{})
	clear(m.byPair[:])
	clear(m.byColour[:])
}

func hash(p pixel) uint32 { return uint32(p) * 0x9e3779b1 >> (32 - hashBits) }

func (m *matcher) pairHash(i int) uint32 { return hash(m.runs[i].pixel*31 + m.runs[i+1].pixel) }

// remember lets later matches start in run i.
func (m *matcher) remember(i int) {
	pair := &m.byPair[m.pairHash(i)]
	m.runs[i].older = *pair
	*pair = int32(i)
	m.byColour[hash(m.runs[i].pixel)] = int32(i)
}

// compress writes the runs from first up to last, which lie in one row.
func (m *matcher) compress(w *deflate.Writer, first, last int, channels int32) {
	longest := deflate.MaxLength / channels * channels
	at, stop := m.runs[first].end-m.runs[first].length, m.runs[last-1].end
	for i := first; i < last; {
		r := &m.runs[i]
		rest := r.end - at
		begun := rest < r.length

		var length, distance int32
		if rest < longest {
			length, distance = m.search(i, rest, min(stop-at, longest))
		}
		switch {
		case length > 0:
		case begun && rest > longest: // what is left over may begin a match
			length, distance = (rest-1)/longest*longest, channels
		case begun:
			length, distance = rest, channels
		default:
			length, distance = m.searchColour(i, longest)
		}
		if length > 0 {
			w.Match(int(length), int(distance))
			at += length
		} else {
			w.Literals(uint32(r.pixel), int(channels))
			at += channels
		}
		for ; i < last && m.runs[i].end <= at; i++ {
			m.remember(i)
		}
	}
}

// search returns the longest match that covers the rest of run i and goes on
// into the next. Its length is 0 if there is none.
func (m *matcher) search(i int, rest, limit int32) (length, distance int32) {
	runs := m.runs
	r := runs[i]
	candidate := int(m.byPair[m.pairHash(i)])
	for tries := searchDepth; tries > 0 && candidate > 0; tries-- {
		source := runs[candidate]
		if r.end-source.end > deflate.MaxDistance {
			break
		}
		if source.pixel == r.pixel && source.length >= rest {
			matched := rest
			for k := 1; matched < limit && runs[candidate+k].pixel == runs[i+k].pixel; k++ {
				from, to := runs[candidate+k].length, runs[i+k].length
				matched += min(from, to)
				if from != to {
					break
				}
			}
			matched = min(matched, limit)
			if matched > max(length, rest) {
				length, distance = matched, r.end-source.end
			}
		}
		candidate = int(source.older)
	}
	return length, distance
}

// searchColour returns a match for the start of run i, from the last run of its
// colour. Its length is 0 if there is none.
func (m *matcher) searchColour(i int, limit int32) (length, distance int32) {
	r := m.runs[i]
	source := m.runs[m.byColour[hash(r.pixel)]]
	length = min(r.length, source.length, limit)
	distance = r.end - r.length - (source.end - length)
	if source.pixel != r.pixel || distance > deflate.MaxDistance {
		return 0, 0
	}
	return length, distance
}
