package movetext

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// A table rewrites the rows under a header as sentences. The zero table has no header.
type table struct {
	separator rune
	columns
	lastStep int // of the row before
	rises    int // how many rows from the top had a greater step than the one before, counting the first
}

// read returns line as a row, if it is part of a table. Any other line ends the table, unless it is blank or a comment.
func (t *table) read(line string, mayBeHeader bool) (r row, isPart bool) {
	if t.all != nil {
		if isComment(line) {
			return row{}, false
		}
		if cells := cellsOf(line, t.separator); t.holds(cells) {
			return row{block: inTable, text: t.sentence(cells), stepsBack: t.stepsBack(cells)}, true
		}
	} else if !mayBeHeader {
		return row{}, false
	}
	if strings.TrimSpace(line) == "" {
		return row{}, false
	}
	*t = tableUnder(line[:min(len(line), lookAhead)])
	return row{text: "header"}, t.all != nil && !t.couldBeMove(line) // any word is prose
}

// tableUnder returns the table that line is the header of, if any.
func tableUnder(line string) table {
	t := table{separator: ' ', lastStep: -1}
	if at := strings.IndexAny(line, "|\t;,"); at >= 0 {
		t.separator = rune(line[at])
	}
	t.columns = columnsOf(cellsOf(line, t.separator))
	showsPositions := slices.Contains(t.all, middleColumn) // "Source, Auxiliary, Target"
	if !t.hasRoute() || showsPositions || t.separator == ' ' && t.isSentence(line) {
		return table{}
	}
	return t
}

// couldBeMove is true of "Source,Target", which is then read as a header and as a line of text.
func (t *table) couldBeMove(header string) bool {
	return t.disk == noColumn && !strings.Contains(strings.ToLower(header), "from")
}

// isSentence tells "from A to C", "from source to target" and "source target" from a header such as "Step From To".
func (t *table) isSentence(line string) bool {
	areApart := max(t.from, t.to)-min(t.from, t.to) > 1
	saysToTwice := slices.Contains(t.all[t.to+1:], toColumn)
	return areApart || saysToTwice || t.couldBeMove(line)
}

// holds reports whether cells are a row of the table: not too few, not shifted, and not another header.
func (t *table) holds(cells []string) bool {
	last := max(t.disk, t.from, t.to)
	isShifted := len(cells) > len(t.all) && last == len(t.all)-1 // after a note, more cells do no harm
	return last < len(cells) && !isShifted && !isPegHeading(cells[t.from]) && !isPegHeading(cells[t.to])
}

func isPegHeading(cell string) bool {
	isLetter := len(cell) == 1 // as most cells are, and this test is quicker
	return !isLetter && slices.Contains([]column{fromColumn, toColumn}, columnOf(cell))
}

// stepsBack reports whether a row's step is no greater than the one before, as when its writer takes moves back.
func (t *table) stepsBack(cells []string) bool {
	step, isNumber := numberIn(cells, t.step)
	switch {
	case !isNumber:
		return false
	case step > t.lastStep:
		t.lastStep = step
		t.rises++
		return false
	case t.rises < t.risesOfStep:
		t.step = noColumn // the column holds something else
		return false
	}
	return true
}

// sentence writes a row as a move, whatever its notes say. A row of totals, or with no pegs, is empty.
func (c *columns) sentence(cells []string) string {
	from, to := cells[c.from], cells[c.to]
	switch {
	case strings.TrimFunc(from+to, isBlankInCell) == "", strings.EqualFold(cells[0], "total"):
		return ""
	case c.disk != noColumn:
		return "disk " + cells[c.disk] + " from " + from + " to " + withoutComment(to)
	}
	numbers := "" // any could name the disk; the shape finds out which of them count the rows
	for _, at := range c.others {
		if n, isNumber := numberIn(cells, at); isNumber {
			numbers += strconv.Itoa(n) + " "
		}
	}
	return numbers + "from " + from + " to " + withoutComment(to)
}

func isBlankInCell(r rune) bool { return strings.ContainsRune("-–—: ", r) }

func numberIn(cells []string, at int) (n int, isNumber bool) {
	if at == noColumn || at >= len(cells) {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.TrimFunc(cells[at], isIndenting), 64) // a spreadsheet may write 1.00E+00
	return int(number), err == nil && number == float64(int32(number))
}

func cellsOf(line string, separator rune) []string {
	if separator != ' ' && !strings.Contains(line, `"`) { // ten times as fast
		return strings.Split(line, string(separator))
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := r.Read() // lazy quotes leave no error but an empty line
	return cells
}

// objectAsSentence rewrites a JSON object that has a move's keys, as a table of one row. It returns any other text as it is.
func objectAsSentence(text string) string {
	if !strings.HasPrefix(text, "{") || hasPlainKeys(text) {
		return text
	}
	var object map[string]any
	_ = json.Unmarshal([]byte(text), &object) // what is not JSON has no keys
	keys := slices.Sorted(maps.Keys(object))
	var cells []string
	for _, key := range keys {
		cells = append(cells, fmt.Sprint(object[key]))
	}
	if c := columnsOf(keys); c.hasRoute() {
		return c.sentence(cells)
	}
	return text
}

// hasPlainKeys is true of an object that reads as a sentence already, which is several times as fast.
func hasPlainKeys(object string) bool {
	plain := 0
	for _, key := range []string{`"step":`, `"disk":`, `"from":`, `"to":`} {
		plain += strings.Count(object, key)
	}
	return plain == strings.Count(object, ":") && !strings.Contains(object, `\`)
}
