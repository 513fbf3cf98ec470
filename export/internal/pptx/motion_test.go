package pptx

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"hanoi-render/export/internal/clip"
	. "hanoi-render/export/internal/testkit"
	. "hanoi-render/internal/testenv"
	"hanoi-render/render"
	"hanoi-render/render/scene"
)

// playedOffset is how far a slide's effects have moved an object at some time,
// by SMIL's rule for acceleration. It is in fractions of the slide.
func playedOffset(slide, object element, milliseconds float64) (offset scene.Point) {
	for _, effect := range slide.all("cTn") {
		if effect.attr("presetClass") != "path" || effect.first("spTgt").attr("spid") != object.first("cNvPr").attr("id") {
			continue
		}
		motion := effect.first("animMotion")
		t := min(1, (milliseconds-effect.first("cond").number("delay"))/motion.first("cTn").number("dur"))
		if t < 0 {
			continue
		}
		accel, decel := effect.number("accel")/100_000, effect.number("decel")/100_000
		along := t - accel/2
		if t < accel {
			along = t * t / (2 * accel)
		} else if braking := t - (1 - decel); braking > 0 {
			along -= braking * braking / (2 * decel)
		}
		var from, to scene.Point
		Must(fmt.Sscanf(motion.attr("path"), "M %g %g L %g %g E", &from.X, &from.Y, &to.X, &to.Y))
		offset = from.Add(to.Sub(from).Mul(along / (1 - accel/2 - decel/2)))
	}
	return offset
}

// entranceOf returns the milliseconds after which an object appears, or -1.
func entranceOf(slide, object element) float64 {
	for _, effect := range slide.all("cTn") {
		if effect.attr("presetClass") == "entr" && effect.first("spTgt").attr("spid") == object.first("cNvPr").attr("id") {
			return effect.first("cond").number("delay")
		}
	}
	return -1
}

func TestSlidesPlayTheTracks(t *testing.T) {
	anim := Tower(3, render.Options{Size: slideSize})
	anim.First = 2
	tower := anim.Items
	dot := scene.NewSprite(scene.Shape{Path: scene.Circle(scene.Point{}, 9), Fill: color.NRGBA{A: 0xff}})
	late := []scene.Key{
		{T: 0.3, Offset: image.Pt(-90, 40)},
		{T: 0.5, Offset: image.Pt(0, 40)},
		{T: 0.7, Offset: image.Pt(0, 40)},
		{T: 1},
	}
	anim.Items = func(k uint64) []scene.Item {
		return append(tower(k), scene.Item{Stamp: scene.Stamp{Sprite: dot, At: image.Pt(200, 100)}, Track: late, Name: "Dot"})
	}
	parts := partsOf(t, Encoded(Encode, moving(anim, clip.Timing{MoveTime: 2 * time.Second})))
	if len(slideOf(parts, 1).all("timing")) > 0 {
		t.Error("the first slide moves")
	}
	for step := anim.First + 1; step <= anim.Last; step++ {
		slide, picture := slideOf(parts, int(step-anim.First)+1), anim.Scene(step)
		objects := objectsOf(slide)
		for i, item := range picture.Items {
			if item.Track == nil {
				continue
			}
			object := objects[slices.IndexFunc(objects, func(o element) bool { return nameOf(o) == item.Name })]
			if got := entranceOf(slide, object); got != 2000*item.Track[0].T {
				t.Errorf("step %d: %s enters after %v ms", step, item.Name, got)
			}
			for share := item.Track[0].T; share <= 1; share += 1.0 / 32 {
				played := playedOffset(slide, object, 2000*share)
				got := scene.Pt(played.X*float64(slideSize.X), played.Y*float64(slideSize.Y))
				want := scene.PointOf(picture.At(share).Stamps[i].At.Sub(item.At))
				if got.Sub(want).Length() > 8 {
					t.Errorf("step %d at %.2f: %s is off by %.0f, want %v", step, share, item.Name, got, want)
				}
			}
		}
	}
	for name, c := range map[string]*clip.Clip{"steps": moving(anim, clip.Timing{Stepwise: true}), "stills": Stills(anim)} {
		if slide := slideOf(partsOf(t, Encoded(Encode, c)), 6); len(slide.all("sp")) == 0 || len(slide.all("timing")) > 0 {
			t.Errorf("the last of the %s is missing, or moves", name)
		}
	}
}

func TestBlockOfDisksMovesAsOneGroup(t *testing.T) {
	slide := slideOf(partsOf(t, deckOf(Tower(5, render.Options{Depth: 1}))), 2)
	var moved []string
	for _, object := range objectsOf(slide) {
		if playedOffset(slide, object, 0) == (scene.Point{}) {
			continue
		}
		for _, member := range object.Children[2:] {
			moved = append(moved, nameOf(member))
		}
	}
	want := []string{"Disk 4", "Disk 3", "Disk 2", "Disk 1", "Block"}
	if effects := len(slide.all("animMotion")); effects != 3 || !slices.Equal(moved, want) {
		t.Errorf("%d effects move %q", effects, moved)
	}
}

func TestEffectsAreAsPowerPointWritesThem(t *testing.T) {
	anim := Tower(1, render.Options{})
	dot := scene.NewSprite(scene.Shape{Path: scene.Circle(scene.Point{}, 9), Fill: red})
	gliding := func(name string, from int) scene.Item {
		track := []scene.Key{{Offset: image.Pt(from, 5)}, {T: 0.5, Offset: image.Pt(0, 5)}, {T: 1}}
		return scene.Item{Stamp: scene.Stamp{Sprite: dot}, Name: name, Track: track}
	}
	anim.Items = func(uint64) []scene.Item {
		return []scene.Item{gliding("Bare", 10), gliding("One", 20), gliding("Pair", 20)}
	}
	slide := slideOf(partsOf(t, deckOf(anim)), 2)
	names := map[string]string{}
	for _, identity := range slide.all("cNvPr") {
		names[identity.attr("id")] = identity.attr("name")
	}

	var got []string
	for _, effect := range slide.all("cTn") {
		if class := effect.attr("presetClass"); class != "" {
			got = append(got, fmt.Sprintf("%s %s %q", class, names[effect.first("spTgt").attr("spid")], effect.attr("grpId")))
		}
	}
	for _, build := range slide.all("bldP") {
		got = append(got, fmt.Sprintf("build %s %q %s", names[build.attr("spid")], build.attr("grpId"), build.attr("animBg")))
	}
	// An entrance hides its object during a transition.
	want := []string{
		`entr Bare "0"`, `path Bare "1"`, `path Bare "2"`, `entr Pair ""`, `path Pair ""`, `path Pair ""`,
		`build Bare "0" 1`, `build Bare "1" 1`, `build Bare "2" 1`,
	}
	if shapes, bodies := len(slide.all("sp")), len(slide.all("txBody")); bodies != shapes {
		t.Errorf("only %d of %d shapes have a body", bodies, shapes)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
