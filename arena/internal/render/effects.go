package render

import (
	"image"
	"math"
	"strconv"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/arena/internal/art"
	"github.com/rw1g/rw1/arena/internal/paint"
)

// strikePhase is when, in its tick, a missile is seen to reach what it strikes.
const strikePhase = 0.5

// lifetime returns for how many ticks an event is shown, or 0 if it is not.
func lifetime(kind arena.EventKind) float64 {
	switch kind {
	case arena.EventFire:
		return 1.5
	case arena.EventLook:
		return 2
	case arena.EventImpact, arena.EventSpy:
		return 3.5
	case arena.EventRadar, arena.EventSend, arena.EventRespawn, arena.EventFault:
		return 5
	case arena.EventHit, arena.EventCrumble, arena.EventPickUp, arena.EventRecharge:
		return 6
	case arena.EventBlast, arena.EventDeath:
		return 9
	}
	return 0
}

// effect is an event that is still visible.
type effect struct {
	arena.Event
	from, at Spot
	age      float64 // in ticks
	life     float64 // the share of its lifetime that has passed
}

func (f *fieldPainter) effects(show func(effect)) {
	for _, event := range f.recent {
		if age := f.age(event.Tick); age < lifetime(event.Kind) {
			show(effect{event, Centre(event.From), Centre(event.At), age, age / lifetime(event.Kind)})
		}
	}
}

// effectBelow paints the effects that are drawn under the robots.
func (f *fieldPainter) effectBelow(e effect) {
	switch e.Kind {
	case arena.EventLook:
		f.eyeBeam(e)
	case arena.EventRadar:
		f.radarPulse(e)
	case arena.EventSend:
		f.radioLines(e)
	case arena.EventSpy:
		f.dashes(e.at, e.from, e.life, paint.Danger)
	case arena.EventBlast:
		reach := f.camera.area(paint.Box(e.At.Column, e.At.Row, 1, 1).Inset(-e.Value))
		f.pen.Fill(reach, paint.Danger.Fade(0.25*fading(e.life)))
	}
}

func (f *fieldPainter) effectAbove(e effect) {
	switch e.Kind {
	case arena.EventFire:
		f.pen.Sprite(f.sprites.Flash, f.camera.Pixel(e.from.toward(e.at, 0.75)), f.camera.Cell*2/3, 0, paint.Accent.Fade(2-2*e.life))
	case arena.EventImpact:
		f.impact(e)
	case arena.EventCrumble:
		f.debris(e, 14, 1.1, 0x9C9084FF)
	case arena.EventBlast:
		f.fireball(e, e.at, paint.Tile*e.Value+paint.Tile/2)
		f.debris(e, 20, float64(e.Value)+1, paint.Accent)
	case arena.EventDeath:
		f.fireball(e, e.at, paint.Tile*5/4)
		f.debris(e, 20, 2.2, f.Robot(e.Robot).Side.Color)
	case arena.EventRecharge:
		f.recharge(e)
	case arena.EventRespawn:
		f.ring(e.at, 1.2*(1-e.life)+0.4, paint.Foreground.Fade(fading(e.life)))
	}
}

func (f *fieldPainter) effectCaption(e effect) {
	switch e.Kind {
	case arena.EventHit:
		f.caption(e, "-"+strconv.Itoa(e.Value), paint.Danger)
	case arena.EventPickUp:
		f.caption(e, "+"+strconv.Itoa(e.Value), paint.Missiles)
	case arena.EventFault:
		e.at = f.Place(e.Robot)
		f.caption(e, "fault", paint.Violet)
	}
}

// fading returns the opacity of an effect as it ages. It falls in a few
// steps, since every new shade costs a GIF bytes.
func fading(life float64) float64 {
	const steps = 4
	return math.Ceil((1-life)*steps) / steps
}

func (f *fieldPainter) eyeBeam(e effect) {
	length := e.from.Distance(e.at)
	end, color := e.from.toward(e.at, 1-0.5/length), f.Robot(e.Robot).Side.Color
	strength := math.Ceil(2*(1-e.life)+0.01) / 2
	if e.Thing == arena.Robot {
		f.beam(e.from, end, 3, color.Fade(0.2*strength))
		f.beam(e.from, end, 1, color.Mix(paint.White, 0.4).Fade(0.8*strength))
	} else {
		f.beam(e.from, end, 1, color.Fade(0.28*strength))
	}
	f.dot(end, 2, color.Fade(0.8*strength))
}

func (f *fieldPainter) radarPulse(e effect) {
	const leastReach = 3
	color, reach := f.Robot(e.Robot).Side.Color.Mix(paint.White, 0.3), float64(leastReach)
	if e.Thing != arena.Nothing {
		reach = max(reach, e.from.Distance(e.at))
		f.sprite(f.sprites.Brackets, e.at, 0, color.Fade(fading(e.life)))
	}
	f.ring(e.from, reach*math.Sqrt(e.life), color.Fade(0.9*fading(e.life)))
	f.ring(e.from, reach*e.life*0.7, color.Fade(0.5*fading(e.life)))
}

func (f *fieldPainter) ring(centre Spot, radius float64, color paint.Color) {
	dots := min(int(radius*24)+8, 120)
	for i := range dots {
		f.dot(centre.away(float64(i)/float64(dots), radius), 1.5, color)
	}
}

// radioLines joins a sender to its addressee. A message to everyone is drawn only
// to the first few friends, or a crowd would hide the field.
func (f *fieldPainter) radioLines(e effect) {
	const most = 5
	receivers := f.Robot(e.Robot).Side.Members
	if e.Other < 0 || e.Other > len(f.Robots) {
		receivers = nil
	} else if e.Other > 0 {
		receivers = f.Robots[e.Other-1:][:1]
	}
	f.ring(e.from, 0.6+0.5*e.life, paint.Violet.Fade(fading(e.life)))
	lines := 0
	for _, receiver := range receivers {
		if receiver.Number != e.Robot && f.intact(receiver) && lines < most {
			f.dashes(e.from, f.Place(receiver.Number), e.life, paint.Violet)
			lines++
		}
	}
}

// dashes paints a dotted line, and a packet that travels along it.
func (f *fieldPainter) dashes(from, to Spot, life float64, color paint.Color) {
	dots := min(int(from.Distance(to)*3)+1, 40)
	for i := range dots {
		f.dot(from.toward(to, float64(i)/float64(dots)), 1.5, color.Fade(1.5*fading(life)))
	}
	f.dot(from.toward(to, min(life*1.5, 1)), 3, color.Mix(paint.White, 0.5))
}

func (f *fieldPainter) impact(e effect) {
	if e.age < strikePhase {
		direction := arena.North
		for direction < arena.West && e.From.Toward(direction, 1) != e.At {
			direction++
		}
		f.missile(e.from.toward(e.at, e.age), direction, e.age, f.Robot(e.Robot))
		return
	}
	e.at = e.from.toward(e.at, 0.6)
	if e.Thing == arena.Robot || e.Thing == arena.Missile {
		f.fireball(e, e.at, paint.Tile*5/8)
	} else {
		f.fireball(e, e.at, paint.Tile/3)
	}
	f.debris(e, 6, 0.8, paint.Accent)
}

// sinceStrike returns the share of an effect that has passed since the missile
// arrived. It is negative until then.
func (e effect) sinceStrike() float64 {
	return (e.age - strikePhase) / (lifetime(e.Kind) - strikePhase)
}

func (f *fieldPainter) fireball(e effect, at Spot, radius int) {
	if life := e.sinceStrike(); life >= 0 {
		f.sprite(f.sprites.Fireball(radius, int(life*art.FireballFrames)), at, e.Tick*paint.Turns/4, paint.White)
	}
}

func (f *fieldPainter) debris(e effect, pieces int, reach float64, color paint.Color) {
	life := e.sinceStrike()
	for i := 0; i < pieces && life >= 0; i++ {
		speed := 0.4 + 0.6*art.Noise(i, e.Tick, 1)
		at := e.at.away(art.Noise(i, e.Tick, 2), reach*speed*math.Sqrt(life+0.05))
		f.dot(at, float64(1+i%2), color.Fade(2*fading(life)))
	}
}

func (f *fieldPainter) recharge(e effect) {
	if e.Value == 0 {
		return
	}
	if e.age <= 1.5 {
		f.beam(e.from, e.from.toward(e.at, 0.6), 3, paint.Energy.Fade(0.6))
		f.beam(e.from, e.from.toward(e.at, 0.6), 1, paint.White)
	}
	for i := range 3 {
		spark := Spot{e.at.X + art.Noise(i, e.Tick, 3) - 0.5, e.at.Y + 0.3 - 1.2*e.life - 0.3*art.Noise(i, e.Tick, 4)}
		f.dot(spark, 1.5, paint.Energy.Fade(fading(e.life)))
	}
}

// caption floats a few letters up from a cell.
func (f *fieldPainter) caption(e effect, text string, color paint.Color) {
	font := paint.Font{Style: paint.Bold, Size: min(max(f.pixels(7), f.pen.Px(10)), f.pen.Px(22))}
	at := f.camera.Pixel(Spot{e.at.X + 0.7, e.at.Y - 0.2 - 1.1*e.life})
	opacity, offset := 2*fading(e.life), max(font.Size/12, 1)
	for _, shift := range [...]image.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		f.pen.Text(at.Add(shift.Mul(offset)), font, paint.Background.Fade(opacity), text)
	}
	f.pen.Text(at, font, color.Fade(opacity), text)
}
