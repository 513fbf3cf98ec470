//go:build unix

package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"hanoi-render/export"
	. "hanoi-render/internal/testenv"
)

// startWriting starts a long call in its own process group, in a folder with one
// file. It returns once another has appeared.
func startWriting(t *testing.T, stderr *strings.Builder, words ...string) *exec.Cmd {
	command := exec.Command(words[0], words[1:]...)
	command.Stderr = stderr
	command.Env = append(os.Environ(), "TMPDIR=.")
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Process.Kill() })

	const sightings = 10 // a probe of the folder is gone sooner
	deadline := time.Now().Add(time.Minute)
	for seen := 0; seen < sightings && time.Now().Before(deadline); {
		time.Sleep(2 * time.Millisecond)
		if len(Must(os.ReadDir("."))) > 1 {
			seen++
		}
	}
	return command
}

func send(t *testing.T, pid int, signal syscall.Signal) {
	if err := syscall.Kill(pid, signal); err != nil {
		t.Fatal(err)
	}
}

func TestSignalsLeaveTheOldFile(t *testing.T) {
	for _, test := range []struct {
		old, call string
		signal    syscall.Signal
		isVideo   bool
	}{
		{old: "a.gif", call: "-n 30 --theme light --size 4k --duration 3000s -o a.gif", signal: syscall.SIGINT},
		{old: "a.html", call: "-n 16 --show all -o a.html", signal: syscall.SIGTERM},
		{old: "a.pdf", call: "still -n 64 --steps 0..99999 -o a.pdf", signal: syscall.SIGTERM},
		{old: "a.png", call: "-n 30 --theme light --duration 3000s -o %d.png", signal: syscall.SIGINT},
		{old: "a.mp4", call: "-n 10 -o a.mp4", signal: syscall.SIGINT, isVideo: true},
		{old: "a.webm", call: "-n 10 -o a.webm", signal: syscall.SIGTERM, isVideo: true},
	} {
		t.Run(test.old, func(t *testing.T) {
			if test.isVideo {
				Need(t, "ffmpeg")
			}
			t.Chdir(t.TempDir())
			write(t, "old", test.old)
			var stderr strings.Builder
			command := startWriting(t, &stderr, strings.Fields(programName+" "+test.call)...)
			group := -command.Process.Pid
			if test.signal == syscall.SIGINT {
				send(t, group, test.signal) // Ctrl-C reaches ffmpeg too
			} else {
				send(t, command.Process.Pid, test.signal)
			}

			code, message := exitCode(command.Wait()), stderr.String()
			isSequence := export.FormatOf(test.old) == export.PNG
			saysSo := strings.Contains(message, "interrupted") && strings.Contains(message, "incomplete") == isSequence
			if code != exitInterrupted || !saysSo {
				t.Errorf("exit %d: %s", code, message)
			}
			if left := Must(filepath.Glob("*hanoi-render*")); len(left) > 0 || read(test.old) != "old" {
				t.Errorf("the old file changed, or %v is left", left)
			}
			if err := syscall.Kill(group, 0); !errors.Is(err, syscall.ESRCH) {
				t.Error("a child process is left")
			}
		})
	}
}

// The call cannot end before the signal, because nothing reads its second output until then.
func TestNohupProtectsARender(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := syscall.Mkfifo("pipe.svg", 0o600); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	command := startWriting(t, &stderr, Need(t, "nohup"), programName, "still", "-o", "first.svg", "-o", "pipe.svg")
	send(t, command.Process.Pid, syscall.SIGHUP)
	time.Sleep(50 * time.Millisecond) // for a program that heeds the signal to act on it
	go func() { _, _ = os.ReadFile("pipe.svg") }()
	if err := command.Wait(); err != nil {
		t.Errorf("%v: %s", err, &stderr)
	}
}
