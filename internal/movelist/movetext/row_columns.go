package movetext

import (
	"slices"
	"strings"
)

// A column is what a heading, or a key of an object, says that its cells hold.
type column uint8

const (
	otherColumn column = iota // a number in it could name the disk: "n", "size"
	diskColumn
	fromColumn
	toColumn
	stepColumn
	moveColumn   // the step if it holds numbers, unless they are disks that were moved
	middleColumn // the disks on the middle peg
	asideColumn  // those on another peg, or anything else that is no part of a move
)

// columns says where the parts of a move are.
type columns struct {
	all                  []column
	step, disk, from, to int   // or noColumn
	others               []int // the columns that could hold the disk

	// risesOfStep is how many rows must rise before the column at step is known to hold steps. It is 0 if the heading says so.
	risesOfStep int
}

const noColumn = -1 // as slices.Index has it

func columnsOf(headings []string) (c columns) {
	for at, heading := range headings {
		column := columnOf(heading)
		c.all = append(c.all, column)
		if column == otherColumn || column == moveColumn {
			c.others = append(c.others, at)
		}
	}
	c.step = max(slices.Index(c.all, stepColumn), slices.Index(c.all, moveColumn))
	c.disk = slices.Index(c.all, diskColumn)
	c.from = slices.Index(c.all, fromColumn)
	c.to = slices.Index(c.all, toColumn)
	if c.step == noColumn && slices.Contains(c.others, 0) { // "#", "No.", "n"
		c.step, c.risesOfStep = 0, 3
		if c.disk == noColumn { // on many pegs, the disks too begin 1, 2, 3
			c.risesOfStep = mostSamples
		}
	}
	return c
}

func (c *columns) hasRoute() bool { return c.from != noColumn && c.to != noColumn }

// columnOf reads a heading such as "Disk to move", "Disc no.", "fromPeg" or "Source (0-2)".
func columnOf(heading string) column {
	kinds := kindsIn(heading)
	switch kinds &^ (pegWord | moveWord | period) {
	case fromWord:
		return fromColumn
	case toWord:
		return toColumn
	case diskWord, diskWord | toWord:
		return diskColumn
	case countingWord:
		return stepColumn
	case roleWord:
		return middleColumn
	}
	switch {
	case kinds.is(pegWord | stateWord | stepWord):
		return asideColumn
	case kinds&^period == moveWord:
		return moveColumn
	}
	return otherColumn
}

// kindsIn returns all the kinds in heading, up to any bracket.
func kindsIn(heading string) (kinds kind) {
	heading, _, _ = strings.Cut(heading, "(")
	for heading != "" {
		t := tokenAt(heading)
		heading = heading[len(t.text):]
		switch t.peg {
		case Source:
			kinds |= fromWord
		case Target:
			kinds |= toWord
		case Letter('A'), Letter('B'), Letter('C'):
			kinds |= pegWord | letter
		default:
			kinds |= t.kind
		}
	}
	return kinds
}
