package clip

import (
	"math"
	"math/big"
	"time"
)

// wholeFrames returns how many frames fit in a time. It forgives a thousandth of
// a frame, so that 0.0333333s is a frame at 30 a second.
func wholeFrames(rate Rate, nanoseconds *big.Int) uint64 { return toFrames(rate, nanoseconds, 1000) }

// framesFor returns the frames for something that takes d and must be seen.
func (timing Timing) framesFor(d time.Duration) uint64 {
	return max(1, wholeFrames(timing.Rate, nanoseconds(d)))
}

// nearestFrames rounds a time to frames.
func nearestFrames(rate Rate, nanoseconds *big.Int) uint64 { return toFrames(rate, nanoseconds, 2) }

// toFrames converts a time, adds 1/parts of a frame, and rounds down. It returns
// math.MaxUint64 for a count that does not fit.
func toFrames(rate Rate, nanoseconds *big.Int, parts int64) uint64 {
	frames, seconds := rate.Fraction()
	period := seconds * int64(time.Second)
	n := new(big.Int).Mul(nanoseconds, big.NewInt(frames))
	n.Add(n, big.NewInt(period/parts))
	n.Div(n, big.NewInt(period))
	if !n.IsUint64() {
		return math.MaxUint64
	}
	return n.Uint64()
}

func nanoseconds(d time.Duration) *big.Int { return big.NewInt(int64(d)) }

func sum(terms ...*big.Int) *big.Int {
	total := new(big.Int)
	for _, term := range terms {
		total.Add(total, term)
	}
	return total
}
