package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	. "hanoi-render/internal/testenv"
)

// TestMain puts this binary on PATH as hanoi-render.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"hanoi-render": main}) }

var root = Must(filepath.Abs("../.."))

func exitCode(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	}
	if err != nil {
		return -1
	}
	return 0
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join(root, "testdata/scripts"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("MOVES", filepath.Join(root, "testdata/moves"))
			env.Values["t"] = env.T()
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if got := exitCode(ts.Exec(args[1], args[2:]...)); strconv.Itoa(got) != args[0] {
					ts.Fatalf("exit status %d, want %s", got, args[0])
				}
			},
			"needs": func(ts *testscript.TestScript, _ bool, args []string) { Need(ts.Value("t").(testing.TB), args[0]) },
		},
	})
}

func TestWrongCallsNameTheCauseAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "no font", "text")
	write(t, "", "huge")
	if err := os.Truncate("huge", 65<<20); err != nil {
		t.Fatal(err)
	}
	for call, want := range map[string]string{
		"animat":                          `unknown verb "animat"`,
		"5 -o a.gif":                      "did you mean -n 5?",
		"animate a.gif":                   "did you mean -o a.gif?",
		"check homework.txt":              "did you mean --moves homework.txt?",
		"animate homework.txt":            "did you mean --moves homework.txt?",
		"-n 3 solve":                      "the verb comes before the flags",
		"--quiet false -o a.gif":          "--quiet takes no value",
		"-o --quiet":                      "-o needs a value",
		"-o a.gif -- b":                   `stray argument "--"`,
		"-n5 -o a.gif":                    "did you mean -n 5?",
		"--them dark -o a.gif":            "did you mean --theme?",
		"still --fps 3 -o a.png":          "it belongs to animate",
		"animate":                         "name the file to write with -o",
		"check":                           "--moves FILE",
		"-n 0 -o a.gif":                   "-n 0: give a whole number from 1 to 64",
		"-n 65 -o a.gif":                  "-n 65: give a whole number from 1 to 64",
		"-n 4 --start 3,2,1// -o a.gif":   "it has 3 disks",
		"--start 1,2// -o a.gif":          "--start 1,2//: disk 2 lies on the smaller disk 1",
		"--start 2,1// --from A -o a.gif": "cannot go with --start",
		"--from D -o a.gif":               "--from D: give a letter from A to C",
		"--from C -o a.gif":               "give both --from and --to",
		"--start random --algorithm recursive -o a.gif":     "only moves a whole tower",
		"--pegs 4 --algorithm rueda -o a.gif":               "only on three pegs",
		"--moves missing -o a.gif":                          "--moves missing: ",
		"--steps 32..40 -o a.gif":                           "the last is 31",
		"--steps 5..2 -o a.gif":                             "write 2..5",
		"--steps 3 -o a.gif":                                "use still",
		"--theme neon -o a.gif":                             "--theme neon: use maple, light, dark, print, auto or a .toml file",
		"--show all,nope -o a.gif":                          "--show all,nope: use letters",
		"--background bad -o a.gif":                         `--background bad: "bad" is not a CSS colour`,
		"--size 0x0 -o a.gif":                               "--size 0x0: give WxH",
		"--font ../text -o a.gif":                           "not a usable TrueType or OpenType font",
		"--title \U0010FFF0 -o a.gif":                       "U+10FFF0",
		"-n 8 --view graph -o a.gif":                        "shows up to 7 disks",
		"--rule cyclic --view tree -o a.gif":                "under the free rule",
		"--fps NaN -o a.gif":                                "--fps NaN: ",
		"--move-time NaN -o a.gif":                          "--move-time NaN: ",
		"--move-time 1 --duration 9 -o a.gif":               "cannot go with --move-time",
		"--duration 2 -o a.gif":                             "shorter --hold",
		"--frames 0..3 -o a.gif":                            "only a PNG sequence",
		"-o a.gif -o b.jpg":                                 `-o b.jpg: unsuitable format "jpg": use one of gif, png`,
		"-o a.gif -o ./a.gif":                               "given twice",
		"-o a.gif --format svg":                             "names another format",
		"-o -":                                              "with --format",
		"-o a.png":                                          "frames/%04d.png",
		"--background transparent -o a.mp4":                 ".webm or .mov",
		"--size 801x601 -o a.mp4":                           "such as 802x602",
		"-n 64 -o a.gif":                                    "18,446,744,073,709,551,615 steps",
		"-n 64 -o a.svg":                                    "585 billion years); show a part with --steps A..B",
		"-n 13 -o a.gif":                                    "the limit is 100,000 frames",
		"still -n 64 --steps all -o %d.png":                 "--max-frames",
		"-n 17 -o a.html":                                   "at most 65,535",
		"--size 16385x100 -o a.gif":                         "16,384 pixels",
		"--size 9000x9000 -o a.gif":                         "64 megapixels",
		"sheet -n 64 -o a.png":                              "at most 256 steps",
		"solve -n 41 --rule adjacent":                       "more than 18,446,744,073,709,551,615 moves",
		"check --moves bad.txt --moves good.txt":            "--moves is given twice, as bad.txt and as good.txt",
		"-n 3 --disks=4 -o a.gif":                           "-n is given twice",
		"still --speed 2 -o a.png":                          "did you mean --move-time 250ms? That belongs to animate",
		"--show none,counter -o a.gif":                      "none cannot go with other labels",
		"--show +none -o a.gif":                             "none takes no sign",
		"--blur -o a.gif":                                   "has no flag --blur; run hanoi-render animate --help",
		"still -n 3 --steps all -o fig1%d.png -o fig%d.png": "fig10.png, from fig1%d.png, would pass",
		"still --steps 0,3 -o a.png":                        "there are 2 pictures",
		"still --steps 0,32 -o a.pdf":                       "--steps 0,32: the last is 31",
		"still -n 64 --steps 0,all,all -o a.pdf":            "more than 100,000 pictures",
		"--peg-names l,m,r --to x -o a.gif":                 "--to x: use l, m or r",
		"--peg-names l,m,r --pegs 4 -o a.gif":               "needs 4 names",
		"--theme auto -o a.svg -o a.gif":                    "use --theme light or --theme dark",
		"--moves ../text --format txt -o ../text":           "it is the --moves file",
		"check --moves ../huge":                             "at most 64 MB",
	} {
		folder := Must(os.MkdirTemp(".", ""))
		command := exec.Command("hanoi-render", strings.Fields(call)...)
		var stdout, stderr strings.Builder
		command.Dir, command.Stdout, command.Stderr = folder, &stdout, &stderr
		code := exitCode(command.Run())
		if made := Must(os.ReadDir(folder)); code != exitUsage || !strings.Contains(stderr.String(), want) || stdout.Len() > 0 || len(made) > 0 {
			t.Errorf("%s: exit %d, made %v, printed %q and %q; want %q", call, code, made, &stdout, &stderr, want)
		}
	}
}
