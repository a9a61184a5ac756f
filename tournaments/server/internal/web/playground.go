package web

import (
	"io"
	"net/http"

	"github.com/rw1g/rw1/tournaments/report"
)

// playgroundSubmitPath answers as the API does, but takes the cookie that the playground's page has.
const playgroundSubmitPath = "/playground/team"

var playgroundLink = report.Link{Text: "Playground", Path: "playground"}

func (h *Handler) playgroundPage(w http.ResponseWriter, r *http.Request) error {
	if h.config.Playground == nil {
		return &failure{status: http.StatusNotFound, message: "This contest has no playground."}
	}
	f, err := h.playground.get("page", func(w io.Writer) error {
		_, err := w.Write(h.config.Playground)
		return err
	})
	if err != nil {
		return err
	}
	w.Header().Set("Content-Security-Policy", playgroundPolicy)
	f.serve(w, r, htmlType, revalidate)
	return nil
}
