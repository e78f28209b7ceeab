package bot

import "time"

// Skill says how well a bot plays.
type Skill int

// The range of skills.
const (
	Beginner Skill = 1
	Average  Skill = 3
	Expert   Skill = 5
)

// ability holds the figures of a skill. docs/bots.md has them as a table.
type ability struct {
	reaction time.Duration // from seeing or hearing something new to answering it
	tracking time.Duration // how old the picture is that the bot follows a target by
	turnRate float64       // degrees/s at most
	snap     float64       // 1/s: how quickly the crosshair closes on its mark
	wobble   float64       // degrees: the standard deviation of the bot's aim on each axis
	lead     float64       // the share of a projectile's flight that the bot allows for
	agility  float64       // the chance that the bot sidesteps, in a fight or from a rocket
	pause    time.Duration // between bursts of fire
	stunts   bool          // the bot strafe-jumps, rocket-jumps, and times the major items
}

func (s Skill) ability() ability {
	const ms = time.Millisecond
	return [...]ability{
		{reaction: 800 * ms, tracking: 300 * ms, turnRate: 160, snap: 5, wobble: 5, lead: 0.2, agility: 0.15, pause: 900 * ms},
		{reaction: 550 * ms, tracking: 250 * ms, turnRate: 240, snap: 7, wobble: 3.2, lead: 0.5, agility: 0.4, pause: 400 * ms},
		{reaction: 400 * ms, tracking: 200 * ms, turnRate: 340, snap: 10, wobble: 2, lead: 0.75, agility: 0.65, pause: 150 * ms},
		{reaction: 290 * ms, tracking: 150 * ms, turnRate: 480, snap: 14, wobble: 1.2, lead: 0.9, agility: 0.85, stunts: true},
		{reaction: 210 * ms, tracking: 110 * ms, turnRate: 640, snap: 20, wobble: 0.6, lead: 1, agility: 1, stunts: true},
	}[min(max(s, Beginner), Expert)-1]
}
