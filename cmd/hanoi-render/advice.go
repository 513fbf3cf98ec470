package main

import (
	"errors"
	"fmt"

	"hanoi-render/internal/fault"
)

// withAdvice adds the way out of a fault to its message.
func withAdvice(err error) string {
	if cause, ok := errors.AsType[*fault.Fault](err); ok && cause.Advice != "" {
		return err.Error() + "; " + cause.Advice
	}
	return err.Error()
}

// withYears adds the legend's arithmetic to a refusal of very many moves.
func withYears(err error, moves uint64) error {
	const secondsPerYear = 365.25 * 24 * 60 * 60
	years := float64(moves) / secondsPerYear
	isAboutLength := errors.Is(err, fault.TooManyFrames) || errors.Is(err, fault.TooManyMoves)
	if years < 2 || !isAboutLength {
		return err
	}
	unit := ""
	for _, larger := range []string{" thousand", " million", " billion"} {
		if years >= 2000 {
			years /= 1000
			unit = larger
		}
	}
	return fmt.Errorf("%w (at one a second, the moves take %.0f%s years)", err, years, unit)
}
