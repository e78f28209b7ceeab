// Package guard keeps an altered client's shots to those that an honest one could have fired.
//
// # The problem
//
// For a hit to be exact, a shot carries the eye and the aim of the frame that was on screen. An altered
// client could name an eye above a wall, or shoot one way and face another. And commands that were held
// up run at once, so a client that cuts its own link could land two seconds of fire in one moment.
//
// # The idea
//
// The server runs every step that the client drew between, so it can work out where each frame was
// drawn from and which way it looked (frames.go). An eye that is elsewhere is replaced (eye.go). A shot
// that points elsewhere is shown to the others as it points (aim.go). Damage that comes faster than the
// weapon fires waits for its turn, and the commands themselves do not (firerate.go).
//
// The other checks are with what they check: views in lagcomp, command time in cmdqueue, warps in zeroping.
//
// # The invariant
//
// An honest client of any release is never refused, whatever its link and its frame rate.
//
// # Cvars
//
// There are none. The guards are always on.
package guard
