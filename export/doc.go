// Package export writes a [scene.Animation] as pictures, video, slides, a web
// page or text. [Format] lists the kinds of file.
//
// [Save] writes to a path, whose extension picks the format. A path with a
// number pattern, such as frames/%04d.png, or one that ends in a slash, gets a
// file for each frame. [Encode] writes to any io.Writer, [SaveStep] saves one
// picture, and [Images] hands the frames to an encoder of your own. [Check] finds
// what Save would refuse, without doing the work. The zero [Options] give smooth
// motion that loops; [Options.Stills] gives a picture for each step instead.
//
// The same input gives the same bytes, with any number of workers, and a file
// is replaced only once the new file is whole. A call returns within half a
// second of the end of its context. Video needs ffmpeg on PATH.
//
// The package plays scenes back and knows nothing of the puzzle: it imports
// render/scene, and not solver.
package export
