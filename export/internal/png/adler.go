package png

const adlerModulus = 65521

// An adler holds the sums behind an Adler-32 checksum, in a form that can be joined.
// The sums of one band do not overflow, so they are reduced once for each band.
type adler struct {
	length   uint64
	plain    uint64 // the sum of the bytes
	weighted uint64 // the sum of each byte times its distance from the end
}

// adlerOfRun sums count copies of p, with 3 or 4 channels to a pixel.
func adlerOfRun(p pixel, count, channels int) adler {
	r, g, b, a := uint64(p&0xff), uint64(p>>8&0xff), uint64(p>>16&0xff), uint64(p>>24)
	plain, weighted := r+g+b, 3*r+2*g+b
	if channels == 4 {
		plain += a
		weighted += plain
	}
	n := uint64(count)
	length := n * uint64(channels)
	return adler{length: length, plain: n * plain, weighted: n*weighted + plain*length*(n-1)/2}
}

// then returns the sum of a's bytes followed by b's.
func (a adler) then(b adler) adler {
	return adler{length: a.length + b.length, plain: a.plain + b.plain, weighted: a.weighted + a.plain*b.length + b.weighted}
}

func (a adler) reduced() adler {
	return adler{length: a.length % adlerModulus, plain: a.plain % adlerModulus, weighted: a.weighted % adlerModulus}
}

func (a adler) checksum() uint32 {
	high := (a.length + a.weighted) % adlerModulus
	low := (1 + a.plain) % adlerModulus
	return uint32(high<<16 | low)
}
