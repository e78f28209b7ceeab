package config

import "math"

const cmPerInch = 2.54

// CentimetresPerTurn returns how far a raw mouse travels to turn the view once around. With an m_yaw of 0 that is infinite.
func (w *Window) CentimetresPerTurn() float64 {
	return 360 / math.Abs(w.Sensitivity*w.MouseYaw) / float64(w.MouseCPI) * cmPerInch
}
