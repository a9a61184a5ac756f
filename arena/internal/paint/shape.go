package paint

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// Icon is polygons on a grid of 16 by 16, each a list of x and y in turn.
type Icon [][]float32

// shapeKey is an icon at a size or, with no icon, one quarter of a disc.
type shapeKey struct {
	icon    *Icon
	size    int
	quarter image.Point
}

// Icon paints an icon of a size around a point.
func (p Pen) Icon(icon *Icon, centre image.Point, size int, color Color) {
	picture := p.shapes.get(shapeKey{icon: icon, size: size}, func() *image.RGBA {
		path, scale := vector.NewRasterizer(size, size), float32(size)/16
		for _, polygon := range *icon {
			path.MoveTo(polygon[0]*scale, polygon[1]*scale)
			for i := 2; i < len(polygon); i += 2 {
				path.LineTo(polygon[i]*scale, polygon[i+1]*scale)
			}
			path.ClosePath()
		}
		picture := image.NewRGBA(path.Bounds())
		path.Draw(picture, picture.Rect, image.White, image.Point{})
		return picture
	})
	p.Blit(picture, Around(centre, size, size).Min, color)
}

// Round fills an area with rounded corners.
func (p Pen) Round(area image.Rectangle, radius int, color Color) {
	radius = min(radius, area.Dx()/2, area.Dy()/2)
	if radius <= 0 {
		p.Fill(area, color)
		return
	}
	inner := Pad(area, radius, radius)
	p.Fill(Pad(area, 0, radius), color)
	p.Fill(Box(inner.Min.X, area.Min.Y, inner.Dx(), radius), color)
	p.Fill(Box(inner.Min.X, inner.Max.Y, inner.Dx(), radius), color)
	p.Blit(p.quarter(radius, -1, -1), inner.Min, color)
	p.Blit(p.quarter(radius, 0, -1), image.Pt(inner.Max.X, inner.Min.Y), color)
	p.Blit(p.quarter(radius, -1, 0), image.Pt(inner.Min.X, inner.Max.Y), color)
	p.Blit(p.quarter(radius, 0, 0), inner.Max, color)
}

// Card fills a rounded area and gives it an edge.
func (p Pen) Card(area image.Rectangle, fill, edge Color) {
	line := max(p.Px(1), 1)
	p.Round(area, p.Px(8), edge)
	p.Round(Pad(area, line, line), p.Px(8)-line, fill)
}

// quarter returns the quarter of a disc around 0, 0 that begins x and y radii away.
func (c *Cache) quarter(radius, x, y int) *image.RGBA {
	return c.shapes.get(shapeKey{size: radius, quarter: image.Pt(x, y)}, func() *image.RGBA {
		return Plot(Box(x*radius, y*radius, radius, radius), func(x, y int) Color {
			return White.Fade(float64(radius) + 0.5 - math.Hypot(float64(x)+0.5, float64(y)+0.5))
		})
	})
}

// Plot makes a picture from the colour of each pixel.
func Plot(bounds image.Rectangle, colorAt func(x, y int) Color) *image.RGBA {
	picture := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			picture.SetRGBA(x, y, colorAt(x, y).Premultiplied())
		}
	}
	return picture
}
