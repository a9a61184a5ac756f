package report

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/png"
	"sync"

	"github.com/rw1g/rw1/arena/face"
	"github.com/rw1g/rw1/vm"
)

// portrait is a robot's face, and the colour of the frame around it.
type portrait struct {
	Picture template.URL
	Color   string
}

// encoderBuffers saves making a compressor, which costs far more than a portrait does.
var encoderBuffers bufferPool

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.pool.Put(buffer) }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.pool.Get().(*png.EncoderBuffer) // the encoder makes one for nil
	return buffer
}

// portraitOf frames an IMAGE in the robot's COLOR. Robots with no IMAGE all have
// the same plain face, so their frame takes its colour from their fingerprint to
// tell them apart, and so does the face of one that has no COLOR either.
func portraitOf(program *vm.Program) portrait {
	header, fingerprint := &program.Bytecode().Header, program.Fingerprint()
	frame := colorFrom(fingerprint[0:3])
	if header.HasImage && header.HasColor {
		frame = header.Color
	}
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.NoCompression, BufferPool: &encoderBuffers}
	_ = encoder.Encode(&data, face.Of(program, colorFrom(fingerprint[3:6]))) // memory takes every write
	return portrait{
		Picture: template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(data.Bytes())),
		Color:   fmt.Sprintf("#%06x", frame),
	}
}

// colorFrom makes 0xRRGGBB of three random bytes. It leaves out the darkest
// colours, in which a face's mouth would not show.
func colorFrom(random []byte) (rgb uint32) {
	for _, b := range random {
		rgb = rgb<<8 | (0x30 + uint32(b)*3/4)
	}
	return rgb
}
