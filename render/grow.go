package render

import (
	"image"
	"math"

	"hanoi-render/render/internal/stage"
)

// grownTitleSize is the usual size of a title on a page that grows with its grid.
func (p picture) grownTitleSize(width int) float64 {
	const widthShare, overText = 1.0 / 36, 1.25
	return max(widthShare*float64(width), overText*p.opts.textPixels(comfortableText))
}

// bodyWidth is the width of the body of a page that grows with its grid.
func (p picture) bodyWidth(pageWidth int) int {
	margins := p.margins(p.grownTitleSize(pageWidth))
	return max(1, pageWidth-margins.Left.along(pageWidth)-margins.Right.along(pageWidth))
}

// growPage returns the size of a page, with the sides that are open fitted to a grid.
func (c cellPlan) growPage(columns, rows int) image.Point {
	const leastBodyShare = 0.05 // of the height, whatever the margins ask
	width := c.opts.Size.X
	if width == 0 {
		width = c.usualWidth(columns, rows)
	}
	if width < MinSide || width > MaxSide {
		return image.Pt(width, MinSide) // to be refused
	}
	titleSize := c.grownTitleSize(width)
	bodyWidth := c.bodyWidth(width)
	tallest := c.divide(image.Pt(width, MaxSide), image.Rect(0, 0, bodyWidth, MaxSide), titleSize)
	body := tallest.title.height + tallest.result.Height + rows*c.heightFor(max(1, bodyWidth/columns), titleSize)

	margins := c.margins(titleSize)
	height := margins.Top.Pixels + float64(body) + margins.Bottom.Pixels
	share := max(leastBodyShare, 1-(margins.Top.Percent+margins.Bottom.Percent)/100)
	return image.Pt(width, max(MinSide, stage.Even(int(math.Ceil(height/share)))))
}

// usualWidth gives the cells text that is easy to read on a screen, as far as the limits allow.
func (c cellPlan) usualWidth(columns, rows int) int {
	const (
		usualEm = 15.5 // pixels
		spare   = 1.4  // for the title, the margins and captions of several lines
	)
	shape := spare * c.shape() * float64(rows) / float64(columns)
	wanted := max(DefaultWidth, float64(columns)*c.ems.X*usualEm)
	return stage.Even(int(min(wanted, MaxSide, math.Sqrt(MaxPixels/shape), MaxSide/shape)))
}
