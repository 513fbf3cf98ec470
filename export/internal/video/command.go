package video

import (
	"fmt"
	"strconv"
	"strings"

	"hanoi-render/export/internal/clip"
)

// SequenceCommand returns the command that turns the PNG files of a clip's part into
// video. If othersMayFollow, the command stops at the part's last file.
func SequenceCommand(c *clip.Clip, input string, othersMayFollow bool) []string {
	filters := "scale=out_color_matrix=bt709:out_range=tv"
	pixels, output := "yuv420p", "-c:v libx264 -qp 16 -movflags +faststart hanoi.mp4"
	switch {
	case c.HasAlpha():
		pixels, output = "yuva444p10le", "-c:v prores_ks -profile:v 4444 hanoi.mov"
	case c.Size.X%2 != 0 || c.Size.Y%2 != 0:
		filters = fmt.Sprintf("crop=%d:%d:0:0,%s", c.Size.X&^1, c.Size.Y&^1, filters)
	}

	command := []string{"ffmpeg", "-framerate", c.Timeline.Rate.String()}
	if c.Part.First > 0 {
		command = append(command, "-start_number", strconv.Itoa(c.Part.First))
	}
	command = append(command, "-i", input)
	if othersMayFollow {
		command = append(command, "-frames:v", strconv.Itoa(c.Part.Last-c.Part.First+1))
	}
	command = append(command, "-vf", filters+",format="+pixels+","+tagFilter)
	return append(command, strings.Fields(tagOptions+" "+output)...)
}
