package typeset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
)

// rankedFonts lists the installed fonts for each region, best first.
var rankedFonts = func() (lists [regionCount]func() []*installedFont) {
	for r := range regionCount {
		lists[r] = sync.OnceValue(func() []*installedFont { return rank(installedFonts(), r) })
	}
	return lists
}()

// Families are named in lower case, with no spaces.
var (
	// lastResorts draw every character, as a box or in coarse pixels.
	lastResorts = []string{"lastresort", "unifont", "notdef", "adobeblank"}

	// plainFamilies are the sans-serifs of Windows and macOS whose names do not say so.
	plainFamilies = []string{
		"segoeui", "nirmalaui", "leelawadeeui", "ebrima", "arial", "tahoma",
		"geezapro", "kohinoor", "sangam", "thonburi", "applesymbols",
	}

	// specialFamilies are not made for running text.
	specialFamilies = []string{"mono", "math", "display", "condensed"}
)

// A font's penalties add up, and the lowest sum wins. One point is as bad as a
// weight that is 100 away from regular.
const (
	regionalPenalty   = -10 // the right letter shapes matter more than the weight
	notoSansPenalty   = 0   // Noto's fonts are made script by script, to match each other
	otherSansPenalty  = 1
	otherKindPenalty  = 2
	specialUsePenalty = 2
	largeFilePenalty  = 0.5 // a CJK font is a slow way to get a tick or a star
	slantPenalty      = 4
	weightPenalty     = 0.01 // for each unit away from 400
	stretchPenalty    = 8    // for twice the normal width

	largeFile = 3 << 20 // bytes
)

// rank returns the usable fonts: first the families of r, and then the plainest.
func rank(fonts []*installedFont, r region) []*installedFont {
	penalties := map[*installedFont]float64{}
	var usable []*installedFont
	for _, f := range fonts {
		if !containsAny(f.family, lastResorts) {
			usable = append(usable, f)
			penalties[f] = familyPenalty(f, r) + stylePenalty(f.aspect)
		}
	}
	slices.SortStableFunc(usable, func(a, b *installedFont) int {
		return cmp.Or(cmp.Compare(penalties[a], penalties[b]), cmp.Compare(a.family, b.family))
	})
	return usable
}

func familyPenalty(f *installedFont, r region) float64 {
	regional := regionFamilies[r]
	place := slices.Index(regional, f.family)
	if place >= 0 {
		return regionalPenalty + float64(place)/float64(len(regional))
	}
	var penalty float64
	switch {
	case strings.HasPrefix(f.family, "notosans"):
		penalty = notoSansPenalty
	case strings.Contains(f.family, "sans") || containsAny(f.family, plainFamilies):
		penalty = otherSansPenalty
	default:
		penalty = otherKindPenalty
	}
	if containsAny(f.family, specialFamilies) {
		penalty += specialUsePenalty
	}
	if f.fileSize > largeFile {
		penalty += largeFilePenalty
	}
	return penalty
}

// stylePenalty is 0 for a regular face, and 3 for a bold face.
func stylePenalty(aspect font.Aspect) float64 {
	penalty := weightPenalty * math.Abs(float64(aspect.Weight-font.WeightNormal))
	penalty += stretchPenalty * math.Abs(float64(aspect.Stretch-font.StretchNormal))
	if aspect.Style != font.StyleNormal {
		penalty += slantPenalty
	}
	return penalty
}

func containsAny(family string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(family, name) })
}
