package movetext

// A Move is a move as it was written.
type Move struct {
	Line     int32
	Disk     Disk
	From, To Peg
}

// isSame is true of "disk 1 from A to C" and "A -> C".
func (m Move) isSame(other Move) bool {
	disksAgree := m.Disk == other.Disk || min(m.Disk, other.Disk) == NoDisk
	return disksAgree && m.From == other.From && m.To == other.To
}

// A Disk is the number that a move gives its disk, whether the list counts from 0 or from 1.
type Disk int8

// NoDisk is the Disk of a move that names none. It is less than any other Disk.
const NoDisk Disk = -1

func diskNumbered(n int32) Disk {
	const tooLarge = 127 // for any puzzle
	return Disk(min(n, tooLarge))
}

func (d Disk) couldBeSmallest() bool { return d <= 1 }

// A Peg is what a move calls a peg. Which peg of a board that is, is for the caller to say.
type Peg uint8

// The pegs that are called by a word. [Number], [Letter] and [Named] give the others.
const (
	noPeg  Peg = iota
	Left       // "left"
	Middle     // "centre", and also "auxiliary"
	Right      // "right"
	Source     // "start"
	Target     // "destination"

	firstNumber
	firstLetter = firstNumber + beyondDigits + 1
	firstName   = firstLetter + 26
)

const beyondDigits = 10 // stands for every larger number too, since no board has such a peg

// Number returns the peg that is called by a number.
func Number(n int) Peg { return firstNumber + Peg(min(n, beyondDigits)) }

// Letter returns the peg that is called by a letter from 'A' to 'Z'.
func Letter(capital byte) Peg { return firstLetter + Peg(capital-'A') }

// Named returns the peg that is called by one of the caller's names.
func Named(index int) Peg { return firstName + Peg(index) }

// Letter returns the capital that p is called by, if any.
func (p Peg) Letter() (capital byte, ok bool) {
	return 'A' + byte(p-firstLetter), firstLetter <= p && p < firstName
}
