package export

import "hanoi-render/internal/media"

// A Rate is a number of Frames in a number of Seconds, such as Rate{Frames: 60}
// or Rate{Frames: 30000, Seconds: 1001}. It lies between 0.01 and 1000 frames a
// second. The zero Rate stands for a format's default.
type Rate struct {
	Frames  int32
	Seconds int32 // 0 stands for 1
}

// MarshalText writes a number or a fraction, and nothing for the zero Rate.
func (r Rate) MarshalText() ([]byte, error) {
	if r == (Rate{}) {
		return nil, nil
	}
	return []byte(media.Rate(r).String()), media.Rate(r).Check()
}

// UnmarshalText reads what [Rate.MarshalText] writes. The usual roundings of
// television rates stand for the exact ones: 29.97 is 30000/1001.
func (r *Rate) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*r = Rate{}
		return nil
	}
	rate, err := media.ParseRate(string(text))
	if err == nil {
		*r = Rate(rate)
	}
	return err
}
