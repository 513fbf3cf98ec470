package solver_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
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

func ExampleSolveTour() {
	tower := func(peg solver.Peg) solver.State {
		state, err := solver.Tower(3, 3, peg)
		if err != nil {
			log.Fatal(err)
		}
		return state
	}
	stops := []solver.State{tower(solver.B), tower(solver.C), tower(solver.A)}
	solution, err := solver.SolveTour(solver.Tour{Start: tower(solver.A), Stops: stops})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solution.Len(), "moves, by way of", solution.State(7), "and", solution.State(14))
	// Output: 21 moves, by way of /3,2,1/ and //3,2,1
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

func ExampleAlgorithm() {
	var algorithm solver.Algorithm
	if err := algorithm.UnmarshalText([]byte("Rueda")); err != nil {
		log.Fatal(err)
	}
	solution, err := algorithm.Solve(context.Background(), solver.Classic(4))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(algorithm, "takes", solution.Len(), "moves")
	fmt.Println(algorithm.UnmarshalText([]byte("greedy")))
	// Output:
	// rueda takes 15 moves
	// unknown algorithm "greedy"; the choices are shortest, recursive, rueda
}

func ExampleSolveContext() {
	start, _ := solver.Tower(20, 4, solver.A)
	goal, _ := solver.Tower(20, 4, solver.C)
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	_, err := solver.SolveContext(ctx, solver.Puzzle{Start: start, Goal: goal, Rule: solver.Adjacent})
	fmt.Println(err)
	// Output: context canceled
}

func ExampleJudgeContext() {
	solution, err := solver.SolveRueda(solver.Classic(3))
	if err != nil {
		log.Fatal(err)
	}
	verdict, err := solver.JudgeContext(context.Background(), solution)
	fmt.Println(verdict.Solved, verdict.Shortest.Len(), err)
	// Output: true 7 <nil>
}

// Positions, pegs and the named choices are text in JSON, TOML and flag.TextVar.
func ExampleState_UnmarshalText() {
	var puzzle solver.Puzzle
	if err := json.Unmarshal([]byte(`{"Start": "2,1//", "Goal": "/1/2", "Rule": "Cyclic"}`), &puzzle); err != nil {
		log.Fatal(err)
	}
	solution, err := solver.Solve(puzzle)
	if err != nil {
		log.Fatal(err)
	}
	if err := json.NewEncoder(os.Stdout).Encode([]any{puzzle, solution.Move(1)}); err != nil {
		log.Fatal(err)
	}
	// Output: [{"Start":"2,1//","Goal":"/1/2","Rule":"cyclic"},{"Disk":1,"From":"A","To":"B"}]
}

func ExamplePegNames() {
	names := solver.PegNames{"Start", "Hilfe", "Ziel"}
	solution, err := solver.Solve(solver.Classic(2))
	if err != nil {
		log.Fatal(err)
	}
	named, err := solution.WithPegNames(names)
	if err != nil {
		log.Fatal(err)
	}
	if err := named.Write(os.Stdout, solver.Text, 0, named.Len()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(names.Peg("ziel"))
	// Output:
	// Move disk 1 from Start to Hilfe
	// Move disk 2 from Start to Ziel
	// Move disk 1 from Hilfe to Ziel
	// C <nil>
}

func ExampleReadOptions() {
	const text = `Scheibe 1 von links nach Mitte
Scheibe 2 von links nach rechts
Scheibe 1 von Mitte nach rechts
Scheibe 1 von rechts nach links`
	options := solver.ReadOptions{PegNames: solver.PegNames{"links", "Mitte", "rechts"}, LastLine: 3}
	list, err := options.ReadMoves(strings.NewReader(text))
	if err != nil {
		log.Fatal(err)
	}
	played, err := list.Play(solver.Classic(2))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v %v\n", list.Lines(), solver.Judge(played).Solved)
	// Output: {First:1 Last:3 LeftOut:false} true
}
