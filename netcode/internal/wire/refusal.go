package wire

// Refusal is a kind of thing that only an altered client sends, and that the server does not accept.
type Refusal uint8

// The kinds of refusal.
const (
	RefusedTime   Refusal = iota // commands that last longer than real time
	RefusedView                  // a view that no frame could have shown
	RefusedEye                   // a shot from where no frame was drawn
	RefusedAim                   // a shot that points far from where the commands look
	RefusedWeapon                // a shot from a weapon or ammunition that was taken back
	RefusalKinds
)

func (r Refusal) String() string {
	return [RefusalKinds]string{"time", "view", "eye", "aim", "weapon"}[r]
}

// Refusals counts each kind.
type Refusals [RefusalKinds]int

// Add adds other counts, kind by kind.
func (r *Refusals) Add(other Refusals) {
	for kind, n := range other {
		r[kind] += n
	}
}

// Refuse counts one refusal.
func (t *Stats) Refuse(kind Refusal) {
	t.Refused++
	t.RefusedByKind[kind]++
}
