package export

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"hanoi-render/export/internal/safefile"
	"hanoi-render/internal/grace"
	"hanoi-render/render/scene"
)

// timeToWindUp is how long a call waits for its work once its context has ended.
// Painting a huge sprite cannot be stopped halfway. Such work is left to end in the
// background, so none may write anything once the context has ended.
const timeToWindUp = 400 * time.Millisecond

// A Report says what was written.
type Report struct {
	Frames int           // or pictures, or slides; 0 for a description
	Cues   int           // in a file of subtitles
	Length time.Duration // of one play; 0 for stills
	Bytes  int64

	// Remarks says where the timing is not what was asked for. Their subjects are
	// "ramp", "motion" and "rate". Pass them on, with those of the animation.
	Remarks []scene.Remark

	// Removed counts the stale frames that a longer animation had left. Kept counts
	// the other files that match the pattern, and are no part of what was asked for.
	Removed, Kept int

	// FFmpeg is a command that makes an MP4 of an animated sequence, with the
	// colours kept. It is nil for other output.
	FFmpeg []string
}

// Check returns the error that Save would give before starting work. With an
// empty path, it does the same for Encode.
func Check(path string, anim scene.Animation, opts Options) error {
	j, err := newJob(path, anim, opts)
	switch {
	case err != nil || path == "":
		return err
	case j.files != nil:
		_, err = j.surveyFolder()
		return err
	}
	return safefile.Check(path)
}

// Save writes an animation to a path, and makes missing folders. If it fails,
// or ctx ends, a file that was there is left as it was. A sequence then keeps
// the frames that were finished, and the error says that it is incomplete.
func Save(ctx context.Context, path string, anim scene.Animation, opts Options) (Report, error) {
	if path == "" {
		return Report{}, errors.New("the path is empty")
	}
	j, err := newJob(path, anim, opts)
	if err != nil {
		return Report{}, err
	}
	if j.files != nil {
		return j.saveSequence(ctx)
	}
	if err := safefile.Check(path); err != nil {
		return Report{}, err
	}
	var report Report
	err = safefile.Write(ctx, path, func(w io.Writer) (err error) {
		report, err = j.encode(ctx, w)
		return err
	})
	return report, err
}

// SaveStep saves one step as a picture, in the format that the path's extension names.
func SaveStep(ctx context.Context, path string, anim scene.Animation, step uint64) error {
	still, err := anim.Steps(step, step)
	if err != nil {
		return err
	}
	_, err = Save(ctx, path, still, Options{Stills: true})
	return err
}

// Encode writes an animation to w, in opts.Format.
func Encode(ctx context.Context, w io.Writer, anim scene.Animation, opts Options) (Report, error) {
	j, err := newJob("", anim, opts)
	if err != nil {
		return Report{}, err
	}
	return j.encode(ctx, w)
}

func (j *job) encode(ctx context.Context, w io.Writer) (Report, error) {
	out := &output{w: w}
	err := grace.Run(ctx, timeToWindUp, func() error {
		out.ctx, out.stop = context.WithCancel(ctx)
		defer out.stop()
		buffered := bufio.NewWriterSize(out, 64<<10)
		err := j.encoder()(out.ctx, buffered, j.Clip)
		if err == nil {
			err = buffered.Flush()
		}
		return cmp.Or(out.err, err)
	})
	if err != nil {
		return Report{}, err
	}
	return j.report(out.bytes), nil
}

func (j *job) report(bytes int64) Report {
	if j.isSummary() {
		return Report{Bytes: bytes}
	}
	r := Report{Frames: j.Part.Last - j.Part.First + 1, Bytes: bytes, Remarks: j.Timeline.Remarks}
	if j.format.countCues != nil {
		r.Cues = j.format.countCues(j.Clip)
	}
	if !j.Stills && j.format.kind.IsTimed() {
		const longest = 1 << 62 // well within a Duration
		nanoseconds := float64(r.Frames) / j.Timeline.Rate.PerSecond() * float64(time.Second)
		r.Length = time.Duration(min(nanoseconds+0.5, longest))
	}
	return r
}

// An output counts what an encoder writes. It takes nothing once ctx has ended,
// and ends ctx itself if w fails.
type output struct {
	ctx   context.Context
	stop  context.CancelFunc
	w     io.Writer
	bytes int64
	err   error // of w
}

func (o *output) Write(p []byte) (n int, _ error) {
	if err := o.ctx.Err(); err != nil {
		return 0, err
	}
	if n, o.err = o.w.Write(p); o.err != nil {
		o.stop()
	}
	o.bytes += int64(n)
	return n, o.err
}
