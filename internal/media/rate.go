package media

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"regexp"
)

// A Rate is a number of Frames in a number of Seconds, where 0 seconds stand for 1.
// As text it is a number or a fraction, such as "30" or "30000/1001".
type Rate struct{ Frames, Seconds int32 }

// The limits of a rate, in frames a second.
const (
	slowest = 0.01
	fastest = 1000
)

var errRate = fmt.Errorf("a frame rate lies between %v and %v, such as 30, 29.97 or 30000/1001", slowest, fastest)

// Fraction returns the frames and the seconds, which are never 0.
func (r Rate) Fraction() (frames, seconds int64) { return int64(r.Frames), int64(cmp.Or(r.Seconds, 1)) }

// PerSecond returns the rate as one number.
func (r Rate) PerSecond() float64 {
	frames, seconds := r.Fraction()
	return float64(frames) / float64(seconds)
}

// Check returns an error unless the rate lies between 0.01 and 1000 frames a second.
func (r Rate) Check() error {
	if r.Seconds < 0 || r.PerSecond() < slowest || r.PerSecond() > fastest {
		return errRate
	}
	return nil
}

func (r Rate) String() string {
	frames, seconds := r.Fraction()
	if seconds == 1 {
		return fmt.Sprint(frames)
	}
	return fmt.Sprintf("%d/%d", frames, seconds)
}

// ParseRate reads frames a second, as a number or a fraction. The usual
// roundings of television rates stand for the exact ones: 29.97 is 30000/1001.
func ParseRate(text string) (Rate, error) {
	match := regexp.MustCompile(`^0*([1-9]\d{0,8}/[1-9]\d{0,8}|\d{0,4}\.?\d{1,5})$`).FindStringSubmatch(text)
	if match == nil {
		return Rate{}, errRate
	}
	exact, _ := new(big.Rat).SetString(match[1])
	rate := Rate{Frames: int32(exact.Num().Int64()), Seconds: int32(exact.Denom().Int64())}
	for _, nominal := range []int32{24, 30, 48, 60, 120} {
		television := Rate{Frames: 1000 * nominal, Seconds: 1001}
		if math.Abs(television.PerSecond()-rate.PerSecond()) < 0.005 {
			return television, nil
		}
	}
	return rate, rate.Check()
}
