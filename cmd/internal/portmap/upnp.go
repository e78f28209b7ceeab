package portmap

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/huin/goupnp"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/soap"
	"github.com/huin/goupnp/ssdp"
)

// The error codes of an Internet Gateway Device that are not plain refusals.
const (
	noSuchEntry         = 714
	conflict            = 718
	onlyPermanentLeases = 725
	conflictWithOther   = 729
)

// upnp is one connection service of an Internet Gateway Device.
type upnp struct {
	route
	service string
	client  *soap.SOAPClient
}

// findUPnP searches the local network, and follows only an answer that names the gateway.
func findUPnP(ctx context.Context, way route) (router, error) {
	socket, err := httpu.NewHTTPUClientAddr(way.local.String())
	if err != nil {
		return nil, err
	}
	defer socket.Close()
	search, cancel := context.WithTimeout(ctx, answerWait+answerWait/4) // devices are given whole seconds to answer in
	defer cancel()
	answers, err := ssdp.RawSearch(search, socket, ssdp.UPNPRootDevice, 3)
	if err != nil {
		return nil, err
	}
	var found router
	for _, answer := range answers {
		location, err := answer.Location()
		if err != nil {
			continue
		}
		for _, u := range connections(ctx, way, location) {
			// A router may list a DSL and an Ethernet connection, of which one is up.
			if outside, _ := u.outside(); outside.IsValid() {
				return u, nil
			}
			found = u
		}
	}
	if found == nil {
		return nil, errSilent
	}
	return found, nil
}

// connections returns the services in a device's description that can forward ports. A device that cannot be read has none.
func connections(ctx context.Context, way route, location *url.URL) (all []upnp) {
	client := http.Client{Timeout: answerWait, Transport: gatewayOnly{way.gateway}}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location.String(), nil)
	if err != nil {
		return nil
	}
	response, err := client.Do(request)
	if err != nil {
		return nil
	}
	defer response.Body.Close()
	var root goupnp.RootDevice
	decoder := xml.NewDecoder(response.Body)
	decoder.DefaultSpace = goupnp.DeviceXMLNamespace
	if decoder.Decode(&root) != nil {
		return nil
	}
	if base, err := url.Parse(root.URLBaseStr); err == nil && base.Host != "" {
		location = base
	}
	root.SetURLBase(location)
	for _, name := range []string{"WANIPConnection:2", "WANIPConnection:1", "WANPPPConnection:1"} {
		for _, service := range root.Device.FindService("urn:schemas-upnp-org:service:" + name) {
			all = append(all, upnp{way, service.ServiceType, &soap.SOAPClient{EndpointURL: service.ControlURL.URL, HTTPClient: client}})
		}
	}
	return all
}

// gatewayOnly is an HTTP transport that no answer can send to another host, that uses no proxy, and that reads only so much.
type gatewayOnly struct{ gateway netip.Addr }

func (g gatewayOnly) RoundTrip(r *http.Request) (*http.Response, error) {
	const maxAnswer = 1 << 20
	if r.URL.Hostname() != g.gateway.String() {
		return nil, fmt.Errorf("%q is not the router", r.URL.Host)
	}
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(r)
	if err == nil {
		response.Body = struct {
			io.Reader
			io.Closer
		}{io.LimitReader(response.Body, maxAnswer), response.Body}
	}
	return response, err
}

func (upnp) method() string { return "UPnP" }

func (u upnp) outside() (netip.Addr, error) {
	var answer struct{ NewExternalIPAddress string }
	if err := u.client.PerformAction(u.service, "GetExternalIPAddress", nil, &answer); err != nil {
		return netip.Addr{}, upnpCause(err)
	}
	addr, _ := netip.ParseAddr(strings.TrimSpace(answer.NewExternalIPAddress)) // it is empty if the router has none
	return addr, nil
}

func (u upnp) add(p port) (time.Duration, error) {
	lasts := lease
	err := u.addFor(p, lasts)
	if errorCode(err) == onlyPermanentLeases {
		lasts = 0
		err = u.addFor(p, lasts)
	}
	return lasts, upnpCause(err)
}

func (u upnp) addFor(p port, lasts time.Duration) error {
	number := strconv.Itoa(int(p.at.Port()))
	return u.client.PerformAction(u.service, "AddPortMapping", &struct {
		NewRemoteHost, NewExternalPort, NewProtocol, NewInternalPort, NewInternalClient string
		NewEnabled, NewPortMappingDescription, NewLeaseDuration                         string
	}{"", number, string(p.protocol), number, u.local.String(), "1", "Hindsight", strconv.Itoa(int(lasts.Seconds()))}, nil)
}

func (u upnp) remove(p port) error {
	entry := struct{ NewRemoteHost, NewExternalPort, NewProtocol string }{"", strconv.Itoa(int(p.at.Port())), string(p.protocol)}
	if err := u.client.PerformAction(u.service, "DeletePortMapping", &entry, nil); errorCode(err) != noSuchEntry {
		return upnpCause(err)
	}
	return nil
}

// errorCode returns the code of a refusal, or else 0.
func errorCode(err error) int {
	if fault, ok := errors.AsType[*soap.SOAPFaultError](err); ok {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}

func upnpCause(err error) error {
	switch code := errorCode(err); {
	case err == nil:
		return nil
	case code == conflict, code == conflictWithOther:
		return errTaken
	case code != 0:
		return fmt.Errorf("%w (UPnP error %d)", errRefused, code)
	}
	return errSilent
}
