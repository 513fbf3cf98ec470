package movetext

import "slices"

// numbersIn returns the number in the slot at, for each sample.
func (s *shape) numbersIn(at slot) (numbers []int32) {
	for _, p := range s.samples {
		numbers = append(numbers, p.values[at].number)
	}
	return numbers
}

// isFixed reports whether a slot has the same value on every line.
func (s *shape) isFixed(at slot) bool {
	differs := func(p phrase) bool { return p.values[at] != s.samples[0].values[at] }
	return s.isUsual() && !slices.ContainsFunc(s.samples, differs)
}

// rises reports whether a slot's number is greater on each line than on the one before.
func (s *shape) rises(at slot) bool {
	numbers := s.numbersIn(at)
	for i := 1; i < len(numbers); i++ {
		if numbers[i] <= numbers[i-1] {
			return false
		}
	}
	return s.isUsual()
}

// ties counts the samples in which two slots are equal.
func (s *shape) ties(a, b slot) (count int) {
	for _, p := range s.samples {
		if p.values[a] == p.values[b] {
			count++
		}
	}
	return count
}
