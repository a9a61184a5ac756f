package web

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strconv"
	"strings"
)

// rootFrom returns the relative address of the first page, from the page of a request.
func rootFrom(r *http.Request) string {
	return cmp.Or(strings.Repeat("../", max(0, strings.Count(r.URL.EscapedPath(), "/")-1)), "./")
}

// redirect leads to a path from the first page. [http.Redirect] would make it absolute.
func redirect(w http.ResponseWriter, r *http.Request, path string) error {
	w.Header().Set("Location", rootFrom(r)+path)
	w.WriteHeader(http.StatusSeeOther)
	return nil
}

func addSlash(w http.ResponseWriter, r *http.Request) error {
	w.Header().Set("Location", "./"+path.Base(r.URL.EscapedPath())+"/")
	w.WriteHeader(http.StatusSeeOther)
	return nil
}

// publicURL returns the whole address of the first page, for people to pass on.
func (h *Handler) publicURL(r *http.Request) *url.URL {
	if h.config.PublicURL != nil {
		return h.config.PublicURL
	}
	if r.TLS != nil || h.config.BehindProxy && r.Header.Get("X-Forwarded-Proto") == "https" {
		return &url.URL{Scheme: "https", Host: r.Host, Path: "/"}
	}
	return &url.URL{Scheme: "http", Host: r.Host, Path: "/"}
}

// SecretLink returns the link that signs a browser in, given the first page's address.
func SecretLink(address, token string) string { return address + "enter?token=" + token }

func (h *Handler) secretLink(r *http.Request, token string) string {
	return SecretLink(h.publicURL(r).String(), token)
}

// clientAddress returns what limits are kept by. For IPv6 that is a /64, since a
// single subscriber has all of one.
func (h *Handler) clientAddress(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // all that has no address shares one limit
	address := peer.Addr()
	if h.config.BehindProxy {
		// Only the last was written by the proxy. The client can send any others.
		forwarded := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if last, err := netip.ParseAddr(strings.TrimSpace(forwarded[strings.LastIndex(forwarded, ",")+1:])); err == nil {
			address = last
		}
	}
	address = address.Unmap()
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// pathNumber returns 0, which nothing has, for a wildcard that is not a number.
func pathNumber(r *http.Request, wildcard string) int {
	number, err := strconv.Atoi(r.PathValue(wildcard))
	if err != nil {
		return 0
	}
	return number
}
