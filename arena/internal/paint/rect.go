package paint

import "image"

// Box returns the rectangle of a size whose top left corner is x, y.
func Box(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+max(width, 0), y+max(height, 0))}
}

// Middle returns the centre of an area.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }

// Around returns the rectangle of a size with its centre at a point.
func Around(centre image.Point, width, height int) image.Rectangle {
	return Box(centre.X-width/2, centre.Y-height/2, width, height)
}

// Pad returns an area less a margin at its sides, and one above and below.
func Pad(area image.Rectangle, x, y int) image.Rectangle {
	return Box(area.Min.X+x, area.Min.Y+y, area.Dx()-2*x, area.Dy()-2*y)
}

// Inside returns an area moved as little as brings it within bounds.
func Inside(area, bounds image.Rectangle) image.Rectangle {
	area = area.Add(image.Pt(min(bounds.Max.X-area.Max.X, 0), min(bounds.Max.Y-area.Max.Y, 0)))
	return area.Add(image.Pt(max(bounds.Min.X-area.Min.X, 0), max(bounds.Min.Y-area.Min.Y, 0)))
}

// CutTop takes a strip, or as much of it as there is, off the top of an area.
func CutTop(area *image.Rectangle, height int) image.Rectangle {
	strip := Box(area.Min.X, area.Min.Y, area.Dx(), min(height, area.Dy()))
	area.Min.Y = strip.Max.Y
	return strip
}

// CutLeft is [CutTop] for the left side.
func CutLeft(area *image.Rectangle, width int) image.Rectangle {
	strip := Box(area.Min.X, area.Min.Y, min(width, area.Dx()), area.Dy())
	area.Min.X = strip.Max.X
	return strip
}

// CutBottom is [CutTop] for the bottom.
func CutBottom(area *image.Rectangle, height int) image.Rectangle {
	strip := *area
	*area = CutTop(&strip, strip.Dy()-height)
	return strip
}

// CutRight is [CutTop] for the right side.
func CutRight(area *image.Rectangle, width int) image.Rectangle {
	strip := *area
	*area = CutLeft(&strip, strip.Dx()-width)
	return strip
}
