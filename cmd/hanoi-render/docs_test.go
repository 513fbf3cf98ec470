package main

import (
	goflag "flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "hanoi-render/internal/testenv"
)

var update = goflag.Bool("update", false, "rewrite the command reference and the gallery")

func read(path ...string) string { return string(Must(os.ReadFile(filepath.Join(path...)))) }

func write(t *testing.T, text string, path ...string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(path...), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func runIn(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %s: %v\n%s", name, args, err, output)
	}
	return string(output)
}

func codeBlocks(page, language string) (blocks []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func TestDocsReferenceIsCurrent(t *testing.T) {
	want := program().Markdown()
	if *update {
		write(t, want, root, "docs/commands.md")
	}
	if read(root, "docs/commands.md") != want {
		t.Error("docs/commands.md is stale; run go test ./cmd/hanoi-render -run Docs -update")
	}
}

var (
	callsProgram = regexp.MustCompile(`(^|\s)hanoi-render [a-z]`)
	namedFile    = regexp.MustCompile("(?s)```\\w+ file=(\\S+)\n(.*?)```")
	makesVideo   = regexp.MustCompile(`\.(mp4|webm|mov)\b`)
)

// TestDocsCommandsRun runs each shell block that calls hanoi-render, beside the
// files that its page gives. It holds that a picture which the page shows is the one that the block makes.
func TestDocsCommandsRun(t *testing.T) {
	Need(t, "bash")
	for _, path := range append(Must(filepath.Glob(root+"/docs/*.md")), root+"/README.md") {
		page := read(path)
		for i, block := range codeBlocks(page, "sh") {
			script := strings.NewReplacer("go run ./cmd/", "", "go test ./...", "").Replace(block)
			if callsProgram.MatchString(script) {
				t.Run(fmt.Sprint(filepath.Base(path), " ", i+1), func(t *testing.T) { runBlock(t, script, page) })
			}
		}
	}
}

func runBlock(t *testing.T, script, page string) {
	t.Parallel()
	if makesVideo.MatchString(script) {
		OnlyInCI(t)
		Need(t, "ffmpeg")
	}
	if strings.Contains(script, "frames/") {
		OnlyInCI(t)
	}
	if strings.Contains(script, "parallel ") {
		OnlyInCI(t)
		Need(t, "parallel")
	}
	folder := t.TempDir()
	write(t, read(root, "testdata/moves/sentences.txt"), folder, "homework.txt")
	for _, file := range namedFile.FindAllStringSubmatch(page, -1) {
		write(t, file[2], folder, file[1])
	}
	runIn(t, folder, "bash", "-e", "-o", "pipefail", "-c", script)
	for _, made := range Must(os.ReadDir(folder)) {
		if strings.Contains(page, "gallery/"+made.Name()+")") {
			checkGalleryPicture(t, made.Name(), read(folder, made.Name()))
		}
	}
}

func TestREADMEExampleRunsInAnotherModule(t *testing.T) {
	OnlyInCI(t)
	folder := t.TempDir()
	write(t, codeBlocks(read(root, "README.md"), "go")[0], folder, "main.go")
	write(t, read(root, "go.mod"), folder, "go.mod") // our requirements, so that nothing is downloaded
	write(t, read(root, "go.sum"), folder, "go.sum")
	runIn(t, folder, "go", "mod", "edit", "-module=example", "-require=hanoi-render@v0.0.0", "-replace=hanoi-render="+root)
	runIn(t, folder, "go", "run", ".")
	if !strings.HasPrefix(read(folder, "hanoi.gif"), "GIF89a") {
		t.Error("it made no GIF")
	}
}
