package web

import (
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// requestLog has a line for each request that writes or fails. In a flood it leaves
// lines out, so that the log cannot fill the disk, and the next line says how many.
type requestLog struct {
	logger  *slog.Logger
	lines   *rate.Limiter
	leftOut atomic.Int64
}

func newRequestLog(logger *slog.Logger) requestLog {
	return requestLog{logger: logger, lines: rate.NewLimiter(10, 1000)}
}

// loggedWriter notes the status of a response.
type loggedWriter struct {
	http.ResponseWriter
	log    *requestLog
	start  time.Time
	status int
}

func (l *requestLog) begin(w http.ResponseWriter) *loggedWriter {
	return &loggedWriter{w, l, time.Now(), http.StatusOK}
}

func (w *loggedWriter) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap is for [http.ResponseController].
func (w *loggedWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (w *loggedWriter) end(r *http.Request, address string) {
	level := slog.LevelInfo
	if (r.Method == http.MethodGet || r.Method == http.MethodHead) && w.status < http.StatusBadRequest {
		level = slog.LevelDebug
	}
	if !w.log.logger.Enabled(r.Context(), level) {
		return
	}
	if !w.log.lines.Allow() {
		w.log.leftOut.Add(1)
		return
	}
	details := []slog.Attr{
		slog.String("route", r.Pattern), slog.Int("status", w.status), slog.String("address", address),
		slog.Int64("ms", time.Since(w.start).Milliseconds()),
	}
	if leftOut := w.log.leftOut.Swap(0); leftOut > 0 {
		details = append(details, slog.Int64("lines_left_out", leftOut))
	}
	w.log.logger.LogAttrs(r.Context(), level, "request", details...)
}
