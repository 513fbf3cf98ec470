package pptx

import "cmp"

// A font names the typefaces of some text. None is embedded.
type font struct {
	Family    string
	EastAsian string // for Chinese, Japanese and Korean; empty leaves the choice to the theme
}

// standIns have the widths of the built-in fonts, and come with Windows and
// macOS. LibreOffice makes the opposite replacement.
var standIns = map[string]string{"Liberation Sans": "Arial", "Liberation Mono": "Courier New"}

func fontOf(family string) font {
	if standIn, isBuiltIn := standIns[cmp.Or(family, "Liberation Sans")]; isBuiltIn {
		return font{Family: standIn}
	}
	return font{Family: family, EastAsian: family}
}
