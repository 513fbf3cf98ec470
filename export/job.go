package export

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/safefile"
	"hanoi-render/internal/english"
	"hanoi-render/render/scene"
)

// maxCountable bounds frame numbers where no other limit does.
const maxCountable = math.MaxInt32

// A job is an animation and options that have been found to fit a format.
type job struct {
	*clip.Clip
	opts   Options // with their defaults
	format format
	files  *pattern // nil for a single file
	remark string   // for the report

	oldPicture bytes.Buffer // storage for reading the files that are there
}

// newJob checks everything that does not depend on the disk. The path is empty
// for a stream.
func newJob(path string, anim scene.Animation, opts Options) (*job, error) {
	name := cmp.Or(opts.Format, FormatOf(path))
	if isFolder(path) {
		name = cmp.Or(opts.Format, PNG)
	}
	opts.Stills = opts.Stills || anim.Stills && name.row().holdsStills()
	if usable := Formats(opts.Stills); !slices.Contains(usable, name) {
		const format = "%w %q: use one of %s as the extension, or end a folder's name with a slash"
		return nil, fmt.Errorf(format, ErrFormat, name, joined(usable))
	}
	j, err := prepare(name.row(), anim, opts)
	if err != nil {
		return nil, err
	}
	j.ScratchFolders = scratchFolders(path)
	if j.files, err = j.chooseFiles(path); err != nil {
		return nil, err
	}
	if !j.isSummary() {
		if j.Part, err = j.chooseFrames(); err != nil {
			return nil, err
		}
	}
	if j.files == nil && j.encoder() == nil {
		return nil, fmt.Errorf("%w, and there are %s", ErrNeedsPattern, english.Count(j.Timeline.Frames, "picture"))
	}
	return j, nil
}

// prepare lays an animation on its timeline, and lets the format refuse it.
func prepare(f format, anim scene.Animation, opts Options) (*job, error) {
	if err := checkAnimation(anim); err != nil {
		return nil, err
	}
	if anim.DarkItems != nil && f.draws() && !f.followsPage {
		able := formatsWhere(func(other format) bool { return other.followsPage })
		return nil, fmt.Errorf("%w (these can: %s)", ErrFollowsPage, joined(able))
	}
	anim.Words = completeWords(anim.Words)

	opts, err := opts.withDefaults(f.name)
	if err != nil {
		return nil, err
	}
	asked := opts.Rate
	opts.Rate = f.name.RateFor(asked)
	timing := opts.timing()
	timing.Stills = opts.Stills || f.slides
	timing.Loops = anim.Loops && opts.Plays == 0 // a last play must end on the goal
	timeline, err := clip.NewTimeline(anim.First, anim.Last, timing)
	if err != nil {
		return nil, err
	}
	var remarks []string
	if timeline.Remark != "" {
		remarks = append(remarks, timeline.Remark)
	}
	if opts.Rate != asked {
		const text = "the %s has %v frames a second and not %v, since browsers play no more"
		remarks = append(remarks, fmt.Sprintf(text, strings.ToUpper(string(f.name)), opts.Rate, asked))
	}
	c := &clip.Clip{
		Animation: anim,
		Timeline:  timeline,
		Stills:    opts.Stills,
		Plays:     opts.Plays,
		Paused:    opts.Paused,
		Workers:   opts.Workers,
		Progress:  opts.Progress,
	}
	if f.check != nil {
		if err := f.check(c); err != nil {
			return nil, err
		}
	}
	return &job{Clip: c, opts: opts, format: f, remark: strings.Join(remarks, "; ")}, nil
}

// scratchFolders begins with the system's. That may be read-only, and an ffmpeg
// from a snap has its own, but shares the home folder.
func scratchFolders(path string) []string {
	folders := []string{os.TempDir()}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, home)
	}
	return append(folders, safefile.FolderOf(path))
}

// chooseFiles returns the pattern of a sequence, or nil for a single file.
func (j *job) chooseFiles(path string) (*pattern, error) {
	var files *pattern
	if j.Stills || j.format.film {
		var err error
		if files, err = parsePattern(path, j.format.name); err != nil {
			return nil, err
		}
	}
	switch {
	case j.opts.Frames != nil && (files == nil || j.Stills):
		return nil, fmt.Errorf("%w: only a PNG sequence can be written in parts", ErrFrameRange)
	case files == nil && isFolder(path), files != nil && j.format.picture == nil:
		return nil, fmt.Errorf("%w: a folder or a pattern takes a sequence, and %s makes one file", ErrFormat, j.format.name)
	}
	return files, nil
}

// isSummary reports whether the job has no frames, and so no limit on its steps.
func (j *job) isSummary() bool { return j.format.summary && j.files == nil }

// chooseFrames returns the frames to write.
func (j *job) chooseFrames() (Range, error) {
	limit := min(j.opts.MaxFrames, maxCountable)
	if j.format.keyed && !j.Stills {
		limit = maxCountable
	}
	if frames := j.Timeline.Frames; frames > uint64(limit) {
		need := english.Count(frames, "frame")
		if frames == math.MaxUint64 {
			need = "more frames than 64 bits can count"
		}
		const format = "%w: showing %s takes %s, and the limit is %s"
		steps := english.Count(j.Last-j.First, "step")
		return Range{}, fmt.Errorf(format, ErrTooManyFrames, steps, need, english.Count(uint64(limit), "frame"))
	}

	last := j.Frames() - 1
	part := j.opts.Frames
	switch {
	case part == nil:
		return Range{First: 0, Last: last}, nil
	case part.First < 0 || part.First > min(part.Last, last):
		return Range{}, fmt.Errorf("%w: the animation has frames 0 to %d", ErrFrameRange, last)
	}
	return Range{First: part.First, Last: min(part.Last, last)}, nil
}

// encoder returns what writes the job as one file, or nil.
func (j *job) encoder() clip.Encoder {
	switch {
	case !j.Stills:
		return j.format.animation
	case j.Timeline.Frames > 1 || j.format.picture == nil:
		return j.format.pages
	}
	return j.encodeOnePicture
}
