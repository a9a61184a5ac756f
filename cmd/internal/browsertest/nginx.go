//go:build unix

package browsertest

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// nginxSettings make it write only under its prefix, and keep the test's user. Started
// by root it would otherwise become nobody, and by anyone else it ignores the user.
const nginxSettings = `daemon off;
user root;
pid nginx.pid;
error_log stderr crit;
events {}
http {
	types { text/html html; text/css css; text/javascript js; }
	access_log off;
	client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	server { listen %s; root %q; expires 1d; }
}
`

// Serve serves a folder on loopback with nginx, which lets every file be cached
// for a day, for as long as the test lives. It returns the address, with a final slash.
func Serve(t testing.TB, folder string) string {
	t.Helper()
	nginx := Need(t, "nginx", "/usr/sbin/nginx")
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer listener.Close()
	socket, err := listener.File()
	require.NoError(t, err)
	defer socket.Close()

	prefix := t.TempDir()
	settings := filepath.Join(prefix, "nginx.conf")
	require.NoError(t, os.WriteFile(settings, fmt.Appendf(nil, nginxSettings, listener.Addr(), folder), 0o666))
	// nginx takes over a socket that is named in NGINX. So no other program can get
	// the port first, and a request that comes early waits for it to start.
	server := exec.CommandContext(t.Context(), nginx, "-p", prefix, "-c", settings)
	server.Env = append(os.Environ(), "NGINX=3;")
	server.ExtraFiles = []*os.File{socket}
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // a kill would leave its worker
	server.Stderr = t.Output()
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test cancels it
	return fmt.Sprintf("http://%s/", listener.Addr())
}
