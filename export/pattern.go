package export

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A pattern names the files of a sequence.
type pattern struct {
	folder, prefix, suffix string
	digits                 int // to pad with zeros
}

// folderDigits numbers as many frames as the default limit allows, so that the
// names in a folder sort.
const folderDigits = 5

// A letter after the d, as in "50%done.png", makes it an ordinary word.
var placeholder = regexp.MustCompile(`%%|%(\d{0,2})d(?:$|[^\pL])`)

func isFolder(path string) bool { return path != "" && os.IsPathSeparator(path[len(path)-1]) }

// parsePattern returns nil for a path that names a single file.
func parsePattern(path string, format Format) (*pattern, error) {
	if isFolder(path) {
		return &pattern{folder: path, suffix: "." + string(format), digits: folderDigits}, nil
	}
	var p *pattern
	folder, name := filepath.Split(path)
	for _, match := range placeholder.FindAllStringSubmatchIndex(name, -1) {
		if match[2] < 0 {
			continue
		}
		if p != nil {
			return nil, fmt.Errorf("%q has two places for the number; write a plain %% as %%%%", name)
		}
		digits, _ := strconv.Atoi(name[match[2]:match[3]])
		p = &pattern{folder, strings.ReplaceAll(name[:match[0]], "%%", "%"), strings.ReplaceAll(name[match[3]+1:], "%%", "%"), digits}
	}
	return p, nil
}

func (p *pattern) name(number uint64) string {
	return fmt.Sprintf("%s%0*d%s", p.prefix, p.digits, number, p.suffix)
}

func (p *pattern) path(number uint64) string { return p.folder + p.name(number) }

// number returns the number for which the pattern gives a name, if there is one.
func (p *pattern) number(name string) (uint64, bool) {
	number, err := strconv.ParseUint(strings.TrimSuffix(strings.TrimPrefix(name, p.prefix), p.suffix), 10, 64)
	return number, err == nil && p.name(number) == name
}

// forFFmpeg writes the pattern as ffmpeg reads it.
func (p *pattern) forFFmpeg() string {
	escape, number := strings.NewReplacer("%", "%%").Replace, "%d"
	if p.digits > 0 {
		number = fmt.Sprintf("%%0%dd", p.digits)
	}
	path := escape(p.folder+p.prefix) + number + escape(p.suffix)
	if strings.Contains(path, ":") || strings.HasPrefix(path, "-") {
		return "file:" + path // or it would be read as a protocol, or an option
	}
	return path
}
