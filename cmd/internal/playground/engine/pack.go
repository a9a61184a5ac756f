package engine

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
)

// Packed is a team as a zip.
type Packed struct {
	Zip      []byte    `json:"zip"`
	Problems []Problem `json:"problems,omitempty"` // for which a contest would refuse it
}

// Pack packs a team even if it has problems, since the zip may be the only copy of the work.
// The zip has no dates, so that a contest recognises a team that is sent again.
func (e *Engine) Pack(team Team) (Packed, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range team.Files {
		if !fs.ValidPath(file.Name) {
			return Packed{}, fmt.Errorf("%q cannot be the name of a file", file.Name)
		}
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate})
		if err == nil {
			_, err = w.Write(file.data())
		}
		if err != nil {
			return Packed{}, err
		}
	}
	err := archive.Close()
	return Packed{packed.Bytes(), problemsOf(e.admitOwn(team))}, err
}
