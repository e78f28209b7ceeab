package portmap

import (
	"fmt"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

const natPMPPort = 5351

// natPMP speaks RFC 6886.
type natPMP struct{ route }

func (natPMP) method() string { return "NAT-PMP" }

func (n natPMP) client() *natpmp.Client {
	return natpmp.NewClientWithLocalAndTimeout(n.gateway.AsSlice(), n.local.AsSlice(), answerWait)
}

func (n natPMP) outside() (netip.Addr, error) {
	const networkFailure = 3 // the result code of a router with no outside address
	answer, err := n.client().GetExternalAddress()
	switch {
	case err == nil:
		return netip.AddrFrom4(answer.ExternalIPAddress), nil
	case resultCode(err) == networkFailure:
		return netip.Addr{}, nil
	}
	return netip.Addr{}, natPMPCause(err)
}

func (n natPMP) add(p port) (time.Duration, error) {
	number := int(p.at.Port())
	answer, err := n.client().AddPortMappingWithDuration(strings.ToLower(string(p.protocol)), number, number, lease)
	if err != nil {
		return 0, natPMPCause(err)
	}
	if answer.MappedExternalPort != p.at.Port() {
		_ = n.remove(p) // it has picked another number, whose lease runs out if this fails
		return 0, errTaken
	}
	return time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (n natPMP) remove(p port) error {
	if _, err := n.client().AddPortMapping(strings.ToLower(string(p.protocol)), int(p.at.Port()), 0, 0); err != nil {
		return natPMPCause(err)
	}
	return nil
}

// resultCode returns the code of a refusal, which the library gives only as text, or else 0.
func resultCode(err error) (code int) {
	_, _ = fmt.Sscanf(err.Error(), "Non-zero result code %d", &code)
	return code
}

func natPMPCause(err error) error {
	if code := resultCode(err); code != 0 {
		return fmt.Errorf("%w (NAT-PMP result %d)", errRefused, code)
	}
	return errSilent
}
