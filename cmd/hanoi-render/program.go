package main

import (
	"cmp"
	"runtime"
	"runtime/debug"

	"hanoi-render/cmd/hanoi-render/internal/flags"
)

const programName = "hanoi-render"

// version is set by the release build.
var version string

// Each topic declares its flags in a file of its own.
const (
	puzzleTopic     flags.Topic = "The puzzle"
	movesTopic      flags.Topic = "Move lists"
	explainingTopic flags.Topic = "Explaining"
	looksTopic      flags.Topic = "Words and looks"
	fitTopic        flags.Topic = "Fit"
	timeTopic       flags.Topic = "Time"
	outputTopic     flags.Topic = "Output"
)

// declared holds every flag of every verb.
var declared []*flags.Spec

// declare adds a flag to its verbs.
func declare[T any](parser flags.Parser[T], s flags.Spec) flags.Flag[T] {
	f := flags.New(parser, s)
	declared = append(declared, f.Spec)
	return f
}

func program() flags.Program {
	return flags.Program{
		Name:    programName,
		Version: buildVersion(),
		Tagline: "solves a Tower of Hanoi puzzle, and draws it",
		Introduction: "The verb says what to make, and the extension of `-o` says the format. Flags with no verb mean `animate`.\n" +
			"A flag takes one value, unless it says that it may repeat.\n",
		Hint:  "Flags with no verb mean animate. The extension of -o picks the format.",
		Verbs: verbs(),
		Flags: declared,
		MostUsed: []*flags.Spec{
			disksFlag.Spec, outputFlag.Spec, themeFlag.Spec, showFlag.Spec, titleFlag.Spec, sizeFlag.Spec,
			moveTimeFlag.Spec, durationFlag.Spec, stepRangeFlag.Spec, stillStepsFlag.Spec, sheetStepsFlag.Spec,
		},
		Topics:   []flags.Topic{explainingTopic, looksTopic, timeTopic, fitTopic, puzzleTopic, movesTopic, outputTopic},
		Synonyms: synonyms,
		FlagFor:  flagFor,
	}
}

func buildVersion() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "(devel)" {
		name = cmp.Or(name, info.Main.Version)
	}
	return cmp.Or(name, "devel") + " (" + runtime.Version() + ", " + runtime.GOOS + "/" + runtime.GOARCH + ")"
}
