// Package solver solves Tower of Hanoi puzzles and judges lists of moves.
//
// A [Puzzle] is two positions ([State]) and a [Rule]. [Solve] returns a
// [Solution], which knows its length and gives the position after any move
// without replaying the moves before it, so 64 disks cost no more than 5.
// An [Algorithm] chooses one of two well-known methods instead, for teaching.
//
// A [Tour] visits several positions in turn; see [SolveTour].
//
// [ReadMoves] reads a list of moves written by a person or a program,
// [MoveList.Play] turns it into a Solution, and [Judge] grades it. A text
// whose verdict would be a guess gets an error, and [ReadOptions] can say how to read it.
// [PegNames] lets solutions and lists call the pegs by other names.
//
// The package knows nothing of pictures or files.
package solver
