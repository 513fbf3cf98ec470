package narration

import (
	"strings"
	"testing"
)

func TestShortNamesDifferAndAreFoundInTheLongOnes(t *testing.T) {
	for names, want := range map[string]string{
		"A,B,C":               "A,B,C",
		"left,middle,right":   "l,m,r",
		"Source,Spare,Target": "So,Sp,Ta",
		"Peg 1,Peg 2,Peg 3":   "1,2,3",
		"a,ab,abc":            "a,ab,abc",
		"e\u0301a,ea,Ziel":    "e\u0301,e,Z",
		"the old,the new,the": "the o,the n,the",
		"起点,起始,终点":            "起点,起始,终点",
	} {
		if got := strings.Join(shorten(strings.Split(names, ",")), ","); got != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}
