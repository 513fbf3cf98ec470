//go:build unix

package video

import (
	"errors"
	"os"
	"strings"
	"testing"

	"hanoi-render/internal/fault"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

// encodeWithFake puts a script in ffmpeg's place, which finds its output's path
// in $out. There are two scratch folders, and the second is $SECOND.
func encodeWithFake(t *testing.T, script string) (string, error) {
	t.Helper()
	programs := t.TempDir()
	script = "#!/bin/sh\nfor out; do :; done\nout=${out#file:}\n" + script + "\n"
	if err := os.WriteFile(programs+"/ffmpeg", []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	film := brief(render.Maple)
	film.ScratchFolders = []string{t.TempDir(), t.TempDir()}
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	t.Setenv("SECOND", film.ScratchFolders[1])

	var file strings.Builder
	err := H264.Encode(t.Context(), &file, film)
	for _, folder := range film.ScratchFolders {
		if left := Must(os.ReadDir(folder)); len(left) > 0 {
			t.Errorf("%v is left", left)
		}
	}
	return file.String(), err
}

func TestFFmpegWithATemporaryFolderOfItsOwn(t *testing.T) {
	const (
		works    = `cat >/dev/null; printf video >"$out"`
		refuses  = `echo "file:$out: No such file or directory" >&2; exit 1`
		isUnseen = `cat >/dev/null`
	)
	for name, c := range map[string]struct{ inFirst, inSecond, want string }{
		"refuses":          {inFirst: refuses, inSecond: works, want: "video"},
		"writes elsewhere": {inFirst: isUnseen, inSecond: works, want: "video"},
		"shares nothing":   {inFirst: isUnseen, inSecond: isUnseen},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := encodeWithFake(t, `case $out in "$SECOND"/*) `+c.inSecond+`;; *) `+c.inFirst+`;; esac`)
			if got != c.want || errors.Is(err, errNoFolder) != (got == "") {
				t.Errorf("the file holds %q, and the error is %v", got, err)
			}
		})
	}
}

func TestFFmpegMissingOrDying(t *testing.T) {
	for script, want := range map[string]string{
		"echo Unknown encoder >&2; exit 1": "Unknown encoder",
		"kill -9 $$":                       "killed",
		"exit 0":                           "stopped before the last frame",
		"cat >/dev/null; echo Error writing trailer: No space left >&2": "No space left",
	} {
		if got, err := encodeWithFake(t, script); err == nil || !strings.Contains(err.Error(), want) || got != "" {
			t.Errorf("%s: got %q and %v", script, got, err)
		}
	}
	t.Setenv("PATH", t.TempDir())
	if err := H264.Check(brief(render.Maple)); !errors.Is(err, fault.NoFFmpeg) {
		t.Errorf("got %v", err)
	}
}

func TestFFmpegWithoutX264(t *testing.T) {
	for installed, want := range map[string]string{"libopenh264": "video", "mpeg4": ""} {
		t.Run(installed, func(t *testing.T) {
			got, err := encodeWithFake(t, `case $* in
				*-encoders) printf 'Encoders:\n V....D `+installed+`  not libx264\n';;
				*"-c:v `+installed+`"*) cat >/dev/null; printf video >"$out";;
				*) echo "Unrecognized option 'x264-params'." >&2; exit 1;;
			esac`)
			explained := errors.Is(err, fault.NoEncoder) && strings.Contains(err.Error(), "libx264 or libopenh264")
			if got != want || explained != (got == "") {
				t.Errorf("the file holds %q, and the error is %v", got, err)
			}
		})
	}
}
