package pptx

import (
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/bidi"
)

// withRegion turns "zh" into "zh-CN", the form by which Office picks a spelling
// checker and a font.
func withRegion(code string) string {
	tag := language.Make(code)
	base, _ := tag.Base()
	region, _ := tag.Region()
	return base.String() + "-" + region.String()
}

// startsRightToLeft follows the first letter that has a direction.
func startsRightToLeft(text string) bool {
	for _, r := range text {
		switch properties, _ := bidi.LookupRune(r); properties.Class() {
		case bidi.L:
			return false
		case bidi.R, bidi.AL:
			return true
		}
	}
	return false
}
