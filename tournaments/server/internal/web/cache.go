package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
)

// maxCached is the most bytes that one cache keeps.
const maxCached = 16 << 20

// cache renders each file once, however many ask for it at the same moment. It is for
// files that are the same for everyone, and its zero value is ready to use.
type cache struct {
	mutex sync.Mutex
	files map[string]func() (*file, error)
	size  int
}

// file is kept compressed, since that is how nearly every client takes it.
type file struct {
	gzipped []byte
	etag    string
}

func (c *cache) has(key string) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.files[key] != nil
}

func (c *cache) get(key string, render func(io.Writer) error) (*file, error) {
	c.mutex.Lock()
	if c.files == nil {
		c.files = map[string]func() (*file, error){}
	}
	if c.files[key] == nil {
		c.files[key] = sync.OnceValues(func() (*file, error) { return c.fill(key, render) })
	}
	get := c.files[key]
	c.mutex.Unlock()
	return get()
}

// fill forgets the key again if the file fails, or does not fit.
func (c *cache) fill(key string, render func(io.Writer) error) (*file, error) {
	f, err := newFile(render)
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if err != nil || c.size+len(f.gzipped) > maxCached {
		delete(c.files, key)
	} else {
		c.size += len(f.gzipped)
	}
	return f, err
}

func newFile(render func(io.Writer) error) (*file, error) {
	var gzipped bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&gzipped, gzip.BestSpeed) // the level is valid
	if err := cmp.Or(render(compressor), compressor.Close()); err != nil {
		return nil, err
	}
	sum := sha256.Sum256(gzipped.Bytes())
	return &file{gzipped.Bytes(), fmt.Sprintf(`W/"%x"`, sum[:12])}, nil
}

// The values of Cache-Control.
const (
	revalidate = "no-cache"
	immutable  = "max-age=31536000, immutable"
)

// serve ignores errors in writing, which mean that the client has gone.
func (f *file) serve(w http.ResponseWriter, r *http.Request, contentType, cacheControl string) {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("Cache-Control", cacheControl)
	header.Set("ETag", f.etag)
	header.Set("Vary", "Accept-Encoding")
	switch {
	case strings.Contains(r.Header.Get("If-None-Match"), f.etag):
		w.WriteHeader(http.StatusNotModified)
	case acceptsGzip(r):
		header.Set("Content-Encoding", "gzip")
		header.Set("Content-Length", fmt.Sprint(len(f.gzipped)))
		_, _ = w.Write(f.gzipped)
	default:
		plain, _ := gzip.NewReader(bytes.NewReader(f.gzipped)) // newFile wrote the header
		_, _ = io.Copy(w, plain)
	}
}

// acceptsGzip says no to a gzip with a quality value, since an uncompressed answer is always right.
func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if strings.TrimSpace(coding) == "gzip" {
			return true
		}
	}
	return false
}
