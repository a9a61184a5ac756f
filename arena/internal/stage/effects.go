package stage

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

// effect is an event that is on show.
type effect struct {
	arena.Event
	from, at Spot
	age      float64 // in ticks
	life     float64 // the share of its lifetime that has passed
}

func (s *set) effects(show func(effect)) {
	for _, event := range s.recent {
		if age := s.age(event.Tick); age < lifetime(event.Kind) {
			show(effect{event, Centre(event.From), Centre(event.At), age, age / lifetime(event.Kind)})
		}
	}
}

// effectBelow paints the signals that robots stand over.
func (s *set) effectBelow(e effect) {
	switch e.Kind {
	case arena.EventLook:
		s.eyeBeam(e)
	case arena.EventRadar:
		s.radarPulse(e)
	case arena.EventSend:
		s.radioLines(e)
	case arena.EventSpy:
		s.dashes(e.at, e.from, e.life, paint.Danger)
	case arena.EventBlast:
		reach := s.camera.area(paint.Box(e.At.Column, e.At.Row, 1, 1).Inset(-e.Value))
		s.pen.Fill(reach, paint.Danger.Fade(0.25*fading(e.life)))
	}
}

func (s *set) effectAbove(e effect) {
	switch e.Kind {
	case arena.EventFire:
		s.pen.Sprite(s.sheet.Flash, s.camera.Pixel(e.from.toward(e.at, 0.75)), s.camera.Cell*2/3, 0, paint.Accent.Fade(2-2*e.life))
	case arena.EventImpact:
		s.impact(e)
	case arena.EventCrumble:
		s.debris(e, 14, 1.1, 0x9C9084FF)
	case arena.EventBlast:
		s.fireball(e, e.at, paint.Tile*e.Value+paint.Tile/2)
		s.debris(e, 20, float64(e.Value)+1, paint.Accent)
	case arena.EventDeath:
		s.fireball(e, e.at, paint.Tile*5/4)
		s.debris(e, 20, 2.2, s.Actor(e.Robot).Side.Color)
	case arena.EventRecharge:
		s.recharge(e)
	case arena.EventRespawn:
		s.ring(e.at, 1.2*(1-e.life)+0.4, paint.Ink.Fade(fading(e.life)))
	}
}

func (s *set) effectCaption(e effect) {
	switch e.Kind {
	case arena.EventHit:
		s.caption(e, "-"+strconv.Itoa(e.Value), paint.Danger)
	case arena.EventPickUp:
		s.caption(e, "+"+strconv.Itoa(e.Value), paint.Arms)
	case arena.EventFault:
		e.at = s.Place(e.Robot)
		s.caption(e, "fault", paint.Signal)
	}
}

// fading returns the opacity of something that dies away. It falls in a few
// steps, since every new shade costs a GIF bytes.
func fading(life float64) float64 {
	const steps = 4
	return math.Ceil((1-life)*steps) / steps
}

func (s *set) eyeBeam(e effect) {
	length := e.from.Distance(e.at)
	end, color := e.from.toward(e.at, 1-0.5/length), s.Actor(e.Robot).Side.Color
	strength := math.Ceil(2*(1-e.life)+0.01) / 2
	if e.Thing == arena.Robot {
		s.beam(e.from, end, 3, color.Fade(0.2*strength))
		s.beam(e.from, end, 1, color.Mix(paint.White, 0.4).Fade(0.8*strength))
	} else {
		s.beam(e.from, end, 1, color.Fade(0.28*strength))
	}
	s.dot(end, 2, color.Fade(0.8*strength))
}

func (s *set) radarPulse(e effect) {
	const leastReach = 3
	color, reach := s.Actor(e.Robot).Side.Color.Mix(paint.White, 0.3), float64(leastReach)
	if e.Thing != arena.Nothing {
		reach = max(reach, e.from.Distance(e.at))
		s.sprite(s.sheet.Brackets, e.at, 0, color.Fade(fading(e.life)))
	}
	s.ring(e.from, reach*math.Sqrt(e.life), color.Fade(0.9*fading(e.life)))
	s.ring(e.from, reach*e.life*0.7, color.Fade(0.5*fading(e.life)))
}

func (s *set) ring(centre Spot, radius float64, color paint.Color) {
	dots := min(int(radius*24)+8, 120)
	for i := range dots {
		s.dot(centre.away(float64(i)/float64(dots), radius), 1.5, color)
	}
}

// radioLines joins a sender to its addressee. A call to everyone is drawn only
// to the first few friends, or a crowd would hide the field.
func (s *set) radioLines(e effect) {
	const most = 5
	hearers := s.Actor(e.Robot).Side.Members
	if e.Other < 0 || e.Other > len(s.Actors) {
		hearers = nil
	} else if e.Other > 0 {
		hearers = s.Actors[e.Other-1:][:1]
	}
	s.ring(e.from, 0.6+0.5*e.life, paint.Signal.Fade(fading(e.life)))
	lines := 0
	for _, hearer := range hearers {
		if hearer.Number != e.Robot && s.standing(hearer) && lines < most {
			s.dashes(e.from, s.Place(hearer.Number), e.life, paint.Signal)
			lines++
		}
	}
}

// dashes paints a dotted line, and a packet that travels along it.
func (s *set) dashes(from, to Spot, life float64, color paint.Color) {
	dots := min(int(from.Distance(to)*3)+1, 40)
	for i := range dots {
		s.dot(from.toward(to, float64(i)/float64(dots)), 1.5, color.Fade(1.5*fading(life)))
	}
	s.dot(from.toward(to, min(life*1.5, 1)), 3, color.Mix(paint.White, 0.5))
}

func (s *set) impact(e effect) {
	if e.age < strikePhase {
		direction := arena.North
		for direction < arena.West && e.From.Toward(direction, 1) != e.At {
			direction++
		}
		s.missile(e.from.toward(e.at, e.age), direction, e.age, s.Actor(e.Robot))
		return
	}
	e.at = e.from.toward(e.at, 0.6)
	if e.Thing == arena.Robot || e.Thing == arena.Missile {
		s.fireball(e, e.at, paint.Tile*5/8)
	} else {
		s.fireball(e, e.at, paint.Tile/3)
	}
	s.debris(e, 6, 0.8, paint.Accent)
}

// sinceStrike returns the share of an effect that has passed since the missile
// arrived. It is negative until then.
func (e effect) sinceStrike() float64 {
	return (e.age - strikePhase) / (lifetime(e.Kind) - strikePhase)
}

func (s *set) fireball(e effect, at Spot, radius int) {
	if life := e.sinceStrike(); life >= 0 {
		s.sprite(s.sheet.Fireball(radius, int(life*art.FireballFrames)), at, e.Tick*paint.Turns/4, paint.White)
	}
}

func (s *set) debris(e effect, pieces int, reach float64, color paint.Color) {
	life := e.sinceStrike()
	for i := 0; i < pieces && life >= 0; i++ {
		speed := 0.4 + 0.6*art.Noise(i, e.Tick, 1)
		at := e.at.away(art.Noise(i, e.Tick, 2), reach*speed*math.Sqrt(life+0.05))
		s.dot(at, float64(1+i%2), color.Fade(2*fading(life)))
	}
}

func (s *set) recharge(e effect) {
	if e.Value == 0 {
		return
	}
	if e.age <= 1.5 {
		s.beam(e.from, e.from.toward(e.at, 0.6), 3, paint.Energy.Fade(0.6))
		s.beam(e.from, e.from.toward(e.at, 0.6), 1, paint.White)
	}
	for i := range 3 {
		spark := Spot{e.at.X + art.Noise(i, e.Tick, 3) - 0.5, e.at.Y + 0.3 - 1.2*e.life - 0.3*art.Noise(i, e.Tick, 4)}
		s.dot(spark, 1.5, paint.Energy.Fade(fading(e.life)))
	}
}

// caption floats a few letters up from a cell.
func (s *set) caption(e effect, text string, color paint.Color) {
	font := paint.Font{Style: paint.Bold, Size: min(max(s.pixels(7), s.pen.Px(10)), s.pen.Px(22))}
	at := s.camera.Pixel(Spot{e.at.X + 0.7, e.at.Y - 0.2 - 1.1*e.life})
	opacity, offset := 2*fading(e.life), max(font.Size/12, 1)
	for _, shift := range [...]image.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		s.pen.Text(at.Add(shift.Mul(offset)), font, paint.Backdrop.Fade(opacity), text)
	}
	s.pen.Text(at, font, color.Fade(opacity), text)
}
