//go:build unix

package export

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"go.uber.org/goleak"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

// forEachFormat runs a test in an empty folder, with an empty temporary folder,
// and holds that it leaves no temporary file, goroutine or child process.
func forEachFormat(t *testing.T, test func(t *testing.T, name string, opts Options)) {
	for _, f := range formats {
		t.Run(string(f.name), func(t *testing.T) {
			needsFFmpeg := needToolsOf(t, f)
			defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
			temporary := t.TempDir()
			t.Chdir(t.TempDir())
			t.Setenv("TMPDIR", temporary)
			needsStills := f.filmsAsSequence() || !f.holdsMotion()
			test(t, "a."+string(f.name), Options{Format: f.name, Stills: needsStills, Rate: Rate{Frames: 4, Seconds: 1}})
			checkFolder(t, temporary)
			if !needsFFmpeg {
				return
			}
			if _, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil); !errors.Is(err, syscall.ECHILD) {
				t.Error("a child process is left")
			}
		})
	}
}

// brief returns a short animation that fits in one file.
func brief(opts Options) scene.Animation {
	anim := tiny(2)
	if opts.Format == PNG {
		anim.Last = 0
	}
	return anim
}

// onUse calls a function whenever an encoder asks for a picture or its words.
func onUse(anim scene.Animation, call func()) scene.Animation {
	watched := anim
	watched.Items = func(k uint64) []scene.Item {
		call()
		return anim.Items(k)
	}
	watched.Caption = func(first, last uint64) string {
		call()
		return anim.Caption(first, last)
	}
	watched.Describe = func(first, last uint64) string {
		call()
		return anim.Describe(first, last)
	}
	return watched
}

func checkIntact(t *testing.T, name string) {
	t.Helper()
	checkFolder(t, ".", name)
	if got := string(Must(os.ReadFile(name))); got != "old" {
		t.Errorf("the old file now holds %.20q", got)
	}
}

func TestInterruptionLeavesTheOldFile(t *testing.T) {
	forEachFormat(t, func(t *testing.T, name string, opts Options) {
		write(t, name, "old")
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		if _, err := Save(ctx, name, onUse(brief(opts), cancel), opts); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		checkIntact(t, name)
	})
}

func TestInterruptionDoesNotWaitForAPainter(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "a.png", "old")
	release := make(chan struct{})
	defer close(release)
	var calls sync.WaitGroup
	for _, path := range []string{"a.png", "%d.png"} {
		calls.Go(func() {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			stuck := onUse(tiny(1), func() {
				cancel()
				<-release
			})
			if err := SaveStep(ctx, path, stuck, 0); !errors.Is(err, context.Canceled) {
				t.Errorf("%s: got %v", path, err)
			}
		})
	}
	calls.Wait()
	checkIntact(t, "a.png")
}

func TestFullDeviceAndClosedPipe(t *testing.T) {
	forEachFormat(t, func(t *testing.T, _ string, opts Options) {
		reader, writer := io.Pipe()
		reader.Close()
		if _, err := Encode(t.Context(), writer, brief(opts), opts); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v", err)
		}
		if runtime.GOOS == "linux" {
			if _, err := Save(t.Context(), "/dev/full", brief(opts), opts); !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestAFailedWriteStopsTheWork(t *testing.T) {
	anim := tiny(14)
	for _, format := range []Format{GIF, PDF, CSV} {
		reader, writer := io.Pipe()
		reader.Close()
		opts := Options{Format: format, Stills: format == PDF, Rate: Rate{Frames: 2}, Workers: 1}
		var uses atomic.Uint64
		_, err := Encode(t.Context(), writer, onUse(anim, func() { uses.Add(1) }), opts)
		if !errors.Is(err, io.ErrClosedPipe) || uses.Load() > anim.Last/2 {
			t.Errorf("%s: %v, after %d steps of %d", format, err, uses.Load(), anim.Last)
		}
	}
}

func TestOfTwoRunsAtOnePathTheLaterToEndWinsWhole(t *testing.T) {
	forEachFormat(t, func(t *testing.T, name string, opts Options) {
		outer := brief(opts)
		inner := tiny(3) // longer, so that a mix of the two would show
		if opts.Format == PNG {
			inner.Last = 0
		}
		var innerFile []byte
		interrupted := onUse(outer, sync.OnceFunc(func() {
			Must(Save(t.Context(), name, inner, opts))
			innerFile = Must(os.ReadFile(name))
		}))
		Must(Save(t.Context(), name, interrupted, opts))
		checkFolder(t, ".", name)
		want := encoded(outer, opts)
		if innerFile == nil || bytes.Equal(innerFile, want) {
			t.Fatal("the two runs cannot be told apart")
		}
		if !bytes.Equal(Must(os.ReadFile(name)), want) {
			t.Error("the file is not that of the run which ended later")
		}
	})
}

func TestVideoNeedsNoTemporaryOrHomeFolder(t *testing.T) {
	Need(t, "ffmpeg")
	t.Chdir(t.TempDir())
	t.Setenv("TMPDIR", "/dev/null/none")
	t.Setenv("HOME", "/dev/null/none")
	const folder = "-a: 100% é"
	Must(Save(t.Context(), folder+"/a.mp4", tiny(1), Options{}))
	checkFolder(t, folder, "a.mp4")
}
