package lsp

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"sync"
)

const (
	// maxMessageSize is far above the largest file that the compiler takes, so that
	// a file that is too large still arrives and gets its diagnostic.
	maxMessageSize = 64 << 20
	maxHeaderSize  = 256
)

// The error codes of JSON-RPC, and those that the protocol adds.
const (
	codeParseError           = -32700
	codeInvalidRequest       = -32600
	codeMethodNotFound       = -32601
	codeInvalidParams        = -32602
	codeInternalError        = -32603
	codeServerNotInitialized = -32002
	codeRequestFailed        = -32803
)

type responseError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *responseError) Error() string { return e.Message }

// message is a request, a notification, which has no ID, or a response, which has
// no method.
type message struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *responseError  `json:"error,omitempty"`
}

var null = json.RawMessage("null")

// parseMessage returns the ID of a wrong message too, if that can be made out.
func parseMessage(body []byte) (message, *responseError) {
	if !json.Valid(body) {
		return message{ID: null}, &responseError{codeParseError, "the message is not JSON"}
	}
	var m message
	err := json.Unmarshal(body, &m)
	isResponse := m.Method == "" && m.ID != nil && (m.Result != nil || m.Error != nil)
	goodID := m.ID == nil || bytes.ContainsAny(m.ID[:1], `"-0123456789`)
	if isResponse || err == nil && goodID && m.Version == "2.0" && m.Method != "" {
		return m, nil
	}
	if m.ID == nil || !goodID {
		m.ID = null
	}
	return m, &responseError{codeInvalidRequest, "the message is not a request, a notification or a response of JSON-RPC 2.0"}
}

var (
	headerLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w-]+:`) })
	// A body ends in no line break, so what is left of one runs into the next header.
	lengthAtEnd = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)content-length:[ \t]*(\d+)$`) })

	errBadHeader = &responseError{codeParseError, "the message has no header with a Content-Length that can be used"}
)

// messageReader splits a stream into the bodies of messages. After a bad header it
// skips to the next Content-Length, so one bad message does not spoil the rest.
type messageReader struct {
	in       *bufio.Reader
	length   int // from the header being read, or -1
	inHeader bool
	skipping bool
}

func newMessageReader(in io.Reader) *messageReader {
	return &messageReader{in: bufio.NewReader(in), length: -1}
}

// next returns a body. It can be called again after errBadHeader, but any other
// error is the end of the stream.
func (r *messageReader) next() ([]byte, error) {
	for {
		line, err := r.lineEnd()
		switch {
		case err != nil:
			return nil, err
		case len(line) == 0 && r.length >= 0:
			return r.body()
		case len(line) == 0 && !r.inHeader:
			continue
		}
		wasSkipping := r.skipping
		wellFormed := headerLine().Match(line)
		r.inHeader = wellFormed
		r.skipping = r.skipping || !wellFormed
		r.noteLength(line)
		if !wellFormed && !wasSkipping {
			return nil, errBadHeader
		}
	}
}

func (r *messageReader) noteLength(line []byte) {
	match := lengthAtEnd().FindSubmatch(line)
	if match == nil {
		return
	}
	r.inHeader, r.skipping, r.length = true, false, -1
	if length, err := strconv.Atoi(string(match[1])); err == nil && length <= maxMessageSize {
		r.length = length
	}
}

func (r *messageReader) body() ([]byte, error) {
	var body bytes.Buffer
	_, err := io.CopyN(&body, r.in, int64(r.length))
	r.length, r.inHeader = -1, false
	// If the length was wrong, the stream now stands in the middle of a message.
	r.skipping = !json.Valid(body.Bytes())
	return body.Bytes(), err
}

// lineEnd reads a line, and keeps only as much of its end as a header can fill.
func (r *messageReader) lineEnd() ([]byte, error) {
	var line []byte
	for {
		part, err := r.in.ReadSlice('\n')
		line = append(line, part...)
		line = line[max(0, len(line)-maxHeaderSize):]
		if !errors.Is(err, bufio.ErrBufferFull) {
			return bytes.TrimSpace(line), err
		}
	}
}

// messageWriter reports no errors, because a broken pipe also ends the reading.
type messageWriter struct {
	out      io.Writer
	requests int
}

func (w *messageWriter) write(m message) {
	m.Version = "2.0"
	body := encode(m)
	_, _ = fmt.Fprintf(w.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (w *messageWriter) notify(method string, params json.RawMessage) {
	w.write(message{Method: method, Params: params})
}

// request does not wait, since the server has no use for any answer.
func (w *messageWriter) request(method string, params json.RawMessage) {
	w.requests++
	w.write(message{ID: encode(w.requests), Method: method, Params: params})
}

func encode[Value any](value Value) json.RawMessage {
	data, _ := json.Marshal(value) // the protocol's types hold nothing that JSON cannot
	return data
}
