package web

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"strings"

	"github.com/rw1g/rw1/tournaments"
	"github.com/rw1g/rw1/tournaments/internal/archive"
	"github.com/rw1g/rw1/tournaments/server/internal/contest"
	"github.com/rw1g/rw1/vm"
)

// The names of uploads that come without one.
const (
	sourceName   = "robot.rw1"
	compiledName = "robot.rw0"
	zipName      = "team.zip"
	pastedName   = "pasted.zip" // several of one pasted robot
)

// sent is what a submission holds: files, or else a pasted robot and how many of it play.
type sent struct {
	files  []contest.Upload
	Source string
	Size   int
}

// parseSent takes a multipart form, or for the API any other body as one file.
func parseSent(r *http.Request, body io.Reader, limit int) (s sent, _ error) {
	form, err := (&http.Request{Header: r.Header, Body: io.NopCloser(body)}).MultipartReader()
	switch {
	case err == nil:
		err = s.readForm(form)
	case isAPI(r):
		err = s.readFile("", body)
	}
	size := len(s.Source)
	for _, file := range s.files {
		size += len(file.Data)
	}
	if size > limit {
		return sent{}, tooLarge(limit)
	}
	return s, explainReading(err, limit)
}

func (s *sent) readForm(form *multipart.Reader) error {
	for {
		part, err := form.NextPart()
		switch {
		case err == io.EOF: //nolint:errorlint // a form that is cut short wraps it
			return nil
		case err != nil:
			return err
		case part.FileName() != "":
			err = s.readFile(part.FileName(), part)
		default:
			err = s.readField(part)
		}
		if err != nil {
			return err
		}
	}
}

func (s *sent) readFile(name string, from io.Reader) error {
	const longestName = 255
	if len(name) > longestName {
		return errors.New("a file's name is too long")
	}
	data, err := io.ReadAll(from)
	s.files = append(s.files, contest.Upload{FileName: cmp.Or(strings.ToValidUTF8(name, "_"), nameByContent(data)), Data: data})
	return err
}

func nameByContent(data []byte) string {
	switch {
	case archive.HasSignature(data):
		return zipName
	case vm.IsCompiled(data):
		return compiledName
	}
	return sourceName
}

func (s *sent) readField(part *multipart.Part) error {
	value, err := io.ReadAll(part)
	switch part.FormName() {
	case "source":
		s.Source = strings.ReplaceAll(string(value), "\r\n", "\n") // as it was before the browser sent it
	case "size":
		s.Size, _ = strconv.Atoi(string(value))
		if s.Size < 1 || s.Size > tournaments.MaxTeamSize {
			return fmt.Errorf("a team has 1 to %d robots", tournaments.MaxTeamSize)
		}
	}
	return err
}

// pack makes one file of it all, which is what is admitted, stored and given back.
func (s sent) pack() (contest.Upload, error) {
	pasted := contest.Upload{FileName: sourceName, Data: []byte(s.Source)}
	switch hasSource := strings.TrimSpace(s.Source) != ""; {
	case hasSource && len(s.files) > 0:
		return contest.Upload{}, badRequest("Send either files or a pasted robot, but not both.")
	case hasSource && s.Size > 1:
		return zipOf(pastedName, pasted, contest.Upload{FileName: "team.txt", Data: bytes.Repeat([]byte(sourceName+"\n"), s.Size)})
	case hasSource:
		return pasted, nil
	case len(s.files) == 0:
		return contest.Upload{}, badRequest("Nothing was sent. Choose your files, or paste a robot.")
	case len(s.files) == 1:
		return s.files[0], nil
	}
	return zipOf(zipName, s.files...)
}

// zipOf gives the same bytes for the same files, so that a repeated upload is recognised.
func zipOf(name string, files ...contest.Upload) (contest.Upload, error) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, file := range files {
		w, err := writer.CreateHeader(&zip.FileHeader{Name: file.FileName, Method: zip.Store})
		if err == nil {
			_, err = w.Write(file.Data)
		}
		if err != nil {
			return contest.Upload{}, badRequest("The file %.60q cannot be put into a zip: %v.", file.FileName, err)
		}
	}
	err := writer.Close()
	return contest.Upload{FileName: name, Data: packed.Bytes()}, err
}
