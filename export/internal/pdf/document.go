package pdf

import (
	"fmt"
	"io"

	"hanoi-render/export/internal/clip"
	"hanoi-render/render/scene"
)

const pointsPerInch = 72

// A document writes the tree of pages, with a branch for each batch.
type document struct {
	file       *file
	clip       *clip.Clip
	info, root ref
	branches   []byte // a reference to each branch
	pages      int

	formOf func(*scene.Sprite) ref // it writes the form, if no earlier page has used it
}

// newDocument starts a file with the metadata for frames.
func newDocument(w io.Writer, c *clip.Clip, frames clip.Range, forms func(*scene.Sprite) stream) *document {
	f := newFile(w)
	d := &document{file: f, clip: c, info: f.reserve(), root: f.reserve()}
	d.formOf = clip.Memo(func(sprite *scene.Sprite) ref { return f.stream(forms(sprite)) })
	f.dictionary(d.info, "/Title%s/Subject%s", text(c.Title), text(c.DescribeFrames(frames)))
	return d
}

// add writes the pages of b, as a branch.
func (d *document) add(b *batch) {
	var names []byte
	for i, sprite := range b.sprites {
		names = fmt.Appendf(names, "/S%d %d 0 R", i, d.formOf(sprite))
	}
	resources := d.file.reserve()
	d.file.dictionary(resources, "/XObject<<%s>>", names)

	branch := d.file.reserve()
	var kids []byte
	for _, data := range b.pages {
		contents := d.file.stream(stream{data: data})
		page := d.file.reserve()
		d.file.dictionary(page, "/Type/Page/Parent %d 0 R/Resources %d 0 R/Contents %d 0 R", branch, resources, contents)
		kids = fmt.Appendf(kids, "%d 0 R ", page)
	}
	d.file.dictionary(branch, "/Type/Pages/Parent %d 0 R/Count %d/Kids[%s]", d.root, len(b.pages), kids)
	d.branches = fmt.Appendf(d.branches, "%d 0 R ", branch)
	d.pages += len(b.pages)
}

func (d *document) close() {
	size := pageSize(d.clip)
	d.file.dictionary(d.root, "/Type/Pages/MediaBox[0 0 %.4f %.4f]/Count %d/Kids[%s]", size.X, size.Y, d.pages, d.branches)
	catalog := d.file.reserve()
	d.file.dictionary(catalog, "/Type/Catalog/Pages %d 0 R/Lang%s", d.root, text(d.clip.Language))
	d.file.close(catalog, d.info)
}

// pageSize is in points.
func pageSize(c *clip.Clip) scene.Point { return c.Inches().Mul(pointsPerInch) }
