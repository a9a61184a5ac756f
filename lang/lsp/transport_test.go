package lsp_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/sourcegraph/jsonrpc2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/lang/lsp"
)

func framed(body string) string { return fmt.Sprintf("Content-Length: %d\r\n\r\n%s", len(body), body) }

func requestOf(id int, method string) string {
	return framed(fmt.Sprintf(`{"jsonrpc": "2.0", "id": %d, "method": %q, "params": {}}`, id, method))
}

var (
	exit       = framed(`{"jsonrpc": "2.0", "method": "exit"}`)
	openBroken = framed(`{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:1", "text": "?"}}}`)
)

// converse gives each response as its ID and error code, and anything else as its method.
func converse(t *testing.T, messages ...string) (replies []string, err error) {
	var out bytes.Buffer
	err = lsp.Serve(strings.NewReader(strings.Join(messages, "")), &out, lsp.Options{})
	for stream := bufio.NewReader(&out); ; {
		var reply struct {
			ID     json.RawMessage
			Method string
			Error  struct{ Code int }
		}
		readErr := jsonrpc2.VSCodeObjectCodec{}.ReadObject(stream, &reply)
		if readErr != nil {
			require.ErrorIs(t, readErr, io.EOF)
			return replies, err
		}
		if reply.Method == "" {
			reply.Method = fmt.Sprintf("%s: %d", reply.ID, reply.Error.Code)
		}
		replies = append(replies, reply.Method)
	}
}

func TestEachStageTakesOnlyItsOwnMessages(t *testing.T) {
	replies, err := converse(t,
		requestOf(1, "textDocument/hover"), requestOf(2, "unknown"), requestOf(3, "shutdown"), openBroken,
		requestOf(4, "initialize"), requestOf(5, "initialize"), openBroken, requestOf(6, "textDocument/didOpen"),
		requestOf(7, "shutdown"), openBroken, requestOf(8, "textDocument/hover"), requestOf(9, "initialize"), requestOf(10, "shutdown"),
		exit, requestOf(11, "shutdown"))
	require.NoError(t, err)
	assert.Equal(t, []string{
		"1: -32002", "2: -32002", "3: -32002",
		"4: 0", "5: -32600", "textDocument/publishDiagnostics", "6: -32601",
		"7: 0", "8: -32600", "9: -32600", "10: -32600",
	}, replies)
}

func TestLeavingWithoutShutdownIsAnError(t *testing.T) {
	for _, stream := range []string{"", exit, requestOf(1, "initialize") + exit, requestOf(1, "initialize") + requestOf(2, "shutdown")[:40]} {
		_, err := converse(t, stream)
		assert.ErrorContains(t, err, "without asking for a shutdown", stream)
	}
}

func TestAMalformedMessageDoesNotEndTheServer(t *testing.T) {
	const hover = `{"jsonrpc": "2.0", "id": 5, "method": "textDocument/hover", "params": {}}`
	for message, want := range map[string]string{
		framed(`{"jsonrpc": `): "null: -32700",
		framed(""):             "null: -32700",
		framed("\xff\x00"):     "null: -32700",
		framed(hover + "}"):    "null: -32700",
		framed("[]"):           "null: -32600",
		framed("7"):            "null: -32600",
		framed("null"):         "null: -32600",
		framed("{}"):           "null: -32600",

		framed("[" + hover + "]"):                                             "null: -32600",
		framed(`{"jsonrpc": "2.0", "id": 5}`):                                 "5: -32600",
		framed(`{"jsonrpc": "2.0", "id": "x", "method": 3}`):                  `"x": -32600`,
		framed(`{"jsonrpc": "1.0", "id": 5, "method": "shutdown"}`):           "5: -32600",
		framed(`{"jsonrpc": "2.0", "id": {}, "method": "shutdown"}`):          "null: -32600",
		framed(`{"jsonrpc": "2.0", "id": 5, "method": "textDocument/hover"}`): "5: -32602",

		"Content-Length: 10\r\n\r\n" + hover:                      "null: -32700",
		"Content-Length: ten\r\n\r\n" + hover:                     "null: -32700",
		"Content-Length: -1\r\n\r\n" + hover:                      "null: -32700",
		"Content-Length: 99999999999999999999999\r\n\r\n" + hover: "null: -32700",
		"Content-Type: text/plain\r\n\r\n" + hover:                "null: -32700",
		"some\nstray lines\n\n":                                   "null: -32700",
		strings.Repeat("?", 10000):                                "null: -32700",
		hover:                                                     "null: -32700",

		"\r\n" + strings.ToLower(framed("")[:15]) + fmt.Sprint(len(hover), "\nContent-Type: x\n\n", hover): "5: 0",
	} {
		replies, err := converse(t, requestOf(1, "initialize"), message, requestOf(2, "shutdown"), exit)
		assert.NoError(t, err, message)
		assert.Equal(t, []string{"1: 0", want, "2: 0"}, replies, message)
	}
}

func TestResponsesAndUnknownNotificationsGetNoReply(t *testing.T) {
	replies, err := converse(t, requestOf(1, "initialize"),
		framed(`{"jsonrpc": "2.0", "id": 1, "result": null}`),
		framed(`{"jsonrpc": "2.0", "id": null, "error": {"code": -32700, "message": "?"}}`),
		framed(`{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": 1}}`),
		framed(`{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": 3}`),
		requestOf(2, "shutdown"), exit)
	require.NoError(t, err)
	assert.Equal(t, []string{"1: 0", "2: 0"}, replies)
}
