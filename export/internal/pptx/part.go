package pptx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"hash/crc32"

	"github.com/klauspost/compress/flate"
)

const declaration = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>` + "\r\n"

// A source says which template makes a part of the package.
type source struct{ name, template string }

// A part is a file of the package, compressed by the worker that made it.
type part struct {
	header zip.FileHeader
	data   []byte
}

// A partMaker compresses XML as the templates write it. Each worker has its own.
type partMaker struct {
	deflater   *flate.Writer
	compressed bytes.Buffer
	size       uint64 // of the XML so far
	checksum   uint32
}

func newPartMaker() *partMaker {
	const level = 6 // 5% smaller than the default, at about the same speed
	deflater, _ := flate.NewWriter(nil, level)
	return &partMaker{deflater: deflater}
}

func (m *partMaker) Write(xml []byte) (int, error) {
	m.size += uint64(len(xml))
	m.checksum = crc32.Update(m.checksum, crc32.IEEETable, xml)
	return m.deflater.Write(xml)
}

// parts fills in the templates of sources from data, which is a deck or a slide.
func (m *partMaker) parts(sources []source, data any) (parts []part) {
	for _, source := range sources {
		m.size, m.checksum = 0, 0
		m.compressed.Reset()
		m.deflater.Reset(&m.compressed)
		fmt.Fprint(m, declaration)
		if err := cmp.Or(templates().ExecuteTemplate(m, source.template, data), m.deflater.Close()); err != nil {
			panic(err) // a buffer does not fail, so the template is wrong
		}
		parts = append(parts, part{header: m.header(source.name), data: bytes.Clone(m.compressed.Bytes())})
	}
	return parts
}

func (m *partMaker) header(name string) zip.FileHeader {
	const zipVersion = 20      // the first with deflate
	const firstDate = 1<<5 | 1 // 1 January 1980, as PowerPoint writes it
	return zip.FileHeader{
		Name:               name,
		CreatorVersion:     zipVersion,
		ReaderVersion:      zipVersion,
		Method:             zip.Deflate,
		ModifiedDate:       firstDate, //nolint:staticcheck // CreateRaw does not read Modified
		CRC32:              m.checksum,
		CompressedSize64:   uint64(m.compressed.Len()),
		UncompressedSize64: m.size,
	}
}

// store adds parts to archive, which fails only if its writer does.
func store(archive *zip.Writer, parts []part) {
	for _, p := range parts {
		header := p.header // the archive keeps this pointer, which must not keep the part's data alive
		if w, err := archive.CreateRaw(&header); err == nil {
			_, _ = w.Write(p.data)
		}
	}
}
