package pptx

import (
	"embed"
	"encoding/xml"
	"fmt"
	"image/color"
	"regexp"
	"strings"
	"sync"
	"text/template"
)

//go:embed templates
var templateFiles embed.FS

// templates are named for their files. A line break after a tag or an action is
// dropped, with the indentation that follows. A break after an attribute stays.
var templates = sync.OnceValue(func() *template.Template {
	set := template.New("").Funcs(template.FuncMap{"text": escape, "pieces": pieces, "rgb": rgb, "alpha": alpha})
	indentation := regexp.MustCompile(`(>|}})\r?\n\s*`)
	files, _ := templateFiles.ReadDir("templates")
	for _, file := range files {
		source, _ := templateFiles.ReadFile("templates/" + file.Name())
		template.Must(set.New(file.Name()).Parse(indentation.ReplaceAllString(string(source), "$1")))
	}
	return set
})

// Unicode's isolates, each up to its end or the end of the line, and their control characters.
var (
	leftToRightIsolate = regexp.MustCompile(`\x{2066}[^\x{2069}]*`)
	rightToLeftIsolate = regexp.MustCompile(`\x{2067}[^\x{2069}]*`)
	isolateControl     = regexp.MustCompile(`[\x{2066}-\x{2069}]`)
)

// withoutIsolates replaces the isolates in text, which Office draws as signs. An isolate
// runs against its sentence, so a mark of each direction at both ends gives the same order.
func withoutIsolates(text string) string {
	const leftToRight, rightToLeft = "\u200e", "\u200f"
	if !strings.ContainsAny(text, "\u2066\u2067\u2069") { // as nearly all text, on which the patterns took a tenth of a deck's time
		return text
	}
	text = leftToRightIsolate.ReplaceAllString(text, rightToLeft+leftToRight+"$0"+leftToRight+rightToLeft)
	text = rightToLeftIsolate.ReplaceAllString(text, leftToRight+rightToLeft+"$0"+rightToLeft+leftToRight)
	return isolateControl.ReplaceAllString(text, "")
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(withoutIsolates(text))) // a builder does not fail
	return escaped.String()
}

// characterCode is how Office writes a character that XML cannot hold.
var characterCode = regexp.MustCompile(`_x[[:xdigit:]]{4}`)

// pieces cuts text into runs, so that none holds what looks like a character's
// code. Office has an escape for such text, but Impress would show the escape.
func pieces(text string) (runs []string) {
	for text != "" {
		end := len(text)
		if code := characterCode.FindStringIndex(text); code != nil {
			end = code[0] + len("_")
		}
		runs = append(runs, text[:end])
		text = text[end:]
	}
	return runs
}

func rgb(c color.NRGBA) string { return fmt.Sprintf("%02X%02X%02X", c.R, c.G, c.B) }

// alpha is in thousandths of a percent.
func alpha(c color.NRGBA) int { return int(c.A) * 100_000 / 0xff }
