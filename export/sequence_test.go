package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

func checkFolder(t *testing.T, folder string, want ...string) {
	t.Helper()
	var names []string
	for _, entry := range Must(os.ReadDir(folder)) {
		names = append(names, entry.Name())
	}
	if !slices.Equal(names, want) {
		t.Errorf("%s holds %q, want %q", folder, names, want)
	}
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestInterruptedSequenceSaysSo(t *testing.T) {
	folder := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Save(ctx, folder+"/", Tower(6, render.Options{}), Options{Progress: func(int, int) { cancel() }})
	if !errors.Is(err, context.Canceled) || !strings.Contains(err.Error(), "incomplete") {
		t.Errorf("got %v", err)
	}
	for _, entry := range Must(os.ReadDir(folder)) {
		DecodePNG(Must(os.ReadFile(folder + "/" + entry.Name()))) // each is whole, and none is temporary
	}
}

func TestSameBytesWithAnyNumberOfWorkers(t *testing.T) {
	for _, theme := range []render.Theme{render.Light, OnClear(render.Dark)} {
		var results [][]byte
		for _, workers := range []int{1, 2, 7} {
			anim, folder := Tower(3, render.Options{Theme: theme, Show: render.AllLabels}), t.TempDir()
			all := slices.Concat(
				encoded(anim, Options{Format: GIF, Workers: workers, MoveTime: time.Second}),
				encoded(anim, Options{Format: HTML, Workers: workers}),
				encoded(anim, Options{Format: PDF, Workers: workers, Stills: true}))
			report := Must(Save(t.Context(), folder+"/%d.png", anim, Options{Workers: workers, Rate: Rate{Frames: 8, Seconds: 1}}))
			for frame := range report.Frames {
				all = append(all, Must(os.ReadFile(fmt.Sprintf("%s/%d.png", folder, frame)))...)
			}
			results = append(results, all)
		}
		if len(slices.CompactFunc(results, bytes.Equal)) != 1 {
			t.Errorf("%s: the outputs differ", theme.Name)
		}
	}
}

func TestTwoRendersAtOneSequenceDoNotMixInSilence(t *testing.T) {
	folder, once := t.TempDir()+"/", sync.Once{}
	intrude := func(int, int) {
		once.Do(func() {
			Must(Save(t.Context(), folder, Tower(3, render.Options{Theme: render.Dark}), Options{Frames: &Range{First: 0, Last: 3}}))
		})
	}
	_, err := Save(t.Context(), folder, Tower(2, render.Options{}), Options{Progress: intrude})
	if err == nil || !strings.Contains(err.Error(), "another render") {
		t.Errorf("got %v", err)
	}
}
