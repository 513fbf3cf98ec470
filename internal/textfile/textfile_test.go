package textfile

import (
	"errors"
	"strings"
	"testing"
)

func TestUnicodeIsRead(t *testing.T) {
	for name, data := range map[string]string{
		"UTF-8":           "é\n1\n",
		"with a mark":     "\xef\xbb\xbfé\r\n1\r\n",
		"old Mac":         "é\r1\r",
		"UTF-16, Windows": "\xff\xfe\xe9\x00\r\x00\n\x001\x00\r\x00\n\x00",
		"UTF-16, Java":    "\xfe\xff\x00\xe9\x00\n\x001\x00\n",
	} {
		if got, err := Read(strings.NewReader(data), 1<<20); got != "é\n1\n" || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestOtherEncodingsAreRefusedWithTheirLine(t *testing.T) {
	for name, c := range map[string]struct{ data, line string }{
		"Latin-1":              {"a\r\nD\xe9placer\n", "line 2:"},
		"Latin-1 after a mark": {"\xef\xbb\xbfa\nb\nD\xe9placer\n", "line 3:"},
		"Windows-1251":         {"\xe4\xe8\xf1\xea\n", "line 1:"},
		"GBK, far down":        {strings.Repeat("a\n", 9999) + "\xba\xba\xc5\xb5\xcb\xfe", "line 10000:"},
		"cut short":            {"a\n\xc3", "line 2:"},
		"UTF-16 with no mark":  {"a\x00\n\x00", "line 1:"},
	} {
		_, err := Read(strings.NewReader(c.data), 1<<20)
		if err == nil || !strings.HasPrefix(err.Error(), c.line) || !strings.Contains(err.Error(), "save the file as UTF-8") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheLimitIsExact(t *testing.T) {
	const limit = 2 << 20
	if text, err := Read(strings.NewReader(strings.Repeat("a", limit)), limit); len(text) != limit || err != nil {
		t.Errorf("at the limit: %d bytes, %v", len(text), err)
	}
	if _, err := Read(strings.NewReader(strings.Repeat("é", limit)), limit); !errors.Is(err, ErrTooLarge) {
		t.Errorf("beyond it: %v", err)
	}
}
