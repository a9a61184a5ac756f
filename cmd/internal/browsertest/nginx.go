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
error_log error.log info;
events {}
http {
	types { text/html html; text/css css; text/javascript js; }
	access_log access.log;
	client_body_temp_path tmp; proxy_temp_path tmp; fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
	%s
}
`

// Nginx is an nginx that listens on loopback, and lives at most as long as its test.
type Nginx struct {
	// Folder has its files. It logs to access.log and error.log there, unless a server says otherwise.
	Folder string

	t       testing.TB
	program string
	sockets []*os.File
	process *exec.Cmd
}

// NewNginx returns one that has not started.
func NewNginx(t testing.TB) *Nginx {
	t.Helper()
	return &Nginx{Folder: t.TempDir(), t: t, program: Need(t, "nginx", "/usr/sbin/nginx")}
}

// Listen takes a port for it, and returns the address to put into a listen directive.
func (n *Nginx) Listen() string {
	n.t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(n.t, err)
	defer listener.Close()
	socket, err := listener.File()
	require.NoError(n.t, err)
	n.t.Cleanup(func() { _ = socket.Close() }) // Start may have closed it
	n.sockets = append(n.sockets, socket)
	return listener.Addr().String()
}

// Start starts it, with some directives in its http block.
func (n *Nginx) Start(directives string) {
	n.t.Helper()
	settings := filepath.Join(n.Folder, "nginx.conf")
	require.NoError(n.t, os.WriteFile(settings, fmt.Appendf(nil, nginxSettings, directives), 0o666))
	// nginx takes over the sockets that are named in NGINX. So no other program can get
	// a port first, and a request that comes early waits for it to start.
	const firstExtraFile = 3
	var inherited []byte
	for i := range n.sockets {
		inherited = fmt.Appendf(inherited, "%d;", firstExtraFile+i)
	}
	n.process = exec.Command(n.program, "-p", n.Folder, "-c", settings)
	n.process.Env = append(os.Environ(), "NGINX="+string(inherited))
	n.process.ExtraFiles = n.sockets
	n.process.Stderr = n.t.Output()
	require.NoError(n.t, n.process.Start())
	n.t.Cleanup(n.Stop)
	for _, socket := range n.sockets {
		require.NoError(n.t, socket.Close()) // or a request to an nginx that has failed would wait for ever
	}
}

// Stop waits until it has ended, and so has written all its logs. A second call does nothing.
func (n *Nginx) Stop() {
	_ = n.process.Process.Signal(syscall.SIGTERM) // a kill would leave its worker
	_ = n.process.Wait()
}

// Serve serves a folder on loopback with nginx, which lets every file be cached
// for a day, for as long as the test lives. It returns the address, with a final slash.
func Serve(t testing.TB, folder string) string {
	t.Helper()
	nginx := NewNginx(t)
	address := nginx.Listen()
	nginx.Start(fmt.Sprintf("server { listen %s; root %q; expires 1d; }", address, folder))
	return "http://" + address + "/"
}
