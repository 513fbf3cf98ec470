package main

import (
	"fmt"
	"strings"
	"time"

	"hanoi-render/cmd/hanoi-render/internal/flags"
	"hanoi-render/export"
	"hanoi-render/internal/english"
)

// summary says what was written to a path.
func summary(path string, r export.Report) string {
	var facts []string
	switch {
	case r.Cues > 0:
		facts = append(facts, english.Count(uint64(r.Cues), "cue"))
	case r.Length > 0:
		facts = append(facts, english.Count(uint64(r.Frames), "frame"))
	case r.Frames > 0:
		facts = append(facts, english.Count(uint64(r.Frames), "picture"))
	}
	if r.Length > 0 {
		facts = append(facts, r.Length.Round(10*time.Millisecond).String())
	}
	line := path + ": " + strings.Join(append(facts, byteCount(r.Bytes)), ", ")
	if r.Removed > 0 {
		line += "; removed " + english.Count(uint64(r.Removed), "stale file")
	}
	if r.Kept > 0 {
		line += "; kept " + english.Count(uint64(r.Kept), "other file") + " matching the pattern"
	}
	if r.FFmpeg != nil {
		line += "\n  to make a video with these colours:"
		for _, word := range r.FFmpeg {
			line += " " + flags.Quoted(word)
		}
	}
	return line
}

func byteCount(n int64) string {
	if n < 1e6 {
		return fmt.Sprintf("%.1f kB", float64(n)/1e3)
	}
	return fmt.Sprintf("%.1f MB", float64(n)/1e6)
}
