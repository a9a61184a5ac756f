package output

import (
	"fmt"
	"io"
	"net"
	"strconv"

	"github.com/rw1g/rw1/cmd/internal/cli"
)

// Invitation is what an organiser is told when a contest server starts.
type Invitation struct {
	URL           string
	JoinCode      string
	OrganiserLink string // empty after the first start
	OpenCode      bool

	isPrivate bool // to this computer
}

// InvitationAt returns the invitation to a server that listens at an address. Without a
// public URL, one that listens on every network is named by this computer's first address.
func InvitationAt(listening *net.TCPAddr, publicURL string) Invitation {
	if publicURL != "" {
		return Invitation{URL: publicURL}
	}
	ip := listening.IP
	if ip.IsUnspecified() {
		ip = ownAddress()
	}
	return Invitation{URL: "http://" + net.JoinHostPort(ip.String(), strconv.Itoa(listening.Port)) + "/", isPrivate: ip.IsLoopback()}
}

func ownAddress() net.IP {
	devices, _ := net.Interfaces() // without them, loopback still works
	for _, device := range devices {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && device.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP
			}
		}
	}
	return net.IPv4(127, 0, 0, 1)
}

// Write prints the invitation, given the contest's database.
func (i Invitation) Write(out io.Writer, db string) {
	fmt.Fprintf(out, "The contest is at %s\n", cli.Printable(i.URL))
	if i.isPrivate {
		fmt.Fprintln(out, "Only this computer can reach it. To let others in, give --listen :8080, or use a proxy.")
	}
	if i.OpenCode {
		fmt.Fprintln(out, "Its code is open: everyone can read every team, those that were entered earlier too.")
	}
	fmt.Fprintf(out, "The code to join with: %s\n", cli.Printable(i.JoinCode))
	if i.OrganiserLink != "" {
		fmt.Fprintf(out, "The organiser's secret link, which is shown only this once:\n  %s\n", cli.Printable(i.OrganiserLink))
	} else {
		fmt.Fprintf(out, "For a new organiser's link: %s\n", cli.Printable(cli.ShellCommand("rw1tour", "organiser-link", "--db", cli.PathArgument(db))))
	}
}
