package export

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

func cueSheet(anim scene.Animation, opts Options) [][]string {
	opts.Format = CSV
	return Must(csv.NewReader(bytes.NewReader(encoded(anim, opts))).ReadAll())
}

// numbered gives an animation captions that name their steps.
func numbered(anim scene.Animation) scene.Animation {
	anim.Caption = func(first, last uint64) string { return fmt.Sprint(first, " to ", last) }
	return anim
}

// The sheet must say what a decoder sees: the picture changes from each start to
// its landing, and then not until the next start.
func TestCueSheetMatchesDecodedFrames(t *testing.T) {
	pauses := map[uint64]time.Duration{2: 300 * time.Millisecond, 40: 200 * time.Millisecond}
	for _, c := range []struct {
		disks int
		opts  Options
	}{
		{disks: 2, opts: Options{MoveTime: time.Second, Hold: NoHold}},
		{disks: 2, opts: Options{Motion: Step}},
		{disks: 7, opts: Options{Duration: 4 * time.Second, Ramp: true, Hold: time.Second / 5, Pauses: pauses}},
	} {
		anim := Tower(c.disks, render.Options{Show: render.Counter})
		c.opts.Format, c.opts.Rate = GIF, Rate{Frames: 25, Seconds: 1}
		var frames [][]byte
		playGIF(t, encoded(anim, c.opts), func(canvas *image.RGBA, from, to int) {
			frames = append(frames, slices.Repeat([][]byte{slices.Clone(canvas.Pix)}, (to-from)/4)...)
		})
		changes := func(frame int) bool { return frame == 0 || !bytes.Equal(frames[frame], frames[frame-1]) }

		rows := cueSheet(anim, c.opts)
		if got := strings.Join(rows[0], ","); got != "step,start_frame,land_frame,land_seconds,caption" {
			t.Errorf("the header is %s", got)
		}
		next := len(frames)
		for _, row := range slices.Backward(rows[1:]) {
			step, start, land := Must(strconv.ParseUint(row[0], 10, 64)), Must(strconv.Atoi(row[1])), Must(strconv.Atoi(row[2]))
			seconds := fmt.Sprintf("%.3f", float64(land)/25)
			if !changes(start) || !changes(land) || row[3] != seconds || row[4] != anim.Caption(step, step) {
				t.Errorf("%d disks: nothing like %q happens", c.disks, row)
			}
			for frame := land + 1; frame < next; frame++ {
				if changes(frame) {
					t.Errorf("%d disks: frame %d moves, after %q", c.disks, frame, row)
				}
			}
			next = start
		}
		if last := rows[len(rows)-1][0]; next != 0 || last != fmt.Sprint(anim.Last) {
			t.Errorf("%d disks: the rows run from frame %d to step %s", c.disks, next, last)
		}
	}
}

func TestSubtitles(t *testing.T) {
	anim := numbered(Tower(4, render.Options{}))
	opts := Options{Format: VTT, Hold: NoHold, EndHold: time.Second, MoveTime: 200 * time.Millisecond}
	opts.Pauses = map[uint64]time.Duration{7: time.Hour / 2}
	want := "WEBVTT\n\n" +
		"1\n00:00:00.033 --> 00:00:01.233\n1 to 6\n\n" +
		"2\n00:00:01.233 --> 00:30:01.433\n7 to 7\n\n" +
		"3\n00:30:01.433 --> 00:30:02.433\n8 to 12\n\n" +
		"4\n00:30:02.433 --> 00:30:02.833\n13 to 14\n\n" +
		"5\n00:30:02.833 --> 00:30:04.000\n15 to 15\n\n"
	if got := string(encoded(anim, opts)); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := bytes.Count(encoded(anim, Options{Format: SRT, Rate: Rate{Frames: 25, Seconds: 1}}), []byte("-->")); got != 16 {
		t.Errorf("at the default pace, 16 steps have %d cues", got)
	}
}

func TestFFmpegReadsSubtitlesThatCoverEveryStep(t *testing.T) {
	anim := numbered(Tower(20, render.Options{}))
	opts := Options{Duration: 30 * time.Second, Ramp: true, Pauses: map[uint64]time.Duration{1 << 19: time.Second}}
	for _, format := range []Format{VTT, SRT} {
		path := t.TempDir() + "/a." + string(format)
		Must(Save(t.Context(), path, anim, opts))
		read := Output(t, "ffmpeg", "-v", "error", "-i", path, "-f", "webvtt", "-")
		cues := regexp.MustCompile(`00:([\d.]+) --> 00:([\d.]+)\n(\d+) to (\d+)`).FindAllStringSubmatch(string(read), -1)
		nextStep, nextTime := 0, 0.0
		for _, cue := range cues {
			start, end := Must(strconv.ParseFloat(cue[1], 64)), Must(strconv.ParseFloat(cue[2], 64))
			if start != nextTime || end-start < 0.399 || Must(strconv.Atoi(cue[3])) != nextStep {
				t.Errorf("%s: %q follows step %d at %v s", format, cue[0], nextStep-1, nextTime)
			}
			nextStep, nextTime = Must(strconv.Atoi(cue[4]))+1, end
		}
		if nextStep != 1<<20 || nextTime != 30 || !bytes.Contains(read, []byte("\n524288 to 524288\n")) {
			t.Errorf("%s: got\n%s", format, read)
		}
	}
}

func TestCaptionsStayText(t *testing.T) {
	anim := Tower(1, render.Options{})
	for caption, want := range map[string]string{
		`=HYPERLINK("a","b")`: `'=HYPERLINK("a","b")`, "\t+1": "'+1", "-1": "'-1", "@A": "'@A", "a;=1,\r\nb": "a;=1, b",
	} {
		anim.Caption = func(uint64, uint64) string { return caption }
		if got := cueSheet(anim, Options{})[1][4]; got != want {
			t.Errorf("%q became %q", caption, got)
		}
	}

	// ffmpeg turns markup into the override codes of ASS, so none must come out.
	anim.Caption = func(uint64, uint64) string { return "<i>A</i> &amp; B\n\n9\n00:00:09,000 --> 00:00:10,000 {\\an8}" }
	for _, format := range []Format{VTT, SRT} {
		path := t.TempDir() + "/a." + string(format)
		Must(Save(t.Context(), path, anim, Options{}))
		read := strings.ReplaceAll(string(Output(t, "ffmpeg", "-v", "error", "-i", path, "-f", "ass", "-")), "\u2060", "")
		whole := regexp.MustCompile(`,,<i>A</i> &amp; B 9 00:00:09,000 --> 00:00:10,000 (\\\{|｛).*an8`).FindAllString(read, -1)
		if len(whole) != 2 || strings.Count(read, "Dialogue:") != 2 {
			t.Errorf("%s\nwas read as\n%s", Must(os.ReadFile(path)), read)
		}
	}
}
