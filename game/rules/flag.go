package rules

// Flag is one team's flag in capture the flag. Places are in whole units.
type Flag struct {
	State   FlagState
	Carrier PlayerID // if it is Carried
	// Home is its stand, and Pos where it lies if it is Dropped.
	Home, Pos [3]int16
}

// FlagState says where a flag is.
type FlagState uint8

// The states. A mode with no flags has NoFlag.
const (
	NoFlag FlagState = iota
	AtHome
	Carried
	Dropped
	FlagStates
)

// Flags holds red's flag and blue's.
type Flags [2]Flag

// Of returns the flag of Red or Blue.
func (f *Flags) Of(t Team) *Flag { return &f[t-Red] }

// CarriedBy returns the team whose flag a player carries, or Free.
func (f *Flags) CarriedBy(id PlayerID) Team {
	for i := range f {
		if f[i].State == Carried && f[i].Carrier == id {
			return Red + Team(i)
		}
	}
	return Free
}

// Place returns where a flag is, unless it is Carried.
func (f *Flag) Place() [3]float64 {
	at := f.Home
	if f.State == Dropped {
		at = f.Pos
	}
	return [3]float64{float64(at[0]), float64(at[1]), float64(at[2])}
}
