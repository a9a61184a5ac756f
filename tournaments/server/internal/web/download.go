package web

import (
	"fmt"
	"mime"
	"net/http"
	"os"
	"path"
	"strings"
	"time"
	"unicode"

	"github.com/rw1g/rw1/tournaments/server/internal/contest"
)

func (h *Handler) downloadVersion(w http.ResponseWriter, r *http.Request, e *contest.Entrant) error {
	version, err := versionOf(r, e)
	if err != nil {
		return err
	}
	// A large one stays in memory for as long as its client takes. A small one never waits for those.
	if size := int64(version.Size); size > inMemory {
		if err := tooMany("large downloads", h.limits.submissions.Take(entrantKey(e))); err != nil {
			return err
		}
		if err := h.limits.downloads.Acquire(r.Context(), size); err != nil {
			return err
		}
		defer h.limits.downloads.Release(size)
	}
	return h.download(w, e, version.Number)
}

func (h *Handler) downloadCurrent(w http.ResponseWriter, _ *http.Request, e *contest.Entrant) error {
	return h.download(w, e, e.Current)
}

func (h *Handler) download(w http.ResponseWriter, e *contest.Entrant, number int) error {
	upload, err := h.contest.Upload(e, number)
	if err != nil {
		return err
	}
	attach(w, fmt.Sprintf("%s-%d%s", e.Name, number, extensionOf(upload)))
	_, _ = w.Write(upload.Data) // it can fail only if the client has gone
	return nil
}

// extensionOf does not trust the upload's name, or the organiser could be handed a program to run.
func extensionOf(upload contest.Upload) string { return path.Ext(nameByContent(upload.Data)) }

func (h *Handler) backup(w http.ResponseWriter, r *http.Request) error {
	// A large file takes longer than the server allows any other response.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(time.Hour)) // not every writer has a deadline
	return h.contest.Backup(r.Context(), func(file *os.File) {
		// Each request has a new copy, so a download cannot be resumed.
		r.Header.Del("Range")
		attach(w, time.Now().Format("contest-2006-01-02-1504.db"))
		http.ServeContent(w, r, "", time.Time{}, file)
	})
}

// attach has a browser save the response, and never show it.
func attach(w http.ResponseWriter, fileName string) {
	safe := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '.' {
			return r
		}
		return '-'
	}, fileName)
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": safe}))
}
