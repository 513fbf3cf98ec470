package pptx

import (
	"cmp"

	"hanoi-render/render/scene"
)

// A font names the typefaces of a run of text. None is embedded.
type font struct {
	scene.Face
	EastAsian string // the family for Chinese, Japanese and Korean; empty leaves the choice to the theme
}

// standIns have the widths of the built-in fonts, and come with Windows and
// macOS. LibreOffice makes the opposite replacement.
var standIns = map[string]string{"Liberation Sans": "Arial", "Liberation Mono": "Courier New"}

func fontOf(face scene.Face) font {
	if standIn, isBuiltIn := standIns[cmp.Or(face.Family, "Liberation Sans")]; isBuiltIn {
		face.Family = standIn
		return font{Face: face}
	}
	return font{Face: face, EastAsian: face.Family}
}
