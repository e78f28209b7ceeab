package player

import "hindsight/netcode/internal/web/page"

// inBrowser puts the tunnel to the page's own server before a network.
func inBrowser(n Network) Network { return page.Network{Otherwise: n} }
