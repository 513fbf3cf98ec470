package export

import (
	"bytes"
	"context"
	"io"

	"hanoi-render/export/internal/clip"
	"hanoi-render/export/internal/mark"
)

// newPictureMaker returns a function that makes a frame's whole file, with the
// job's mark. That file is valid until the next call, so each worker has its own maker.
func (j *job) newPictureMaker(encode clip.PictureEncoder) func(frame int) []byte {
	jobsMark := j.mark()
	var file []byte
	var shown clip.Moment // by file
	return func(frame int) []byte {
		if now := j.Timeline.At(frame); file == nil || now != shown {
			buffer := bytes.NewBuffer(file[:0])
			encode(buffer, frame)
			file, shown = buffer.Bytes(), now
			if j.format.mark != nil {
				file = j.format.mark.Add(file, jobsMark)
			}
		}
		return file
	}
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
func (j *job) pictureOf(frame int) []byte {
	newEncoder := j.format.picture(j.Clip)
	return j.newPictureMaker(newEncoder())(frame)
}

func (j *job) encodeOnePicture(_ context.Context, w io.Writer, _ *clip.Clip) error {
	_, err := w.Write(j.pictureOf(0))
	return err
}
