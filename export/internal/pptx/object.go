package pptx

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"hanoi-render/render/scene"
)

// An object is what people select and move: a shape, a text box, or a group of objects.
type object struct {
	ID          int
	Name        string
	Box         image.Rectangle
	Description string // of the whole slide, on its first object
	Decorative  bool   // screen readers pass over the object

	Layer   layer    // of a shape
	Text    *textBox // of a text box
	Members []object // of a group
}

func (o object) hasWords() bool {
	return o.Description != "" || o.Text != nil || slices.ContainsFunc(o.Members, object.hasWords)
}

// markDecorative marks each object that has no words, but not its members too.
func markDecorative(objects []object) {
	for i, o := range objects {
		if o.hasWords() {
			markDecorative(o.Members)
		} else {
			objects[i].Decorative = true
		}
	}
}

// An objectMaker makes the objects of one slide, and numbers them.
type objectMaker struct {
	deck     *deck
	outlines outliner
	lastID   int
}

// of makes an object of each stretch of items with one name.
func (m *objectMaker) of(items []scene.Item) (objects []object) {
	for _, named := range stretches(items, sameName) {
		name := cmp.Or(named[0].Name, "Picture")
		members := m.membersOf(named)
		for i := range members {
			members[i].Name = name
			if len(members) > 1 {
				members[i].Name = fmt.Sprintf("%s, part %d", name, i+1)
			}
		}
		if len(members) > 0 {
			objects = append(objects, m.group(name, members))
		}
	}
	return objects
}

// membersOf makes a box of each text among items, and shapes of the rest.
func (m *objectMaker) membersOf(items []scene.Item) (members []object) {
	place := m.deck.canvas.place
	for _, alike := range stretches(items, sameText) {
		if text := alike[0].Text; text != nil {
			members = append(members, object{ID: m.newID(), Box: place(boundsOf(text, alike[0].At)), Text: m.deck.newTextBox(text)})
			continue
		}
		for _, l := range layersOf(alike, m.outlines) {
			members = append(members, object{ID: m.newID(), Box: place(scene.BoxOf(l.bounds)), Layer: l})
		}
	}
	return members
}

// group joins members into one object. A lone member needs no group.
func (m *objectMaker) group(name string, members []object) object {
	if len(members) == 1 {
		return members[0]
	}
	group := object{ID: m.newID(), Name: name, Members: members}
	for _, member := range members {
		group.Box = group.Box.Union(member.Box)
	}
	return group
}

func (m *objectMaker) newID() int {
	m.lastID++
	return m.lastID
}

func sameName(a, b scene.Item) bool { return a.Name == b.Name }

func sameText(a, b scene.Item) bool { return a.Text == b.Text }

func sameTrack(a, b scene.Item) bool { return slices.Equal(a.Track, b.Track) }

// stretches splits items wherever neighbours are not alike.
func stretches(items []scene.Item, alike func(a, b scene.Item) bool) (parts [][]scene.Item) {
	first := 0
	for i := 1; i <= len(items); i++ {
		if i == len(items) || !alike(items[first], items[i]) {
			parts = append(parts, items[first:i])
			first = i
		}
	}
	return parts
}
