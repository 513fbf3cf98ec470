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

// templates are named for their files. Those are indented for people. A line
// break after a tag or an action goes, and one after an attribute stays.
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

func escape(s string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(s)) // a builder does not fail
	return escaped.String()
}

// characterCode is how Office writes a character that XML cannot hold.
var characterCode = regexp.MustCompile(`_x[[:xdigit:]]{4}`)

// pieces cuts a text into runs, so that none holds what looks like a character's
// code. Office has an escape for that, but Impress would show it.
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
