package parse

import (
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang/internal/ast"
	"github.com/rw1g/rw1/lang/internal/scan"
	"github.com/rw1g/rw1/lang/internal/source"
	"github.com/rw1g/rw1/vm"
)

type headerState struct {
	opened    bool // ROBOT, or in 1.99 any line, has been seen
	closed    bool // a command has been seen
	given     map[string]source.Span
	imageRows int
	lastImage source.Span
}

// atHeaderLine reports whether a line of the header comes next.
func (p *parser) atHeaderLine() bool {
	first, second := p.token(), p.peek(1)
	switch {
	case first.Kind != scan.Word || second.Kind == scan.Symbol && !second.Is("#"):
		return false
	case first.IsWord("LEFT") || first.IsWord("RIGHT"):
		return second.IsWord("EYE") || second.IsWord("GUN") || !p.header.closed && second.IsName()
	case first.IsWord("FRONT") || first.IsWord("BACK"):
		return !p.header.closed || second.Kind == scan.Word
	case first.IsWord("ON"):
		return second.Kind == scan.Word
	}
	return ast.HasWord(ast.HeaderWords, first.Text)
}

// openHeader checks that the first line of a 1.99 program is ROBOT. In 2.0 an
// include with procedures in it may come first.
func (p *parser) openHeader() {
	first := p.token()
	if !p.header.opened && !first.IsWord("ROBOT") && first.Kind != scan.Invalid && first.Kind != scan.Failed {
		p.report.Errorf(first.Span, `a program opens with ROBOT "name"`)
	}
	p.header.opened = true
}

func (p *parser) headerLine() {
	keyword, header := p.take(), &p.program.Header
	word := strings.ToUpper(keyword.Text)
	if p.header.closed {
		p.fail(keyword.Span, "this line belongs in the header").Hintf("move it above the first label or command")
		return
	}
	before, handler := *header, p.program.Handler
	switch word {
	case "ROBOT":
		header.Name = p.text()
		p.header.opened = true
	case "AUTHOR":
		header.Author = p.text()
	case "COLOR":
		header.Color, header.HasColor = p.colour(), true
	case "IMAGE":
		p.imageRow(keyword)
		return
	case "ON":
		word = "ON HIT"
		p.handler()
	default:
		side, _ := ast.SideNamed(word)
		word = "device on the " + side.String()
		header.Mounts[side] = p.device()
	}
	// A library that is included twice may say the same again.
	repeated := p.header.given[word] == keyword.Span && *header == before && (handler == nil || handler.Text == p.program.Handler.Text)
	if !p.failed && !repeated {
		p.onlyOnce(word, keyword.Span)
	}
}

func (p *parser) onlyOnce(what string, at source.Span) {
	if first, repeated := p.header.given[what]; repeated {
		p.fail(at, "a second %s; the first is on %s", what, first.SeenFrom(at))
		return
	}
	if p.header.given == nil {
		p.header.given = map[string]source.Span{}
	}
	p.header.given[what] = at
}

func (p *parser) colour() uint32 {
	p.accept("#")
	token := p.token()
	value, err := strconv.ParseUint(token.Text, 16, 32)
	if token.Kind != scan.Word || len(token.Text) != len("RRGGBB") || err != nil {
		p.unexpected("six hex digits").Hintf("a colour is RRGGBB, as in COLOR 40C0FF")
	}
	p.take()
	return uint32(value)
}

func (p *parser) imageRow(keyword *scan.Token) {
	image := &p.program.Header.Image
	p.header.lastImage = keyword.Span
	p.header.imageRows++
	if p.header.imageRows > len(image) {
		p.fail(keyword.Span, "a picture has only %d IMAGE lines", len(image))
		return
	}
	row := &image[p.header.imageRows-1]
	for column := range row {
		colour, err := strconv.ParseUint(p.token().Text, 16, 4)
		if p.token().Kind != scan.Word || len(p.token().Text) != 1 || err != nil {
			p.unexpected("one hex digit").Hintf("a row is eight digits with spaces between, as in IMAGE 0 0 4 C C 4 0 0")
		}
		p.take()
		row[column] = uint8(colour)
	}
}

func (p *parser) handler() {
	if !p.token().IsWord("HIT") {
		p.unexpected("HIT")
	}
	p.take()
	if name := p.name("a label"); !p.failed {
		p.program.Handler = name
	}
	p.skipEmptyBrackets()
}

func (p *parser) device() vm.Device {
	device := vm.Eye
	if p.token().IsWord("GUN") {
		device = vm.Gun
	} else if !p.token().IsWord("EYE") {
		p.unexpected("EYE or GUN")
	}
	p.take()
	return device
}

func (p *parser) finishHeader() {
	if !p.structured() {
		p.openHeader()
	} else if !p.header.opened {
		p.report.Errorf(source.Span{File: p.main}, `a program opens with robot "name"`)
	}
	rows, header := p.header.imageRows, &p.program.Header
	header.HasImage = rows > 0
	if header.HasImage && rows < len(header.Image) {
		p.report.Errorf(p.header.lastImage, "a picture needs %d IMAGE lines, and this one has %d", len(header.Image), rows)
	}
}
