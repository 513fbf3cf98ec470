package movetext

import "strings"

// A kind is the part that a token plays. Kinds are bits, so that a|b means "either".
type kind uint32

const filler kind = 0 // decoration, and words that change nothing

const (
	number   kind = 1 << iota
	letter        // or one of the caller's names
	roleWord      // calls a peg by its place or its role: "left", "source"
	joined        // goes with letter, for the first of "AC"

	fromWord
	toWord
	moveWord
	diskWord
	pegWord
	countingWord // "step"
	phaseWord
	disksWord
	puzzleWord
	stateWord // says how things are: "is", "total"
	finalWord // hints that what follows is the answer: "final", "wait"
	answerTag // says outright that what follows is the answer

	promptWord
	noteWord
	otherWord
	otherMark
	power

	opening
	closing
	comma
	colon
	period

	edge // lies before and after every wording
)

const (
	anyValue    = number | letter | roleWord
	stepWord    = countingWord | phaseWord
	manyWord    = disksWord | puzzleWord
	unknown     = promptWord | noteWord | otherWord | otherMark | power
	punctuation = opening | closing | comma | period
)

func (k kind) is(kinds kind) bool { return k&kinds != 0 }

// The vocabulary is for lines whose wording varies. Lines that share a shape need none of it.
var vocabulary = byWord(map[kind]string{
	filler:       "the top of number no id index name size st nd rd th first next now finally and then text solution output",
	fromWord:     "from off",
	toWord:       "to onto into > → ⇒ ⟶ ⟹ ➔ ➜ ➝ ➞ ➡ ↦ ⇨ rightarrow longrightarrow",
	moveWord:     "move moving moved take put place transfer shift",
	diskWord:     "disk disc disco disque scheibe ring cylinder plate small smallest medium large largest big biggest bottom",
	pegWord:      "peg rod pole post pillar needle pin stick tower stack pile",
	countingWord: "step steps moves",
	phaseWord:    "phase part stage",
	disksWord:    "disks discs rings cylinders plates discos disques dischi scheiben",
	puzzleWord:   "hanoi puzzle everything",
	stateWord:    "is are has have holds contains empty state total complexity",
	finalWord:    "final answer complete full correct corrected revised again wait mistake instead actually wrong",
	answerTag:    "<answer> </think>",
	promptWord:   "? ？ enter type ingrese introduce digite entrez inserisci eingeben введите nhập 输 輸",
	noteWord:     "note notice observe remember tip",
	otherMark:    "< ← % ~",
	power:        "^ ⁿ",
	opening:      "( [ {",
	closing:      ") ] }",
	comma:        ", ; |",
	colon:        ": = ：",
	period:       ".",
})

var roleWords = byWord(map[Peg]string{
	Left:   "left",
	Middle: "middle mid centre center auxiliary aux spare helper temp tmp temporary intermediate",
	Right:  "right",
	Source: "source src origin start",
	Target: "destination dest dst target goal end",
})

// byWord returns the meaning of each word in wordsFor, and enters the word as "word", "Word" and "WORD".
func byWord[Meaning comparable](wordsFor map[Meaning]string) map[string]Meaning {
	meanings := map[string]Meaning{}
	for meaning, words := range wordsFor {
		for word := range strings.FieldsSeq(words) {
			letters := []rune(word)
			capitalised := strings.ToUpper(string(letters[0])) + string(letters[1:])
			for _, spelling := range []string{word, capitalised, strings.ToUpper(word)} {
				meanings[spelling] = meaning
			}
		}
	}
	return meanings
}
