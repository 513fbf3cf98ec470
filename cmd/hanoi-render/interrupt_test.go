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
)

func TestSignalsLeaveTheOldFile(t *testing.T) {
	for name, call := range map[string]string{
		"a.gif":  "-n 30 --theme light --size 4k --duration 3000s -o a.gif",
		"a.svg":  "-n 64 --show all --duration 2000s -o a.svg",
		"a.html": "-n 64 --show all --duration 2000s -o a.html",
		"a.pdf":  "still -n 64 --steps 0..99999 -o a.pdf",
		"a.mp4":  "-n 10 -o a.mp4",
		"a.webm": "-n 10 -o a.webm",
		"a.mov":  "-n 10 -o a.mov",
		"a.png":  "-n 30 --theme light --duration 3000s -o %d.png",
	} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
			t.Run(name+" "+signal.String(), func(t *testing.T) {
				if strings.HasPrefix(call, "-n 10") {
					need(t, "ffmpeg")
				}
				t.Chdir(t.TempDir())
				if err := os.WriteFile(name, []byte("old"), 0o666); err != nil {
					t.Fatal(err)
				}
				command := exec.Command("hanoi-render", strings.Fields(call)...)
				var stderr strings.Builder
				command.Stderr, command.Env = &stderr, append(os.Environ(), "TMPDIR=.")
				command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
				if err := command.Start(); err != nil {
					t.Fatal(err)
				}
				for seen, deadline := 0, time.Now().Add(time.Minute); seen < 10 && time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
					if len(must(os.ReadDir("."))) > 1 { // it is writing
						seen++
					}
				}
				target := command.Process.Pid
				if signal == syscall.SIGINT {
					target = -target // Ctrl-C reaches ffmpeg too
				}
				if err := syscall.Kill(target, signal); err != nil {
					t.Fatal(err)
				}

				code, message := exitCode(command.Wait()), stderr.String()
				if code != exitInterrupted || !strings.Contains(message, "interrupted") || strings.Contains(message, "incomplete") != (name == "a.png") {
					t.Errorf("exit %d: %s", code, message)
				}
				if left := must(filepath.Glob("*hanoi-render*")); len(left) > 0 || string(must(os.ReadFile(name))) != "old" {
					t.Errorf("the old file changed, or %v is left", left)
				}
				if err := syscall.Kill(-command.Process.Pid, 0); !errors.Is(err, syscall.ESRCH) {
					t.Error("a child process is left")
				}
			})
		}
	}
}
