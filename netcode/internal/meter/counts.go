package meter

// Counts are the counts that a report gives both for the whole run and for each player. docs/lab.md defines each.
// The counts of the first release are fields of Report itself, since a program may name them in a literal.
type Counts struct {
	Damage           int `json:"damage"`
	ProjectileDamage int `json:"projectile_damage"`
}

func (c *Counts) add(other *Counts) {
	c.Damage += other.Damage
	c.ProjectileDamage += other.ProjectileDamage
}
