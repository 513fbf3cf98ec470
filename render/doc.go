// Package render describes a solution as pictures in motion, and paints them.
//
// [Animate] and [Sheet] turn a solution into an [Animation], which gives a
// [Scene] for each step. A scene is data: a list of [Sprite]s, each a few
// filled paths, that stand still or glide along a track. Text is already glyph
// outlines, and positions are whole pixels. Package export plays scenes back
// in each file format without knowing what they show.
//
// [Scene.At] freezes a scene into a [Frame], and [Frame.Image] paints it.
// Encoders that pay only for what changed use [Changes] and a [Painter].
//
// The package imports solver, and is the only one that imports gg.
package render
