package export

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"hanoi-render/export/internal/safefile"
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

// IsSequence reports whether a path has a number pattern, or ends in a slash.
func IsSequence(path string) bool {
	files, err := parsePattern(path, PNG)
	return files != nil || err != nil
}

// parsePattern returns nil for a path that names a single file.
func parsePattern(path string, format Format) (*pattern, error) {
	if isFolder(path) {
		return &pattern{folder: path, suffix: "." + string(format), digits: folderDigits}, nil
	}
	unescape := strings.NewReplacer("%%", "%").Replace
	folder, name := filepath.Split(path)
	var p *pattern
	for _, match := range placeholder.FindAllStringSubmatchIndex(name, -1) {
		percent, width, letter := match[0], match[2], match[3]
		if width < 0 { // it is %%
			continue
		}
		if p != nil {
			return nil, fmt.Errorf("%q has two places for the number; write a plain %% as %%%%", name)
		}
		digits, _ := strconv.Atoi(name[width:letter])
		p = &pattern{folder: folder, prefix: unescape(name[:percent]), suffix: unescape(name[letter+1:]), digits: digits}
	}
	return p, nil
}

func (p *pattern) name(number uint64) string {
	return fmt.Sprintf("%s%0*d%s", p.prefix, p.digits, number, p.suffix)
}

func (p *pattern) path(number uint64) string { return p.folder + p.name(number) }

// folded is the same for names that macOS or Windows takes for one.
func folded(name string) string { return strings.ToLower(norm.NFC.String(name)) }

// identity is the same for every spelling of a pattern, and in every folder.
// Marks store its checksum, so it must not change.
func (p *pattern) identity() string {
	return folded(p.prefix + "/" + strconv.Itoa(max(p.digits, 1)) + "/" + p.suffix)
}

// number returns the number for which the pattern gives a name, if there is one
// on any kind of disk.
func (p *pattern) number(name string) (uint64, bool) {
	name = folded(name)
	digits := strings.TrimSuffix(strings.TrimPrefix(name, folded(p.prefix)), folded(p.suffix))
	number, err := strconv.ParseUint(digits, 10, 64)
	return number, err == nil && folded(p.name(number)) == name
}

// numbersInFolder lists, in order, the numbers that have a file.
func (p *pattern) numbersInFolder() ([]uint64, error) {
	entries, err := os.ReadDir(safefile.FolderOf(p.folder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var numbers []uint64
	for _, entry := range entries {
		number, matches := p.number(entry.Name())
		if matches && entry.Name() != p.name(number) { // only the disk knows whether these are one name
			_, err := os.Lstat(p.path(number))
			matches = err == nil
		}
		if matches {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers), nil
}

// forFFmpeg writes the pattern as ffmpeg reads it.
func (p *pattern) forFFmpeg() string {
	number := "%d"
	if p.digits > 0 {
		number = fmt.Sprintf("%%0%dd", p.digits)
	}
	escape := strings.NewReplacer("%", "%%").Replace
	path := escape(p.folder+p.prefix) + number + escape(p.suffix)
	if strings.Contains(path, ":") || strings.HasPrefix(path, "-") {
		return "file:" + path // or it would be read as a protocol, or an option
	}
	return path
}
