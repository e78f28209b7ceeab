package config

import (
	"math"
	"sync"
)

// leeway returns how much a limit allows a client: the less, the stricter. A limit is a cvar that
// protects the players from one client's bad link or cheating. For any other cvar, isLimit is false.
func (cv Cvar) leeway(v *Vars) (leeway float64, isLimit bool) {
	switch cv.Name {
	case "g_maxDelagPing", "g_maxDelagProjectile", "sv_maxWarpDelay", "sv_maxCommandLag":
		return float64(cv.field(v).Int()), true
	case "g_delagSpikeClamp":
		if clamp := cv.field(v).Int(); clamp > 0 {
			return float64(clamp), true
		}
		return math.Inf(1), true
	case "sv_cheats", "sv_allowDebug":
		return oneIf(cv.field(v).Bool()), true
	case "sv_fogOfWar":
		return oneIf(!cv.field(v).Bool()), true
	}
	return 0, false
}

func oneIf(on bool) float64 {
	if on {
		return 1
	}
	return 0
}

func (cv Cvar) isLimit() bool {
	_, isLimit := cv.leeway(new(Vars))
	return isLimit
}

// stricter tells whether the cvar is a limit that allows less in a than in b.
func (cv Cvar) stricter(a, b *Vars) bool {
	inA, _ := cv.leeway(a)
	inB, _ := cv.leeway(b)
	return inA < inB
}

// hostLimits remembers the limits that the host has set, while presets come and go. The consoles of one server share it.
type hostLimits struct {
	mutex sync.Mutex
	own   Vars // as the host last set them
	left  Vars // as the last preset or command left them
}

func newHostLimits() *hostLimits {
	defaults := Defaults()
	return &hostLimits{own: defaults, left: defaults}
}

// claim notes that the host has set a cvar to its present value.
func (h *hostLimits) claim(cv Cvar, now *Vars) { h.note(cv, now, now) }

// note takes the host's own value of a cvar, and the value that it has now.
func (h *hostLimits) note(cv Cvar, own, now *Vars) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	cv.copy(&h.own, own)
	cv.copy(&h.left, now)
}

// owned returns the host's own values of some cvars. A value that no preset has left is the host's, however it came there.
func (h *hostLimits) owned(cvars cvarList, now *Vars) Vars {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	own := h.own
	for _, cv := range cvars {
		if cv.differs(now, &h.left) {
			cv.copy(&own, now)
		}
	}
	return own
}

// ShareLimits makes c a second console of the same server as first: a preset on either keeps the limits that were set on either.
// Unlike the other methods, it may be called from any goroutine.
func (c *Console) ShareLimits(first *Console) { c.limits.Store(first.limits.Load()) }
