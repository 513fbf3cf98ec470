package pptx

import "golang.org/x/text/language"

// withRegion turns "zh" into "zh-CN", the form by which Office picks a spelling
// checker and a font.
func withRegion(code string) string {
	tag := language.Make(code)
	base, _ := tag.Base()
	region, _ := tag.Region()
	return base.String() + "-" + region.String()
}
