package safefile

import (
	"errors"
	"io"
	"os"
	"testing"
	"time"

	. "hanoi-render/internal/testenv"
)

func TestARenameWaitsForAScannerToLetGo(t *testing.T) {
	inFolderWithOldFile(t)
	checkAll(t, Write(t.Context(), "old", func(w io.Writer) error {
		scanner := Must(os.Open(w.(*os.File).Name()))
		time.AfterFunc(50*time.Millisecond, func() { _ = scanner.Close() })
		return text("new")(w)
	}))
	checkOnlyFile(t, "new")
}

func TestAnOpenFileIsFoundEarly(t *testing.T) {
	inFolderWithOldFile(t)
	defer Must(os.Open("old")).Close()
	if err := Check("old"); !errors.Is(err, errInUse) {
		t.Errorf("got %v", err)
	}
}
