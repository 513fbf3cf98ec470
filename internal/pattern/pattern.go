// Package pattern names the files of a sequence, such as frames/%04d.png. It never looks at a disk.
package pattern

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Pattern names the files of a sequence.
type Pattern struct {
	Folder string // empty, or with its slash

	prefix, suffix string
	digits         int // to pad with zeros
}

// folderDigits numbers as many frames as the default limit allows, so that the
// names in a folder sort.
const folderDigits = 5

// A letter after the d, as in "50%done.png", makes it an ordinary word.
var placeholder = regexp.MustCompile(`%%|%(\d{0,2})d(?:$|[^\pL])`)

// IsFolder reports whether a path ends in a slash.
func IsFolder(path string) bool { return path != "" && os.IsPathSeparator(path[len(path)-1]) }

// IsSequence reports whether a path has a number pattern, or ends in a slash.
func IsSequence(path string) bool {
	files, err := Parse(path, "")
	return files != nil || err != nil
}

// Parse returns nil for a path that names a single file. The files of a folder get extension.
func Parse(path string, extension string) (*Pattern, error) {
	if IsFolder(path) {
		return &Pattern{Folder: path, suffix: "." + extension, digits: folderDigits}, nil
	}
	unescape := strings.NewReplacer("%%", "%").Replace
	folder, name := filepath.Split(path)
	var p *Pattern
	for _, match := range placeholder.FindAllStringSubmatchIndex(name, -1) {
		percent, width, letter := match[0], match[2], match[3]
		if width < 0 { // it is %%
			continue
		}
		if p != nil {
			return nil, fmt.Errorf("%q has two places for the number; write a plain %% as %%%%", name)
		}
		digits, _ := strconv.Atoi(name[width:letter])
		p = &Pattern{Folder: folder, prefix: unescape(name[:percent]), suffix: unescape(name[letter+1:]), digits: digits}
	}
	return p, nil
}

// Name returns the name of a file, without its folder.
func (p *Pattern) Name(number uint64) string {
	return fmt.Sprintf("%s%0*d%s", p.prefix, p.digits, number, p.suffix)
}

// Path returns the folder and the name of a file.
func (p *Pattern) Path(number uint64) string { return p.Folder + p.Name(number) }

// Folded is the same for names that macOS or Windows takes for the same file.
func Folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// Identity is the same for every spelling of a pattern, and in every folder.
// Marks store its checksum, so it must not change.
func (p *Pattern) Identity() string {
	return Folded(p.prefix + "/" + strconv.Itoa(max(p.digits, 1)) + "/" + p.suffix)
}

// Number returns the number for which the pattern gives a name, if it does so
// on any kind of disk.
func (p *Pattern) Number(name string) (uint64, bool) {
	name = Folded(name)
	digits := strings.TrimSuffix(strings.TrimPrefix(name, Folded(p.prefix)), Folded(p.suffix))
	number, err := strconv.ParseUint(digits, 10, 64)
	return number, err == nil && Folded(p.Name(number)) == name
}

// ForFFmpeg writes the pattern as ffmpeg reads it.
func (p *Pattern) ForFFmpeg() string {
	number := "%d"
	if p.digits > 0 {
		number = fmt.Sprintf("%%0%dd", p.digits)
	}
	escape := strings.NewReplacer("%", "%%").Replace
	path := escape(p.Folder+p.prefix) + number + escape(p.suffix)
	if strings.Contains(path, ":") || strings.HasPrefix(path, "-") {
		return "file:" + path // or it would be read as a protocol, or an option
	}
	return path
}
