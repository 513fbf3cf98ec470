// Package typeset turns lines of text into filled outlines. It knows fonts and
// scripts, and nothing of puzzles or file formats.
//
// A [Setter] chooses a font for each word, cuts the text into runs of one font,
// script and direction, puts the runs in visual order, and shapes each with HarfBuzz.
// The installed fonts are searched only when the Setter's own fonts lack a character.
package typeset
