//go:build linux

package usertest

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// desktop is an X server with one window on it.
type desktop struct {
	t      *testing.T
	env    []string
	server *xgb.Conn
	window xproto.Window
}

func startDesktop(t *testing.T) *desktop {
	t.Helper()
	browsertest.Need(t, "xdotool")
	xvfb := exec.Command(browsertest.Need(t, "Xvfb"), "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24")
	out, err := xvfb.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, xvfb.Start())
	t.Cleanup(func() {
		assert.NoError(t, xvfb.Process.Signal(os.Interrupt))
		assert.NoError(t, xvfb.Wait())
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(t, err)

	display := ":" + strings.TrimSpace(number)
	xgb.Logger.SetOutput(io.Discard)
	server, err := xgb.NewConnDisplay(display)
	require.NoError(t, err)
	t.Cleanup(server.Close)
	return &desktop{t: t, env: []string{"DISPLAY=" + display, "LC_ALL=C.UTF-8"}, server: server}
}

// launch starts a program, and sizes and focuses its window.
func (d *desktop) launch(folder string, words ...string) *exec.Cmd {
	program := command(d.t, folder, d.env, words...)
	program.Stderr = d.t.Output()
	require.NoError(d.t, program.Start())
	d.t.Cleanup(func() { _ = program.Wait() }) // by then it has ended, or been killed

	var found []byte
	await(d.t, "\n", func() string {
		found, _ = command(d.t, "", d.env, "xdotool", "search", "--onlyvisible", "--name", `\| rw1view$`).Output()
		return string(found)
	})
	id, err := strconv.Atoi(strings.TrimSpace(string(found)))
	require.NoError(d.t, err)
	d.window = xproto.Window(id)
	awaitPicture(d.t, d, image.Pt(1280, 800)) // until then, Ebiten would undo a resize
	d.xdotool("windowsize --sync %d %d %d windowfocus --sync %[1]d", d.window, size.X, size.Y)
	return program
}

func (d *desktop) xdotool(format string, args ...any) string {
	return output(d.t, command(d.t, "", d.env, strings.Fields("xdotool "+fmt.Sprintf(format, args...))...))
}

func (d *desktop) key(name string) { d.xdotool("key %s", name) }
func (d *desktop) move(to image.Point) {
	d.xdotool("mousemove --window %d %d %d", d.window, to.X, to.Y)
}
func (d *desktop) press(at image.Point)   { d.move(at); d.xdotool("mousedown 1") }
func (d *desktop) release()               { d.xdotool("mouseup 1") }
func (d *desktop) wheelUp(at image.Point) { d.move(at); d.xdotool("click 4") }
func (d *desktop) status() string {
	return strings.TrimSuffix(d.xdotool("getwindowname %d", d.window), " | rw1view\n")
}

func (d *desktop) screenshot() image.Image {
	window := xproto.Drawable(d.window)
	shape, err := xproto.GetGeometry(d.server, window).Reply()
	require.NoError(d.t, err)
	reply, err := xproto.GetImage(d.server, xproto.ImageFormatZPixmap, window, 0, 0, shape.Width, shape.Height, 1<<32-1).Reply()
	require.NoError(d.t, err)
	for pixel := range slices.Chunk(reply.Data, 4) {
		pixel[0], pixel[2], pixel[3] = pixel[2], pixel[0], 0xFF
	}
	return &image.RGBA{Pix: reply.Data, Stride: 4 * int(shape.Width), Rect: image.Rect(0, 0, int(shape.Width), int(shape.Height))}
}

func TestWindow(t *testing.T) {
	d, folder := startDesktop(t), duelFolder(t)
	viewer := d.launch(folder, slices.Concat([]string{build(t, "rw1view", "window"), "--at", "0"}, duel)...)
	tour(t, d)

	write(t, folder, "walker.rw1", strings.Replace(walker, "END", "GOTO NOWHERE\nEND", 1))
	await(t, "tick 9 of 1000 | robot 1 | breakpoints: 1 | zoomed | error", d.status)
	d.key("Escape")
	await(t, "zoomed.", ended(d.status))
	d.key("r")
	await(t, "zoomed | error", d.status)
	d.key("Left")
	await(t, "tick 8 of", d.status)
	d.key("comma")
	await(t, "tick 7 of", d.status)
	write(t, folder, "walker.rw1", named("Mended"))
	await(t, "Mended v", d.status)
	assert.Regexp(t, `tick 7 of 1000 \| robot 1 \| breakpoints: 1 \| zoomed$`, d.status())

	output(t, command(t, folder, nil, build(t, "rw1duel", ""), "idler.rw1", "--record", "other.rw1r"))
	d.drop(filepath.Join(folder, "other.rw1r"))
	await(t, "> v Sparring", d.status)
	d.drop(filepath.Join(folder, "room.map"))
	await(t, "error", d.status)

	d.key("ctrl+q")
	assert.NoError(t, viewer.Wait())
}

func TestDuelOnATerminalShowsItsBattle(t *testing.T) {
	script := browsertest.Need(t, "script")
	d, folder := startDesktop(t), duelFolder(t)
	build(t, "rw1view", "window")
	line := build(t, "rw1duel", "window") + " --at 5 --log " + strings.Join(duel, " ")
	terminal := d.launch(folder, script, "--quiet", "--return", "--command", line, "printed.txt")
	await(t, "tick 5 of 1000", d.status)

	write(t, folder, "walker.rw1", named("Mended"))
	await(t, "Mended v", d.status)
	d.key("ctrl+q")
	require.NoError(t, terminal.Wait())
	printed, err := os.ReadFile(filepath.Join(folder, "printed.txt"))
	require.NoError(t, err)
	assert.Contains(t, string(printed), "Draw: time ran out, at tick 1000")
}

func TestTheWindowFollowsEveryFileThatItRead(t *testing.T) {
	d, folder := startDesktop(t), duelFolder(t)
	write(t, folder, "team/mine.rw1", "+name.rwi\nSTART:\nLEFT\nEND\n")
	write(t, folder, "team/name.rwi", `ROBOT "First"`)
	write(t, folder, "team/list.txt", "mine.rw1 --ticks 500")
	d.launch(folder, build(t, "rw1view", "window"), "team/list.txt", "walker.rw1", "--map", "room.map", "--at", "30", "--debug", "2")

	write(t, folder, "team/draft", `ROBOT "Renamed"`)
	require.NoError(t, os.Rename(filepath.Join(folder, "team/draft"), filepath.Join(folder, "team/name.rwi")))
	await(t, "Renamed v Ходок <b> | tick 30 of 500 | robot 2", d.status)

	write(t, folder, "team/list.txt", "other.rw1 --ticks 600")
	await(t, "tick 30 of 500 | robot 2 | error", d.status)
	write(t, folder, "team/other.rw1", named("Other"))
	await(t, "Other v Ходок <b> | tick 30 of 600 | robot 2.", ended(d.status))

	write(t, folder, "room.map", "..\nstart 0 0 east\n")
	await(t, "error", d.status)
}

func TestAPipeIsNotReadAgain(t *testing.T) {
	d, folder := startDesktop(t), duelFolder(t)
	require.NoError(t, syscall.Mkfifo(filepath.Join(folder, "piped.rw1"), 0o666))
	writer := command(t, folder, nil, "cp", "idler.rw1", "piped.rw1")
	require.NoError(t, writer.Start())
	d.launch(folder, build(t, "rw1view", "window"), "walker.rw1", "piped.rw1", "--at", "5")
	require.NoError(t, writer.Wait())

	write(t, folder, "walker.rw1", named("Edited"))
	await(t, "tick 5 of 10000 | error", d.status)
	d.key("Right")
	await(t, "tick 6 of", d.status)
}
