package flags

import (
	"runtime"
	"strings"
)

const plainEverywhere = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+-./:=_"

// Quoted makes text safe to paste into this system's shell.
func Quoted(text string) string {
	if runtime.GOOS == "windows" {
		return quotedForWindows(text)
	}
	return quotedForUnix(text)
}

func quotedForUnix(text string) string {
	if text != "" && strings.Trim(text, plainEverywhere+",@") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// quotedForWindows suits both cmd.exe, which passes single quotes on, and
// PowerShell, where a bare comma makes a list. No quoting of $ suits both.
func quotedForWindows(text string) string {
	if text != "" && strings.Trim(text, plainEverywhere+`\`) == "" {
		return text
	}
	// A backslash before a quote escapes the quote, unless the backslash is doubled.
	pieces := strings.Split(text, `"`)
	for i, piece := range pieces {
		pieces[i] += piece[len(strings.TrimRight(piece, `\`)):]
	}
	return `"` + strings.Join(pieces, `\"`) + `"`
}
