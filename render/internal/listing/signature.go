package listing

import (
	"regexp"
	"slices"
)

var (
	placeholderPattern = regexp.MustCompile(`\{[\pL\d_-]+\}`)

	// Only in a plain list does a placeholder's place say which argument it is. "{from}→{to}" says that itself.
	plainList = regexp.MustCompile(`^[^{]*(?:\{\w+\}[, ]*)+[^{]*$`)
)

// placeholders lists those of a signature that the head has a parameter for, in the head's order.
func (h head) placeholders() []string {
	byParameter := map[string]string{h.disk: "{disk}", h.from: "{from}", h.to: "{to}", h.via: "{via}"}
	var placeholders []string
	for _, parameter := range firstOfEach(h.words, []string{h.disk, h.from, h.to, h.via}) {
		placeholders = append(placeholders, byParameter[parameter])
	}
	return placeholders
}

// InOwnOrder returns signature with its placeholders in the order of the procedure's parameters, where that is known.
func (l *Listing) InOwnOrder(signature string) string {
	if !plainList.MatchString(signature) {
		return signature
	}
	order := l.head.placeholders()
	sorted := only(placeholderPattern.FindAllString(signature, -1), order)
	slices.SortFunc(sorted, func(a, b string) int { return slices.Index(order, a) - slices.Index(order, b) })
	return placeholderPattern.ReplaceAllStringFunc(signature, func(placeholder string) string {
		if slices.Contains(order, placeholder) {
			placeholder, sorted = sorted[0], sorted[1:]
		}
		return placeholder
	})
}

// OwnSignature returns a signature with the procedure's name and order, or "" if those are not known.
func (l *Listing) OwnSignature() string {
	if l.head.function == "" {
		return ""
	}
	return l.head.function + l.InOwnOrder("({disk}, {from}, {to}, {via})")
}
