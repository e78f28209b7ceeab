package rules

// Happening is a kind of thing that reports count, to show that a run did something.
type Happening uint8

// The happenings.
const (
	Bumps Happening = iota
	Knockbacks
	RocketJumps
	Rides
	Doors
	Pads
	Teleports
	Deaths
	Pickups
	Rounds
	Captures
	Happenings
)

// String returns the happening's name in reports.
func (h Happening) String() string {
	return [...]string{
		"bumps", "knockbacks", "rocket_jumps", "rides", "doors", "pads", "teleports", "deaths", "pickups", "rounds", "captures", "none",
	}[min(h, Happenings)]
}

// Counts holds how often each happening happened.
type Counts [Happenings]int

// Add adds other to c.
func (c *Counts) Add(other Counts) {
	for i, n := range other {
		c[i] += n
	}
}
