//go:build !js

package player

func inBrowser(n Network) Network { return n }
