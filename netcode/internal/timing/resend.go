package timing

import "hindsight/netcode/internal/resend"

// Copies is resend.Copies.
func Copies(loss, risk float64, limit int) int { return resend.Copies(loss, risk, limit) }

// Repeat is resend.Repeat.
type Repeat = resend.Repeat
