// Package scene describes pictures in motion as data, and paints them.
//
// An [Animation] gives a [Scene] for each step. A scene is a list of [Sprite]s,
// each a few filled paths, that stand still or glide along a track. Text is
// already glyph outlines, and positions are whole pixels.
//
// [Scene.At] freezes a scene into a [Frame], and [Frame.Image] paints it.
// To repaint only what changed, give [Frame.Draw] the areas from [Changes].
//
// The package knows nothing of disks or of file formats. It is the only
// package of this module that imports gg.
package scene
