package pptx

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
)

// sampleDecks take each branch of the templates between them.
func sampleDecks() map[string][]byte {
	listing := Must(render.ReadListing(strings.NewReader(sampleListing)))
	full := Tower(2, render.Options{
		Theme: render.Dark, Show: render.AllLabels, Views: render.Views(), Listing: listing, Font: serif(), Size: slideSize,
	})
	full.Title = "<a> & \"b\" \x01"
	full.Heading.Text = full.Title + "\nc"
	tinted := render.Light
	tinted.Background.A = 0x80
	bare := Tower(2, render.Options{Theme: tinted, NoTitle: true})
	bare.Language, bare.RightToLeft = "ar", true
	bare.Last = 0
	return map[string][]byte{
		"moving": deckOf(full),
		"clear":  deckOf(Tower(1, render.Options{Theme: OnClear(render.Dark), Title: "a\nb"})),
		"still":  Encoded(Encode, Stills(bare)),
	}
}

func TestDeckIsAWholePackage(t *testing.T) {
	for _, data := range sampleDecks() {
		parts := partsOf(t, data)
		checkContentTypes(t, parts)
		checkRelationships(t, parts)
		for name, root := range parts {
			shapes := uniqueValues(t, name, root.all("cNvPr"), "id")
			uniqueValues(t, name, root.all("cTn"), "id")
			uniqueValues(t, name, root.all("sldId"), "id")
			for _, target := range root.all("spTgt") {
				if !shapes[target.attr("spid")] {
					t.Errorf("%s moves a shape that it lacks", name)
				}
			}
		}
	}
}

func uniqueValues(t *testing.T, part string, elements []element, attribute string) map[string]bool {
	t.Helper()
	values := map[string]bool{}
	for _, e := range elements {
		value := e.attr(attribute)
		if value == "" || values[value] {
			t.Errorf("%s: a %s has the %s %q, which is empty or taken", part, e.XMLName.Local, attribute, value)
		}
		values[value] = true
	}
	return values
}

// kinds gives, for a part's root element, the ends of its content type and of
// the type of a relationship that leads to it.
var kinds = map[string]struct{ content, relationship string }{
	"presentation":   {content: "presentationml.presentation.main", relationship: "officeDocument"},
	"presentationPr": {content: "presentationml.presProps", relationship: "presProps"},
	"viewPr":         {content: "presentationml.viewProps", relationship: "viewProps"},
	"tblStyleLst":    {content: "presentationml.tableStyles", relationship: "tableStyles"},
	"sld":            {content: "presentationml.slide", relationship: "slide"},
	"sldLayout":      {content: "presentationml.slideLayout", relationship: "slideLayout"},
	"sldMaster":      {content: "presentationml.slideMaster", relationship: "slideMaster"},
	"notes":          {content: "presentationml.notesSlide", relationship: "notesSlide"},
	"notesMaster":    {content: "presentationml.notesMaster", relationship: "notesMaster"},
	"theme":          {content: "officedocument.theme", relationship: "theme"},
	"Properties":     {content: "officedocument.extended-properties", relationship: "extended-properties"},
	"coreProperties": {content: "package.core-properties", relationship: "metadata/core-properties"},
}

func isContent(name string) bool { return name != "[Content_Types].xml" && path.Ext(name) != ".rels" }

func checkContentTypes(t *testing.T, parts map[string]element) {
	t.Helper()
	overrides := parts["[Content_Types].xml"].all("Override")
	listed := uniqueValues(t, "the content types", overrides, "PartName")
	for _, override := range overrides {
		name, contentType := override.attr("PartName"), override.attr("ContentType")
		root, exists := parts[name[1:]]
		if !exists || !strings.HasSuffix(contentType, kinds[root.XMLName.Local].content+"+xml") {
			t.Errorf("%s is missing, or no %s", name, contentType)
		}
	}
	for name := range parts {
		if isContent(name) && !listed["/"+name] {
			t.Errorf("%s has no content type", name)
		}
	}
}

func checkRelationships(t *testing.T, parts map[string]element) {
	t.Helper()
	reached := map[string]bool{}
	var visit func(name string)
	visit = func(name string) {
		folder, file := path.Split(name)
		relationships := parts[folder+"_rels/"+file+".rels"].all("Relationship")
		uniqueValues(t, name, relationships, "Id")
		targets := map[string]string{}
		for _, relationship := range relationships {
			target := path.Join(folder, relationship.attr("Target"))
			root, exists := parts[target]
			if !exists || !strings.HasSuffix(relationship.attr("Type"), "/relationships/"+kinds[root.XMLName.Local].relationship) {
				t.Errorf("%s leads to %s, which is missing or of another kind", name, target)
			}
			targets[relationship.attr("Id")] = root.XMLName.Local
			if !reached[target] {
				reached[target] = true
				visit(target)
			}
		}
		for _, kind := range []string{"sld", "sldMaster", "sldLayout", "notesMaster"} {
			for _, reference := range parts[name].all(kind + "Id") {
				if id := reference.Attributes[len(reference.Attributes)-1].Value; targets[id] != kind {
					t.Errorf("%s: %s is no %s", name, id, kind)
				}
			}
		}
	}
	visit("")
	for name := range parts {
		if isContent(name) && !reached[name] {
			t.Errorf("nothing leads to %s", name)
		}
	}
}

func TestDeckFollowsTheSchemas(t *testing.T) {
	schemas := os.Getenv("OOXML_SCHEMAS")
	if schemas == "" {
		t.Skip("set OOXML_SCHEMAS to a folder with pml.xsd, dml-main.xsd and the rest of ECMA-376's transitional schemas")
	}
	schemaFor := map[string]string{
		"http://schemas.openxmlformats.org/presentationml/2006/main": "pml.xsd",
		"http://schemas.openxmlformats.org/drawingml/2006/main":      "dml-main.xsd",
	}
	files := map[string][]string{}
	for _, data := range sampleDecks() {
		folder := t.TempDir()
		for name, root := range partsOf(t, data) {
			if !strings.HasPrefix(name, "ppt/") || !isContent(name) {
				continue
			}
			file := filepath.Join(folder, path.Base(name))
			if err := os.WriteFile(file, Must(fs.ReadFile(unzipped(data), name)), 0o666); err != nil {
				t.Fatal(err)
			}
			schema := schemaFor[root.XMLName.Space]
			files[schema] = append(files[schema], file)
		}
	}
	for schema, paths := range files {
		arguments := append([]string{"--noout", "--schema", filepath.Join(schemas, schema)}, paths...)
		if report, err := exec.Command(Need(t, "xmllint"), arguments...).CombinedOutput(); err != nil {
			t.Errorf("%v: %s", err, report)
		}
	}
}
