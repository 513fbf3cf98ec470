package export

import (
	"bytes"
	"context"
	"io"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/mark"
)

// A pictureMaker makes whole files, each of one frame and with the job's mark.
// Each worker has its own maker.
type pictureMaker struct {
	job    *job
	encode clip.PictureEncoder
	mark   mark.Mark

	file  []byte      // the latest that was made, or nil
	shown clip.Moment // what that file shows
}

func (j *job) newPictureMaker(encode clip.PictureEncoder) *pictureMaker {
	return &pictureMaker{job: j, encode: encode, mark: j.mark()}
}

// picture returns a frame's file, which is valid until the next call.
func (m *pictureMaker) picture(frame int) ([]byte, error) {
	moment := m.job.Timeline.At(frame)
	if m.file != nil && moment == m.shown {
		return m.file, nil
	}
	buffer := bytes.NewBuffer(m.file[:0])
	if err := m.encode(buffer, frame); err != nil {
		return nil, err
	}
	m.file = buffer.Bytes()
	m.shown = moment
	if slot := m.job.format.mark; slot != nil {
		m.file = slot.Add(m.file, m.mark)
	}
	return m.file, nil
}

func (j *job) mark() mark.Mark {
	switch {
	case j.files == nil:
		return mark.Mark{Kind: mark.Single}
	case j.Stills:
		return mark.For(mark.Still, j.files.Identity())
	}
	return mark.For(mark.Frame, j.files.Identity())
}

// pictureOf makes the file of one frame, with an encoder that is not kept.
func (j *job) pictureOf(frame int) ([]byte, error) {
	newEncoder := j.format.picture(j.Clip)
	return j.newPictureMaker(newEncoder()).picture(frame)
}

func (j *job) encodeOnePicture(_ context.Context, w io.Writer, _ *clip.Clip) error {
	file, err := j.pictureOf(0)
	if err != nil {
		return err
	}
	_, err = w.Write(file)
	return err
}
