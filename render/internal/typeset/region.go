package typeset

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
)

// A region is a way to draw the characters that Chinese, Japanese and Korean
// share. 直, 骨 and 门 differ from one to the next.
type region int

const (
	noRegion region = iota
	simplifiedChinese
	traditionalChinese
	hongKong
	japanese
	korean
	regionCount
)

// regionFamilies lists each region's sans-serif families, best first.
var regionFamilies = [regionCount][]string{
	simplifiedChinese: {
		"notosanscjksc", "notosanssc", "sourcehansanssc", "sourcehansanscn",
		"pingfangsc", "hiraginosansgb", "heitisc", "microsoftyahei", "wenquanyimicrohei", "wenquanyizenhei",
	},
	traditionalChinese: {
		"notosanscjktc", "notosanstc", "sourcehansanstc", "sourcehansanstw",
		"pingfangtc", "heititc", "microsoftjhenghei",
	},
	hongKong: {
		"notosanscjkhk", "notosanshk", "sourcehansanshc", "sourcehansanshk",
		"pingfanghk", "notosanscjktc", "heititc", "microsoftjhenghei",
	},
	japanese: {
		"notosanscjkjp", "notosansjp", "sourcehansans", "sourcehansansjp",
		"hiraginosans", "yugothic", "meiryo", "ipaexgothic", "ipapgothic",
	},
	korean: {
		"notosanscjkkr", "notosanskr", "sourcehansansk", "sourcehansanskr",
		"applesdgothicneo", "malgungothic", "nanumgothic",
	},
}

// regionOf returns the region of tag if that language is Chinese, Japanese or Korean, and otherwise goes by text.
func regionOf(tag language.Language, text []rune) region {
	switch tag.Primary() {
	case "zh":
		return chineseRegion(tag)
	case "ja":
		return japanese
	case "ko":
		return korean
	}
	uses := func(tables ...*unicode.RangeTable) bool {
		return slices.ContainsFunc(text, func(r rune) bool { return unicode.In(r, tables...) })
	}
	switch {
	case uses(unicode.Hiragana, unicode.Katakana):
		return japanese
	case uses(unicode.Hangul):
		return korean
	case uses(unicode.Han):
		return simplifiedChinese
	}
	return noRegion
}

// chineseRegion reads a tag such as zh-TW or zh-Hans-HK, whose script outweighs its country.
func chineseRegion(tag language.Language) region {
	subtags := strings.Split(string(tag), "-")
	has := func(subtag string) bool { return slices.Contains(subtags, subtag) }
	switch {
	case has("hans"):
		return simplifiedChinese
	case has("hk") || has("mo"):
		return hongKong
	case has("tw") || has("hant"):
		return traditionalChinese
	}
	return simplifiedChinese
}
