package load_test

import (
	"archive/zip"
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/arena"
	"github.com/rw1g/rw1/robots"
	"github.com/rw1g/rw1/robots/load"
)

func TestATeamInAZipInMemoryFights(t *testing.T) {
	var packed bytes.Buffer
	packer := zip.NewWriter(&packed)
	require.NoError(t, packer.AddFS(robots.FS))
	require.NoError(t, packer.Close())
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	require.NoError(t, err)

	// The champion is written in the 2.0 dialect, and has an include.
	upload := &load.Folder{FS: archive, Name: "upload.zip"}
	champion, err := upload.FindList(`TEAMS\Champion`)
	require.NoError(t, err)
	wolves, err := load.Bundle().FindList("wolves")
	require.NoError(t, err)

	setup := arena.Setup{Rules: arena.DefaultRules(), Seed: 7}
	setup.Rules.Deathmatch = true
	var loader load.Loader
	for _, list := range []load.File{champion, wolves} {
		items, err := loader.List(list)
		require.NoError(t, err)
		for _, item := range items {
			require.Same(t, list.Folder, item.Robot.Folder)
			program, err := loader.Robot(*item.Robot)
			require.NoError(t, err)
			setup.Robots = append(setup.Robots, arena.Entrant{Program: program, Team: list.Name})
		}
	}
	battle, err := arena.New(setup)
	require.NoError(t, err)
	battle.Run()
	assert.Equal(t, []int{1, 2, 3, 4, 5}, battle.Result().Winners)
	assert.Equal(t, 103, battle.Tick())
}
