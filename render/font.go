package render

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
)

// ErrFont is wrapped by errors about a font that cannot be used.
var ErrFont = errors.New("not a usable TrueType or OpenType font")

// A Font is a typeface. It is safe for concurrent use.
type Font struct{ font *font.Font }

// ParseFont reads a .ttf or .otf file, or the first font of a .ttc file.
func ParseFont(data []byte) (_ *Font, err error) {
	defer catchFontPanic(&err)
	faces, err := font.ParseTTC(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrFont, err)
	}
	return &Font{faces[0].Font}, nil
}

// catchFontPanic guards calls into the font library, which trusts its tables.
func catchFontPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("%w: it is damaged (%v)", ErrFont, cause)
	}
}

var embeddedFont = sync.OnceValues(func() (*Font, error) { return ParseFont(liberationsansregular.TTF) })

// A fontChain finds a face for each character. It scans the system's fonts,
// which is slow, only when its own lack one.
type fontChain struct {
	faces   []*font.Face
	script  language.Script
	system  *fontscan.FontMap
	scanErr error
}

func newFontChain(preferred *Font) (*fontChain, error) {
	embedded, err := embeddedFont()
	if err != nil {
		return nil, err
	}
	chain := new(fontChain)
	for _, f := range []*Font{preferred, embedded} {
		if f != nil && f.font != nil {
			chain.faces = append(chain.faces, font.NewFace(f.font))
		}
	}
	return chain, nil
}

func (c *fontChain) SetScript(script language.Script) { c.script = script }

func (c *fontChain) ResolveFace(r rune) *font.Face {
	for _, face := range c.faces {
		if _, ok := face.NominalGlyph(r); ok {
			return face
		}
	}
	if c.system == nil {
		c.system = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		c.scanErr = c.system.UseSystemFonts(fontIndexFolder())
		c.system.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	c.system.SetScript(c.script)
	if face := c.system.ResolveFace(r); face != nil {
		return face
	}
	return c.faces[0]
}

// fontIndexFolder is where the scanner keeps its index. It fails without one,
// and containers often have no home folder.
func fontIndexFolder() string {
	cache, err := os.UserCacheDir()
	folder := filepath.Join(cache, "hanoi-render")
	if err != nil || os.MkdirAll(folder, 0o777) != nil {
		return os.TempDir()
	}
	return folder
}
