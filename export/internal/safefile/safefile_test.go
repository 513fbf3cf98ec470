package safefile

import (
	"context"
	"errors"
	"io"
	"os"
	"testing"

	. "hanoi-render/internal/testenv"
)

func text(content string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, content)
		return err
	}
}

func checkAll(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// inFolderWithOldFile moves to a folder that holds only the file "old".
func inFolderWithOldFile(t *testing.T) {
	t.Chdir(t.TempDir())
	checkAll(t, os.WriteFile("old", []byte("old"), 0o666))
}

func checkOnlyFile(t *testing.T, want string) {
	t.Helper()
	if entries, got := Must(os.ReadDir(".")), string(Must(os.ReadFile("old"))); len(entries) != 1 || got != want {
		t.Errorf("the folder holds %v, and the file %q; want only that file, with %q", entries, got, want)
	}
}

func TestAFileIsReplacedOnlyByAWholeOne(t *testing.T) {
	inFolderWithOldFile(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, c := range []struct {
		end  func() error
		want error
	}{
		{end: func() error { return io.ErrShortWrite }, want: io.ErrShortWrite},
		{end: func() error { cancel(); return nil }, want: context.Canceled},
	} {
		err := Write(ctx, "old", func(w io.Writer) error { return errors.Join(text("half")(w), c.end()) })
		if !errors.Is(err, c.want) {
			t.Errorf("got %v, want %v", err, c.want)
		}
		checkOnlyFile(t, "old")
	}
	checkAll(t, Check("old"), Check("new/folder/file"), Write(t.Context(), "old", text("new")))
	checkOnlyFile(t, "new")
}
