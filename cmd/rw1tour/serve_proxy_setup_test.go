//go:build linux

package main

import (
	"crypto/x509"
	"encoding/pem"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/rw1g/rw1/cmd/internal/browsertest"
)

// hostingListing returns a code block of docs/hosting.md, by what follows its opening fence.
func hostingListing(t *testing.T, heading string) string {
	t.Helper()
	_, rest, found := strings.Cut(stdoutOf(t, "cat", "../../docs/hosting.md"), "```"+heading+"\n")
	require.True(t, found, heading)
	listing, _, _ := strings.Cut(rest, "```")
	return listing
}

// replaced takes pairs of texts. It fails if one is missing, so that no port or path
// of a real server is left in a listing that has been changed.
func replaced(t *testing.T, listing string, pairs ...string) string {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		require.Contains(t, listing, pairs[i])
	}
	return strings.NewReplacer(pairs...).Replace(listing)
}

// proxiedContest is a contest that is set up as docs/hosting.md says.
type proxiedContest struct {
	*serverProcess
	nginx                  *browsertest.Nginx
	db, tlsHost, plainHost string
	client                 *http.Client // which follows no redirect
}

func startProxiedContest(t *testing.T, prefix string, args ...string) proxiedContest {
	t.Helper()
	nginx := browsertest.NewNginx(t)
	p := proxiedContest{db: contestPath(t), nginx: nginx, tlsHost: nginx.Listen(), plainHost: nginx.Listen(), client: writeCertificate(t, nginx.Folder)}
	p.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

	unit := replaced(t, hostingListing(t, "ini rw1-contest.service"), "\\\n", "", "https://example.org/", "https://"+p.tlsHost+prefix)
	options := regexp.MustCompile(`ExecStart=\S+ serve --db \S+ --listen \S+ (.*)`).FindStringSubmatch(unit)
	require.NotNil(t, options)
	p.serverProcess = startServer(t, p.db, append(strings.Fields(options[1]), args...)...)

	settings := hostingListing(t, "nginx rw1-contest.conf")
	if prefix != "/" {
		removed, added, _ := strings.Cut(hostingListing(t, "diff rw1-contest.conf"), "\n+")
		settings = replaced(t, settings, removed[1:], added)
	}
	// Not every machine has IPv6, so those sockets get IPv4 ports too.
	settings = replaced(t, settings, "listen 80", "listen "+p.plainHost, "listen 443", "listen "+p.tlsHost,
		"[::]:80", nginx.Listen(), "[::]:443", nginx.Listen(), "127.0.0.1:8080", p.listenAddress(),
		"/var/log/nginx", nginx.Folder, "/etc/letsencrypt/live/example.org", nginx.Folder)
	require.Equal(t, strings.Count(settings, "listen "), strings.Count(settings, "listen 127.0.0.1:"), "nginx listens only on loopback")
	nginx.Start(settings)
	return p
}

// writeCertificate saves Go's own certificate for loopback. It returns a client that trusts it.
func writeCertificate(t *testing.T, folder string) *http.Client {
	t.Helper()
	source := httptest.NewTLSServer(nil)
	defer source.Close()
	key, err := x509.MarshalPKCS8PrivateKey(source.TLS.Certificates[0].PrivateKey)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(folder+"/privkey.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}), 0o600))
	require.NoError(t, os.WriteFile(folder+"/fullchain.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: source.Certificate().Raw}), 0o600))
	return source.Client()
}

// run runs a program that trusts the certificate, and returns its output.
func (p proxiedContest) run(t *testing.T, command ...string) string {
	t.Helper()
	certificate := p.nginx.Folder + "/fullchain.pem"
	return stdoutOf(t, "env", append([]string{"SSL_CERT_FILE=" + certificate, "CURL_CA_BUNDLE=" + certificate}, command...)...)
}

// get returns a response whose body is closed.
func (p proxiedContest) fetch(t *testing.T, address string, header http.Header) *http.Response {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
	require.NoError(t, err)
	request.Header = header
	response, err := p.client.Do(request)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response
}
