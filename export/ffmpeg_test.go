//go:build unix

package export

import (
	"errors"
	"os"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

// fakeFFmpeg puts a script in ffmpeg's place, and an old a.mp4 in an empty working
// folder. The script finds its output's path in $out.
func fakeFFmpeg(t *testing.T, script string) {
	t.Helper()
	programs := t.TempDir()
	script = "#!/bin/sh\nfor out; do :; done\nout=${out#file:}\n" + script + "\n"
	if err := os.WriteFile(programs+"/ffmpeg", []byte(script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", programs+":"+os.Getenv("PATH"))
	t.Setenv("TMPDIR", t.TempDir())
	t.Setenv("HOME", t.TempDir())
	t.Chdir(t.TempDir())
	write(t, "a.mp4", "old")
}

// saveWithFake returns what a.mp4 holds afterwards, and checks that nothing else is left.
func saveWithFake(t *testing.T) (string, error) {
	t.Helper()
	_, err := Save(t.Context(), "a.mp4", Tower(2, render.Options{}), briefFilm())
	checkFolder(t, ".", "a.mp4")
	checkFolder(t, os.Getenv("TMPDIR"))
	checkFolder(t, os.Getenv("HOME"))
	return string(Must(os.ReadFile("a.mp4"))), err
}

func TestFFmpegWithATemporaryFolderOfItsOwn(t *testing.T) {
	const (
		works    = `cat >/dev/null; printf video >"$out"`
		refuses  = `echo "file:$out: No such file or directory" >&2; exit 1`
		isUnseen = `cat >/dev/null`
	)
	for name, c := range map[string]struct{ inTemporary, inHome, want string }{
		"refuses":          {inTemporary: refuses, inHome: works, want: "video"},
		"writes elsewhere": {inTemporary: isUnseen, inHome: works, want: "video"},
		"shares nothing":   {inTemporary: refuses, inHome: isUnseen, want: "old"},
	} {
		t.Run(name, func(t *testing.T) {
			fakeFFmpeg(t, `case $out in "$HOME"/*) `+c.inHome+`;; *) `+c.inTemporary+`;; esac`)
			got, err := saveWithFake(t)
			if explained := err != nil && strings.Contains(err.Error(), "set TMPDIR"); got != c.want || explained != (got == "old") {
				t.Errorf("the file holds %q, and the error is %v", got, err)
			}
		})
	}
}

func TestFFmpegWithoutX264(t *testing.T) {
	for installed, want := range map[string]string{"libopenh264": "video", "mpeg4": "old"} {
		t.Run(installed, func(t *testing.T) {
			fakeFFmpeg(t, `case $* in
				*-encoders) printf 'Encoders:\n V....D `+installed+`  not libx264\n';;
				*"-c:v `+installed+`"*) cat >/dev/null; printf video >"$out";;
				*) echo "Unrecognized option 'x264-params'." >&2; exit 1;;
			esac`)
			got, err := saveWithFake(t)
			explained := errors.Is(err, ErrNoEncoder) && strings.Contains(err.Error(), "libx264 or libopenh264")
			if got != want || explained != (got == "old") {
				t.Errorf("the file holds %q, and the error is %v", got, err)
			}
		})
	}
}
