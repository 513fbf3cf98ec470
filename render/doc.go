// Package render draws a solution.
//
// [Animate] and [Sheet] turn a solution and [Options] into a
// [scene.Animation], which package export writes in any format, and which can
// paint itself: anim.Scene(k).At(1).Image() is step k. [Crop] trims the result.
//
// A step is a move, unless the options ask for the recursion itself: then a
// block of disks can move as one, and calls and returns can be steps too. A
// [Storyboard] says what happens in each.
//
// Nothing that was asked for is left out in silence: the animation's Remarks say
// what had no room, and at which size it would.
//
// The package imports solver and scene, and knows nothing of file formats.
package render
