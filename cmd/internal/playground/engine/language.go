package engine

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/lang/lsp"
)

const lengthHeader = "Content-Length: "

// LanguageServer is the language server for a client that exchanges whole messages, with no headers.
type LanguageServer struct{ requests *io.PipeWriter }

// NewLanguageServer starts a server that gives answer each of its messages, in order, from
// another goroutine. It runs until it is sent the notification exit.
func (e *Engine) NewLanguageServer(answer func(message string)) LanguageServer {
	options := lsp.Options{Defines: e.intake().Defines, Strict: e.intake().Strict}
	serverIn, requests := io.Pipe()
	answers, serverOut := io.Pipe()
	go func() {
		err := lsp.Serve(serverIn, serverOut, options)
		serverIn.CloseWithError(err)
		serverOut.CloseWithError(err)
	}()
	go func() {
		for stream := bufio.NewReader(answers); ; {
			message, err := readMessage(stream)
			if err != nil {
				return
			}
			answer(message)
		}
	}()
	return LanguageServer{requests}
}

// Send returns once the server has read a message.
func (s LanguageServer) Send(message string) {
	_, _ = fmt.Fprintf(s.requests, "%s%d\r\n\r\n%s", lengthHeader, len(message), message) // it fails only after exit
}

// readMessage relies on the server's writing no header but the length.
func readMessage(stream *bufio.Reader) (string, error) {
	header, err := stream.ReadString('\n')
	if err != nil {
		return "", err
	}
	length, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(header, lengthHeader)))
	if err != nil {
		return "", err
	}
	const blankLine = "\r\n"
	rest := make([]byte, len(blankLine)+length)
	_, err = io.ReadFull(stream, rest)
	return string(rest[len(blankLine):]), err
}
