// Package decimal writes numbers in few characters.
package decimal

import (
	"math"
	"strconv"
)

// Append writes x rounded to a number of places, with no leading or trailing zeros.
func Append(data []byte, x float64, places int) []byte {
	n := int64(math.Round(x * math.Pow10(places)))
	if n < 0 {
		data, n = append(data, '-'), -n
	}
	for places > 0 && n%10 == 0 {
		n, places = n/10, places-1
	}
	digits := strconv.AppendInt(make([]byte, 0, 20), n, 10)
	if places == 0 {
		return append(data, digits...)
	}
	whole := max(0, len(digits)-places)
	data = append(append(data, digits[:whole]...), '.')
	for range places - len(digits) {
		data = append(data, '0')
	}
	return append(data, digits[whole:]...)
}
