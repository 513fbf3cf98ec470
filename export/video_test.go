package export

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

var videoSize = image.Pt(640, 360)

// checkVideo has ffmpeg decode a file by its tags, and compares each frame.
func checkVideo(t *testing.T, path string, j *job) {
	t.Helper()
	args := []string{"-v", "error", "-i", "file:" + path}
	args = append(args, strings.Fields("-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -")...)
	if strings.HasSuffix(path, ".webm") {
		args = append([]string{"-c:v", "libvpx-vp9"}, args...) // ffmpeg's own decoder drops alpha
	}
	size := j.Size
	pixels, frameBytes := Output(t, "ffmpeg", args...), 4*size.X*size.Y
	if want := j.Part.Last - j.Part.First + 1; len(pixels) != want*frameBytes {
		t.Fatalf("%d frames, want %d", len(pixels)/frameBytes, want)
	}
	for frame := j.Part.First; frame <= j.Part.Last; frame++ {
		got := &image.NRGBA{Pix: pixels[(frame-j.Part.First)*frameBytes:], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
		if n := Unlike(got, expected(j, frame), 72); n > size.X*size.Y/200 {
			t.Fatalf("frame %d: %d pixels are wrong", frame, n)
		}
		now := j.Timeline.At(frame)
		step := j.Scene(now.Step)
		isDisk := func(item scene.Item) bool { return item.Name == "Disk 2" }
		disk := step.At(now.T).Stamps[slices.IndexFunc(step.Items, isDisk)].Bounds()
		middle := disk.Min.Add(disk.Max).Div(2)
		if c := got.NRGBAAt(middle.X, middle.Y); !isMaroon(c) {
			t.Fatalf("frame %d: maroon is %v", frame, c)
		}
	}
}

func isMaroon(c color.NRGBA) bool {
	const slack = 3
	return c.R >= 0x80-slack && c.R <= 0x80+slack && max(c.G, c.B, 0xff-c.A) <= slack
}

// checkTags holds that a video has a codec and pixel format, and says what its colours mean.
func checkTags(t *testing.T, path, codec string) {
	t.Helper()
	const entries = "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries,r_frame_rate"
	got := string(Output(t, "ffprobe", "-v", "error", "-show_entries", entries, "-of", "csv=p=0", "file:"+path))
	if want := codec + ",tv,bt709,iec61966-2-1,bt709,30000/1001"; !strings.HasPrefix(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
}

func briefFilm() Options {
	return Options{Hold: NoHold, MoveTime: 150 * time.Millisecond, Rate: Rate{Frames: 30000, Seconds: 1001}}
}

func TestVideo(t *testing.T) {
	Need(t, "ffmpeg")
	for _, c := range []struct {
		format Format
		theme  render.Theme
		codec  string
	}{
		{format: MP4, theme: render.Maple, codec: "h264,yuv420p"},
		{format: WebM, theme: render.Maple, codec: "vp9,yuv420p"},
		{format: WebM, theme: OnClear(render.Maple), codec: "vp9,yuv420p"},
		{format: MOV, theme: OnClear(render.Maple), codec: "prores,yuva444p12le"},
	} {
		t.Run(string(c.format), func(t *testing.T) {
			if c.format != MP4 {
				OnlyInCI(t)
			}
			path := t.TempDir() + "/-a: 100%d é." + string(c.format)
			anim, opts := Tower(2, render.Options{Theme: c.theme, Size: videoSize}), briefFilm()
			Must(Save(t.Context(), path, anim, opts))
			checkVideo(t, path, Must(newJob(path, anim, opts)))
			checkTags(t, path, c.codec)
			data := Must(os.ReadFile(path))
			if c.format == MP4 && bytes.Index(data, []byte("moov")) > bytes.Index(data, []byte("mdat")) {
				t.Error("the index is not at the start")
			}
			opts.Format = c.format
			if !bytes.Equal(data, encoded(anim, opts)) {
				t.Error("a second run gives other bytes")
			}
		})
	}
}

func TestSuggestedCommandKeepsTheColours(t *testing.T) {
	for _, c := range []struct {
		theme render.Theme
		part  *Range
		codec string
	}{
		{theme: render.Maple, part: &Range{First: 7, Last: 10}, codec: "h264,yuv420p"},
		{theme: OnClear(render.Maple), codec: "prores,yuva444p12le"},
	} {
		t.Chdir(t.TempDir())
		anim, opts := Tower(2, render.Options{Theme: c.theme, Size: videoSize}), briefFilm()
		opts.Frames = &Range{First: 11, Last: 12} // another part, in the same folder
		Must(Save(t.Context(), "a:5%/", anim, opts))
		opts.Frames = c.part
		command := Must(Save(t.Context(), "a:5%/", anim, opts)).FFmpeg
		Output(t, command[0], append([]string{"-v", "error"}, command[1:]...)...)
		video := command[len(command)-1]
		checkVideo(t, video, Must(newJob("a/", anim, opts)))
		checkTags(t, video, c.codec)
	}
}
