package video

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/png"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// checkVideo has ffmpeg decode a file by its tags, and compares each frame.
func checkVideo(t *testing.T, path string, film *clip.Clip) {
	t.Helper()
	args := []string{"-v", "error", "-i", "file:" + path}
	args = append(args, strings.Fields("-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgba -")...)
	if strings.HasSuffix(path, ".webm") {
		args = append([]string{"-c:v", "libvpx-vp9"}, args...) // ffmpeg's own decoder drops alpha
	}
	size := film.Size
	pixels, frameBytes := Output(t, "ffmpeg", args...), 4*size.X*size.Y
	if want := film.Part.Last - film.Part.First + 1; len(pixels) != want*frameBytes {
		t.Fatalf("%d frames, want %d", len(pixels)/frameBytes, want)
	}
	for frame := film.Part.First; frame <= film.Part.Last; frame++ {
		got := &image.NRGBA{Pix: pixels[(frame-film.Part.First)*frameBytes:], Stride: 4 * size.X, Rect: image.Rectangle{Max: size}}
		if n := Unlike(got, Painted(film, frame), 72); n > size.X*size.Y/200 {
			t.Fatalf("frame %d: %d pixels are wrong", frame, n)
		}
		now := film.Timeline.At(frame)
		step := film.Scene(now.Step)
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

func brief(theme render.Theme) *clip.Clip {
	timing := clip.Timing{MoveTime: 150 * time.Millisecond, Rate: clip.Rate{Frames: 30000, Seconds: 1001}}
	return Clip(Tower(2, render.Options{Theme: theme, Size: image.Pt(640, 360)}), timing)
}

func TestVideo(t *testing.T) {
	Need(t, "ffmpeg")
	for name, c := range map[string]struct {
		codec  Codec
		theme  render.Theme
		stream string
	}{
		"a.mp4":      {codec: H264, theme: render.Maple, stream: "h264,yuv420p"},
		"a.webm":     {codec: VP9, theme: render.Maple, stream: "vp9,yuv420p"},
		"clear.webm": {codec: VP9, theme: OnClear(render.Maple), stream: "vp9,yuv420p"},
		"clear.mov":  {codec: ProRes, theme: OnClear(render.Maple), stream: "prores,yuva444p12le"},
	} {
		t.Run(name, func(t *testing.T) {
			isMP4 := name == "a.mp4"
			if !isMP4 {
				OnlyInCI(t)
			}
			film := brief(c.theme)
			data := Encoded(c.codec.Encode, film)
			path := Saved(t, name, data)
			checkVideo(t, path, film)
			checkTags(t, path, c.stream)
			if isMP4 && bytes.Index(data, []byte("moov")) > bytes.Index(data, []byte("mdat")) {
				t.Error("the index is not at the start")
			}
		})
	}
}

func TestSuggestedCommandKeepsTheColours(t *testing.T) {
	for stream, theme := range map[string]render.Theme{"h264,yuv420p": render.Maple, "prores,yuva444p12le": OnClear(render.Maple)} {
		t.Chdir(t.TempDir())
		film := brief(theme)
		encode := png.Pictures(film)()
		for frame := range film.Frames() {
			if err := os.WriteFile(fmt.Sprintf("%d.png", frame), EncodedFrame(encode, frame), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		film.Part = clip.Range{First: 7, Last: 10}
		command := SequenceCommand(film, "%d.png", true)
		Output(t, command[0], append([]string{"-v", "error"}, command[1:]...)...)
		video := command[len(command)-1]
		checkVideo(t, video, film)
		checkTags(t, video, stream)
	}
}
