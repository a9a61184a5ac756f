//go:build linux

package usertest

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
	"github.com/stretchr/testify/require"
)

// drop plays the part of a file manager in the XDND protocol.
func (d *desktop) drop(paths ...string) {
	const version = 5
	source, err := xproto.NewWindowId(d.server)
	require.NoError(d.t, err)
	root := xproto.Setup(d.server).DefaultScreen(d.server).Root
	xproto.CreateWindow(d.server, 0, source, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(d.server, source, d.atom("XdndSelection"), xproto.TimeCurrentTime)

	send := func(kind string, data ...uint32) {
		data = append([]uint32{uint32(source)}, data...)
		event := xproto.ClientMessageEvent{Format: 32, Window: d.window, Type: d.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data)}
		xproto.SendEvent(d.server, false, d.window, 0, string(event.Bytes()))
	}
	send("XdndEnter", version<<24, uint32(d.atom("text/uri-list")), 0, 0)
	send("XdndDrop", 0, 0, 0, 0)

	var request xproto.SelectionRequestEvent
	await(d.t, "asked", func() string {
		event, _ := d.server.PollForEvent()
		if asked, ok := event.(xproto.SelectionRequestEvent); ok {
			request = asked
			return "asked"
		}
		return "no request for the file"
	})
	address := []byte("file://" + strings.Join(paths, "\r\nfile://") + "\r\n")
	xproto.ChangeProperty(d.server, xproto.PropModeReplace, request.Requestor, request.Property, request.Target, 8, uint32(len(address)), address)
	answer := xproto.SelectionNotifyEvent{Requestor: request.Requestor, Selection: request.Selection, Target: request.Target, Property: request.Property}
	require.NoError(d.t, xproto.SendEventChecked(d.server, false, request.Requestor, 0, string(answer.Bytes())).Check())
}

func (d *desktop) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(d.server, false, uint16(len(name)), name).Reply()
	require.NoError(d.t, err)
	return reply.Atom
}

func TestDropsOnTheWindow(t *testing.T) {
	d, folder := startDesktop(t), duelFolder(t)
	d.launch(folder, slices.Concat([]string{build(t, "rw1view", "window"), "--at", "0"}, duel)...)
	require.NoError(t, os.Symlink("nowhere.rw1", filepath.Join(folder, "dangling.rw1")))
	d.drop(filepath.Join(folder, "dangling.rw1"), filepath.Join(folder, "walker.rw1"))
	await(t, "tick 0 of 1000 | error", d.status)

	write(t, folder, "old/mine.rw1", named("Old"))
	write(t, folder, "new/mine.rw1", named("New"))
	d.drop(filepath.Join(folder, "old/mine.rw1"), filepath.Join(folder, "new/mine.rw1"))
	await(t, "New v Old", d.status)
	write(t, folder, "new/mine.rw1", named("Newer"))
	await(t, "Newer v Old", d.status)
}

func TestADropThatFailsIsWatched(t *testing.T) {
	d, folder := startDesktop(t), duelFolder(t)
	d.launch(folder, slices.Concat([]string{build(t, "rw1view", "window"), "--at", "0"}, duel)...)
	write(t, folder, "team/list.txt", "mine.rw1")
	d.drop(filepath.Join(folder, "team/list.txt"))
	await(t, "tick 0 of 1000 | error", d.status)

	write(t, folder, "walker.rw1", named("Kept"))
	await(t, "Kept v", d.status)
	await(t, "tick 0 of 1000.", ended(d.status))

	write(t, folder, "team/mine.rw1", "+name.rwi\nSTART:\nLEFT\nEND\n")
	await(t, "tick 0 of 1000 | error", d.status)
	write(t, folder, "team/name.rwi", `ROBOT "Mended"`)
	await(t, "Mended v Sparring", d.status)

	d.key("Home")
	await(t, "tick 0 of", d.status)
	d.key("Right")
	await(t, "tick 1 of", d.status)
	write(t, folder, "team/name.rwi", `ROBOT "Edited"`)
	await(t, "Edited v Sparring | tick 1 of", d.status)
}
