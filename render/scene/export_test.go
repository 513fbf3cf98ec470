package scene

import "image"

var (
	Ease = ease
	Over = over
)

// DrawSprite is gg's picture of a whole sprite.
func DrawSprite(s *Sprite) *image.RGBA { return s.draw(s.bounds) }
