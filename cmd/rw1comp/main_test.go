package main

import (
	"bufio"
	"encoding/json"
	"os/exec"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/sourcegraph/jsonrpc2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"rw1comp": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", RequireExplicitExec: true})
}

func TestLanguageServerOverStandardStreams(t *testing.T) {
	server := exec.CommandContext(t.Context(), "rw1comp", "--lsp", "--stdio", "--strict", "--define", "side=BACK")
	in, err := server.StdinPipe()
	require.NoError(t, err)
	out, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())

	codec, replies := jsonrpc2.VSCodeObjectCodec{}, bufio.NewReader(out)
	send := func(fields string) {
		require.NoError(t, codec.WriteObject(in, json.RawMessage(`{"jsonrpc": "2.0", `+fields+`}`)))
	}
	receive := func() string {
		var reply json.RawMessage
		require.NoError(t, codec.ReadObject(replies, &reply))
		return string(reply)
	}

	send(`"id": 1, "method": "initialize", "params": {"capabilities": {}}`)
	assert.Contains(t, receive(), `"hoverProvider":true`)
	send(`"method": "initialized", "params": {}`)
	send(`"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:1", "text": "ROBOT \"a\"\nSTART: ACT @side\nEND"}}`)
	assert.Regexp(t, `"uri":"untitled:1".*"severity":1.*nothing is mounted on the back`, receive())
	send(`"id": 2, "method": "textDocument/hover", "params": {"textDocument": {"uri": "untitled:1"}, "position": {"line": 1, "character": 8}}`)
	assert.Contains(t, receive(), "1 tick, 1 missile")
	send(`"id": 3, "method": "shutdown"`)
	assert.Contains(t, receive(), `"result":null`)
	send(`"method": "exit"`)
	assert.NoError(t, server.Wait())
}
