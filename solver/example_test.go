package solver_test

import (
	"fmt"
	"log"
	"strings"

	"hanoi-render/solver"
)

func Example() {
	solution, err := solver.Solve(solver.Classic(2))
	if err != nil {
		log.Fatal(err)
	}
	for move := range solution.Moves(0, solution.Len()) {
		fmt.Println(move)
	}
	fmt.Println("After two moves:", solution.State(2))
	// Output:
	// Move disk 1 from A to B
	// Move disk 2 from A to C
	// Move disk 1 from B to C
	// After two moves: /1/2
}

func ExampleJudge() {
	list, err := solver.ReadMoves(strings.NewReader("A -> C\nA -> C\n"))
	if err != nil {
		log.Fatal(err)
	}
	played, err := list.Play(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.Judge(played).Illegal)
	// Output: move 2 puts disk 2 on the smaller disk 1
}
