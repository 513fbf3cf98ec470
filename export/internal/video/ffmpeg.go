package video

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// An ffmpegError quotes ffmpeg's own words, since a broken pipe says nothing of the cause.
type ffmpegError struct{ outcome, words string }

func (e ffmpegError) Error() string {
	return fmt.Sprintf("ffmpeg %s: %.500s", e.outcome, cmp.Or(e.words, "it gave no reason"))
}

// runFFmpeg feeds ffmpeg and waits for it.
func runFFmpeg(ctx context.Context, arguments []string, feed func(io.Writer) error) error {
	stdin, input, err := framePipe()
	if err != nil {
		return err
	}
	defer input.Close()

	var complaints bytes.Buffer
	command := exec.CommandContext(ctx, "ffmpeg", arguments...)
	command.Stdin = stdin
	command.Stderr = &complaints
	command.WaitDelay = time.Second
	err = command.Start()
	_ = stdin.Close() // or writing would not fail when ffmpeg ends
	if err != nil {
		return cmp.Or(ctx.Err(), fmt.Errorf("cannot start ffmpeg: %s", err.Error()))
	}
	stop := context.AfterFunc(ctx, func() { _ = input.Close() })
	defer stop()

	feedErr := feed(input)
	_ = input.Close()
	err = command.Wait()
	if err != nil {
		select { // Ctrl-C reaches ffmpeg too, which may exit before ctx is cancelled
		case <-ctx.Done():
		case <-time.After(250 * time.Millisecond):
		}
	}
	words := strings.Join(strings.Fields(complaints.String()), " ")
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return ffmpegError{outcome: fmt.Sprintf("failed (%v)", err), words: words}
	case feedErr != nil:
		return ffmpegError{outcome: "stopped before the last frame", words: words}
	case strings.Contains(words, "Error "): // ffmpeg 5 exits with 0 when it cannot finish the file
		return ffmpegError{outcome: "failed", words: words}
	}
	return nil
}

// installedEncoders asks ffmpeg for the names of its encoders.
func installedEncoders(ctx context.Context) (names map[string]bool, known bool) {
	listing, err := exec.CommandContext(ctx, "ffmpeg", "-v", "error", "-encoders").Output()
	names = map[string]bool{}
	for line := range strings.Lines(string(listing)) {
		if fields := strings.Fields(line); len(fields) > 1 { // flags, a name, a description
			names[fields[1]] = true
		}
	}
	return names, err == nil && len(names) > 0
}
