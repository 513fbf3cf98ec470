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
	"hanoi-render/internal/fault"
	"hanoi-render/internal/media"
	"hanoi-render/internal/pattern"
	"hanoi-render/render/scene"
)

// maxCountable bounds frame numbers where no other limit does.
const maxCountable = math.MaxInt32

// A job is an animation and options that have been found to fit a format.
type job struct {
	*clip.Clip
	opts   Options // with their defaults
	format format
	path   string           // as it was given; empty for a stream
	files  *pattern.Pattern // nil for a single file

	oldPicture bytes.Buffer // storage for reading the files that are there
}

// newJob checks everything that does not depend on the disk. The path is empty
// for a stream.
func newJob(path string, anim scene.Animation, opts Options) (*job, error) {
	name := cmp.Or(opts.Format, FormatOf(path))
	if pattern.IsFolder(path) {
		name = cmp.Or(opts.Format, PNG)
	}
	opts.Stills = opts.Stills || anim.Stills && name.row().holdsStills()
	if usable := Formats(opts.Stills); !slices.Contains(usable, name) {
		const format = "%w %q: use one of %s as the extension, or end a folder's name with a slash"
		return nil, fmt.Errorf(format, errFormat, name, joined(usable))
	}
	j, err := prepare(name.row(), anim, opts)
	if err != nil {
		return nil, err
	}
	j.path = path
	j.ScratchFolders = scratchFolders(path)
	if j.files, err = j.chooseFiles(); err != nil {
		return nil, err
	}
	if !j.isSummary() {
		if j.Part, err = j.chooseFrames(); err != nil {
			return nil, err
		}
	}
	if j.files == nil && j.encoder() == nil {
		return nil, fmt.Errorf("%w, and there are %s", fault.NeedsPattern, english.Count(j.Timeline.Frames, "picture"))
	}
	return j, nil
}

// prepare lays an animation on its timeline. The format may refuse the result.
func prepare(f format, anim scene.Animation, opts Options) (*job, error) {
	if err := checkAnimation(anim); err != nil {
		return nil, err
	}
	if anim.DarkItems != nil && f.kind.Draws() && !f.followsPage {
		able := formatsWhere(func(other format) bool { return other.followsPage })
		return nil, fmt.Errorf("%w (these can: %s)", fault.FollowsPage, joined(able))
	}
	if err := opts.check(); err != nil {
		return nil, err
	}
	anim, opts = withAllWords(anim), opts.withDefaults()
	timeline, err := newTimeline(f, anim, opts)
	if err != nil {
		return nil, err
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
	return &job{Clip: c, opts: opts, format: f}, nil
}

func newTimeline(f format, anim scene.Animation, opts Options) (clip.Timeline, error) {
	asked := media.Rate(opts.Rate)
	timeline, err := clip.NewTimeline(anim.First, anim.Last, clip.Timing{
		Stills:    opts.Stills || f.kind.Content == media.Slides,
		Stepwise:  opts.Motion == Step,
		Smooth:    opts.Motion == Smooth,
		Rate:      f.kind.RateFor(asked),
		MoveTime:  opts.MoveTime,
		StartHold: max(0, opts.Hold),
		EndHold:   max(0, opts.EndHold),
		Pauses:    opts.Pauses,
		Duration:  opts.Duration,
		Ramp:      opts.Ramp,
		Loops:     anim.Loops && opts.Plays == 0, // a last play must end on the goal
		Closes:    !opts.Stills && closes(anim, f.kind),
	})
	if err == nil && timeline.Rate.PerSecond() < asked.PerSecond() {
		const format = "The %s has %v frames a second and not %v, since browsers play no more."
		text := fmt.Sprintf(format, strings.ToUpper(string(f.name)), timeline.Rate, asked)
		timeline.Remarks = append(timeline.Remarks, scene.Remark{Subject: "rate", Text: text})
	}
	return timeline, err
}

// closes reports whether a file of a kind has anything to show for anim's closing
// picture. That may look just like the last step, and differ only in its words.
func closes(anim scene.Animation, kind media.Kind) bool {
	if anim.Closing == nil {
		return false
	}
	stamps := func(a *scene.Animation) []scene.Stamp { return a.Scene(anim.Last).At(1).Stamps }
	return !kind.Draws() || !slices.Equal(stamps(&anim), stamps(anim.Closing))
}

// scratchFolders begins with the system's temporary folder. That folder may be read-only, and an
// ffmpeg from a snap cannot see it, but does see the home folder.
func scratchFolders(path string) []string {
	folders := []string{os.TempDir()}
	if home, err := os.UserHomeDir(); err == nil {
		folders = append(folders, home)
	}
	return append(folders, safefile.FolderOf(path))
}

// chooseFiles returns the pattern of a sequence, or nil for a single file.
func (j *job) chooseFiles() (*pattern.Pattern, error) {
	var files *pattern.Pattern
	if j.Stills || j.format.filmsAsSequence() {
		var err error
		if files, err = pattern.Parse(j.path, string(j.format.name)); err != nil {
			return nil, err
		}
	}
	switch {
	case j.opts.Frames != nil && (files == nil || j.Stills):
		return nil, fmt.Errorf("%w: only a PNG sequence can be written in parts", fault.FrameRange)
	case files == nil && pattern.IsFolder(j.path):
		return nil, fmt.Errorf("%w: a folder or a pattern takes a sequence, and %s makes one file", errFormat, j.format.name)
	}
	return files, nil
}

// isSummary reports whether the job has no frames, and so no limit on its steps.
func (j *job) isSummary() bool { return j.format.kind.Content == media.Summary && j.files == nil }

// chooseFrames returns the frames to write.
func (j *job) chooseFrames() (clip.Range, error) {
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
		return clip.Range{}, fmt.Errorf(format, fault.TooManyFrames, steps, need, english.Count(uint64(limit), "frame"))
	}

	last := j.Frames() - 1
	part := j.opts.Frames
	switch {
	case part == nil:
		return clip.Range{First: 0, Last: last}, nil
	case part.First < 0 || part.First > min(part.Last, last):
		return clip.Range{}, fmt.Errorf("%w: the animation has frames 0 to %d", fault.FrameRange, last)
	}
	return clip.Range{First: part.First, Last: min(part.Last, last)}, nil
}

// encoder returns what writes the job as one file, or nil.
func (j *job) encoder() clip.Encoder {
	switch {
	case j.Stills && j.Timeline.Frames == 1:
		return j.encodeOnePicture
	case j.Stills && j.format.kind.IsTimed(): // a film has no pages
		return nil
	}
	return j.format.encode
}
