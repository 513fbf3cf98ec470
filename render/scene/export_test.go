package scene

import "image"

var Ease = ease

// DrawSprite is gg's picture of a whole sprite.
func DrawSprite(s *Sprite) *image.RGBA { return s.draw(s.bounds) }
