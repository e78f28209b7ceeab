package config

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// looksLikeCvar tells whether a lower-case name is of the kind that Quake's engine and its mods give their cvars.
func looksLikeCvar(name string) bool {
	const (
		prefixes = "r cg cl com s snd g sv ui in m j joy net vm bot con fs sys vid gl scr pmove cm ch team"
		plain    = "model headmodel color1 color2 handicap sex teamtask teamoverlay dmflags capturelimit " +
			"developer dedicated logfile freelook viewsize crosshair ttycon"
	)
	prefix, _, prefixed := strings.Cut(name, "_")
	favourite := strings.TrimRight(name, "0123456789") == "server" && name != "server"
	return prefixed && slices.Contains(strings.Fields(prefixes), prefix) || slices.Contains(strings.Fields(plain), name) || favourite
}

// tunesQuakesLink holds for the client's netcode cvars that Quake or Unlagged has too. The values that
// suit their 20 snapshots a second would cap or blunt this netcode.
func tunesQuakesLink(cv Cvar) bool {
	return slices.Contains(strings.Fields(`rate snaps cl_maxpackets cl_packetdup cl_timenudge cl_timeout cl_interp
		cg_nopredict cg_predictItems cg_errorDecay cg_optimizePrediction cg_delag cg_cmdTimeNudge cg_projectileNudge
		cg_latentSnaps cg_latentCmds cg_plOut`), cv.Name)
}

// fromQuake converts a value for a cvar whose unit or values differ from those of Quake's cvar of the same name.
func fromQuake(cv Cvar, value string) string {
	const crosshairPixels = 24 // Quake's usual size, which is our 1
	if converted, ok := fromQuakeLive(cv, value); ok {
		return converted
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(value), 64)
	switch {
	case err != nil:
	case cv.Name == "cg_crosshairSize" && n > cv.high:
		return strconv.FormatFloat(max(cv.low, min(cv.high, n/crosshairPixels)), 'g', 3, 64)
	case cv.Name == "g_gametype":
		if mode, ok := map[float64]string{0: "ffa", 1: "duel", 3: "team"}[n]; ok {
			return mode
		}
	case cv.kind == switchKind && n != 0:
		return "1"
	case cv.kind == switchKind:
		return "0"
	}
	return value
}

// CleanName is CleanText for the name of a player or a server. It also drops Quake's colour codes:
// ^ and a letter or a digit, or ^x and six hexadecimal digits.
func CleanName(s string, maxRunes int) string {
	s = CleanText(s, maxLineBytes)
	if strings.Contains(s, "^") {
		// A run of carets goes as one, and what is left holds no code.
		s = regexp.MustCompile(`\^+([xX][[:xdigit:]]{6}|[[:alnum:]])`).ReplaceAllString(s, "")
	}
	return CleanText(s, maxRunes)
}
