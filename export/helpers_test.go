package export

import (
	"bytes"
	"context"

	. "hanoi-render/internal/testenv"
	"hanoi-render/render/scene"
)

func encoded(anim scene.Animation, opts Options) []byte {
	var data bytes.Buffer
	Must(Encode(context.Background(), &data, anim, opts))
	return data.Bytes()
}
