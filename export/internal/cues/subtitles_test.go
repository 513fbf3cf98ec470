package cues

import (
	"bytes"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// numbered gives an animation captions that name their steps.
func numbered(anim scene.Animation) scene.Animation {
	anim.Caption = func(first, last uint64) string { return fmt.Sprint(first, " to ", last) }
	return anim
}

var dialects = map[string]clip.Encoder{"a.vtt": WebVTT.Encode, "a.srt": SubRip.Encode}

func TestSubtitles(t *testing.T) {
	anim := numbered(Tower(4, render.Options{}))
	film := Clip(anim, clip.Timing{EndHold: time.Second, MoveTime: 200 * time.Millisecond, Pauses: map[uint64]time.Duration{7: time.Hour / 2}})
	want := "WEBVTT\n\n" +
		"1\n00:00:00.033 --> 00:00:01.233\n1 to 6\n\n" +
		"2\n00:00:01.233 --> 00:30:01.433\n7 to 7\n\n" +
		"3\n00:30:01.433 --> 00:30:02.433\n8 to 12\n\n" +
		"4\n00:30:02.433 --> 00:30:02.833\n13 to 14\n\n" +
		"5\n00:30:02.833 --> 00:30:04.000\n15 to 15\n\n"
	if got := string(Encoded(WebVTT.Encode, film)); got != want || CountSubtitles(film) != 5 {
		t.Errorf("got %d cues:\n%s", CountSubtitles(film), got)
	}
	usual := Clip(anim, clip.Timing{Rate: PerSecond(25), StartHold: time.Second})
	if got := bytes.Count(Encoded(SubRip.Encode, usual), []byte("-->")); got != 16 {
		t.Errorf("at the default pace, 16 steps have %d cues", got)
	}
}

// A readCue is a cue of numbered captions, as it is written.
type readCue struct {
	start, end  float64 // in seconds
	first, last uint64
}

func readCues(file []byte) (cues []readCue) {
	for _, match := range regexp.MustCompile(`00:([\d.]+) --> [0:]*00:([\d.]+)\n(\d+) to (\d+)`).FindAllStringSubmatch(string(file), -1) {
		cues = append(cues, readCue{
			start: Must(strconv.ParseFloat(match[1], 64)), end: Must(strconv.ParseFloat(match[2], 64)),
			first: Must(strconv.ParseUint(match[3], 10, 64)), last: Must(strconv.ParseUint(match[4], 10, 64)),
		})
	}
	return cues
}

// checkTiling holds that each step is in one cue, and that this cue is up in every frame that shows the step.
func checkTiling(t *testing.T, name string, film *clip.Clip, cues []readCue) {
	t.Helper()
	next := film.First
	for _, cue := range cues {
		if cue.first != next || cue.last < cue.first || cue.end <= cue.start {
			t.Errorf("%s: %+v comes where step %d should", name, cue, next)
		}
		next = cue.last + 1
	}
	if next != film.Last+1 {
		t.Errorf("%s: the cues end before step %d", name, next)
	}
	for frame := range film.Frames() {
		now, step := float64(frame)/film.Timeline.Rate.PerSecond()+1e-9, film.Timeline.At(frame).Step
		up := slices.IndexFunc(cues, func(cue readCue) bool { return cue.start <= now && now < cue.end })
		if up < 0 || step < cues[up].first || step > cues[up].last {
			t.Fatalf("%s: frame %d shows step %d, under cue %d of %+v", name, frame, step, up, cues)
		}
	}
}

func TestEachStepIsInTheCueThatIsUpWhileItShows(t *testing.T) {
	calls, many := numbered(Tower(3, render.Options{Calls: true})), numbered(Tower(20, render.Options{}))
	pauses := map[uint64]time.Duration{5: time.Second, 7: time.Second / 10, 1 << 19: time.Second}
	for name, c := range map[string]struct {
		anim   scene.Animation
		timing clip.Timing
	}{
		"quick calls":             {anim: calls, timing: clip.Timing{MoveTime: time.Second / 5}},
		"quick calls, as steps":   {anim: calls, timing: clip.Timing{MoveTime: time.Second / 5, Stepwise: true}},
		"a ramp":                  {anim: many, timing: clip.Timing{Duration: 20 * time.Second, Ramp: true, Pauses: pauses}},
		"a time-lapse":            {anim: many, timing: clip.Timing{Duration: 9 * time.Second, Pauses: pauses}},
		"slow frames, many steps": {anim: many, timing: clip.Timing{Duration: 9 * time.Second, Rate: PerSecond(2)}},
	} {
		c.timing.StartHold, c.timing.EndHold = time.Second, time.Second
		film := Clip(c.anim, c.timing)
		checkTiling(t, name, film, readCues(Encoded(WebVTT.Encode, film)))
	}
}

func TestALoopOfStepsHasNoCueAfterItsEnd(t *testing.T) {
	anim := numbered(Tower(2, render.Options{}))
	anim.Loops = true
	cues := readCues(Encoded(WebVTT.Encode, Clip(anim, clip.Timing{Stepwise: true})))
	if want := (readCue{start: 1, end: 1.5, first: 2, last: 2}); cues[len(cues)-1] != want {
		t.Errorf("got %+v", cues)
	}
}

func TestFFmpegReadsCuesThatThereIsTimeToRead(t *testing.T) {
	timing := clip.Timing{StartHold: time.Second, EndHold: time.Second, Duration: 30 * time.Second, Ramp: true}
	timing.Pauses = map[uint64]time.Duration{1 << 19: time.Second}
	film := Clip(numbered(Tower(20, render.Options{})), timing)
	for name, encode := range dialects {
		read := Output(t, "ffmpeg", "-v", "error", "-i", Saved(t, name, Encoded(encode, film)), "-f", "webvtt", "-")
		cues := readCues(read)
		checkTiling(t, name, film, cues)
		isTooBrief := func(cue readCue) bool { return cue.end-cue.start < 0.399 }
		if slices.ContainsFunc(cues, isTooBrief) || !bytes.Contains(read, []byte("\n524288 to 524288\n")) {
			t.Errorf("%s: got\n%s", name, read)
		}
	}
}

// ffmpeg turns markup into the override codes of ASS, so none must come out.
func TestSubtitlesStayText(t *testing.T) {
	anim := Tower(1, render.Options{})
	anim.Caption = func(uint64, uint64) string { return "<i>A</i> &amp; B\n\n9\n00:00:09,000 --> 00:00:10,000 {\\an8}" }
	for name, encode := range dialects {
		file := Encoded(encode, Clip(anim, clip.Timing{StartHold: time.Second}))
		read := strings.ReplaceAll(string(Output(t, "ffmpeg", "-v", "error", "-i", Saved(t, name, file), "-f", "ass", "-")), "\u2060", "")
		whole := regexp.MustCompile(`,,<i>A</i> &amp; B 9 00:00:09,000 --> 00:00:10,000 (\\\{|｛).*an8`).FindAllString(read, -1)
		if len(whole) != 2 || strings.Count(read, "Dialogue:") != 2 {
			t.Errorf("%s\nwas read as\n%s", file, read)
		}
	}
}

// The first word is wide and the last is narrow, so the ink tells their order in any font.
func TestBurntInSubtitlesRunFromTheRight(t *testing.T) {
	OnlyInCI(t)
	anim := Tower(1, render.Options{})
	anim.RightToLeft = true
	anim.Caption = func(uint64, uint64) string { return "WWWW \u05d5 i" }
	for name, encode := range dialects {
		t.Chdir(filepath.Dir(Saved(t, name, Encoded(encode, Clip(anim, clip.Timing{StartHold: time.Second})))))
		const width = 640
		arguments := fmt.Sprintf("-v error -f lavfi -i color=black:%dx360 -vf subtitles=%s -frames:v 1 -f rawvideo -pix_fmt gray -", width, name)
		var left, right int
		for i, level := range Output(t, "ffmpeg", strings.Fields(arguments)...) {
			if i%width < width/2 {
				left += int(level)
			} else {
				right += int(level)
			}
		}
		if right <= left {
			t.Errorf("%s: the wide word is on the left (%d against %d)", name, left, right)
		}
	}
}
