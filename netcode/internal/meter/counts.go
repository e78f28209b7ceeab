package meter

// Counts are the counts that a report gives both for the whole run and for each player. docs/lab.md defines each.
// The counts of the first release are fields of Report itself, since a program may name them in a literal.
type Counts struct {
	Damage           int `json:"damage"`
	ProjectileDamage int `json:"projectile_damage"`

	HitsSeen     int `json:"hits_seen"`
	HitsHurt     int `json:"hits_hurt"`
	HitsOnDead   int `json:"hits_on_dead"`
	HitsFromDead int `json:"hits_from_dead"`
	HitsLost     int `json:"hits_lost"`

	Projectiles          int `json:"projectiles"`
	ProjectilesDirect    int `json:"projectiles_direct"`
	ProjectilesSeenHit   int `json:"projectiles_seen_hit"`
	ProjectilesFalseHit  int `json:"projectiles_false_hit"`
	ProjectilesFalseMiss int `json:"projectiles_false_miss"`
	ProjectilesUnseen    int `json:"projectiles_unseen"`

	PopInFrames int `json:"pop_in_frames"`
}

func (c *Counts) add(other *Counts) {
	c.Damage += other.Damage
	c.ProjectileDamage += other.ProjectileDamage
	c.HitsSeen += other.HitsSeen
	c.HitsHurt += other.HitsHurt
	c.HitsOnDead += other.HitsOnDead
	c.HitsFromDead += other.HitsFromDead
	c.HitsLost += other.HitsLost
	c.Projectiles += other.Projectiles
	c.ProjectilesDirect += other.ProjectilesDirect
	c.ProjectilesSeenHit += other.ProjectilesSeenHit
	c.ProjectilesFalseHit += other.ProjectilesFalseHit
	c.ProjectilesFalseMiss += other.ProjectilesFalseMiss
	c.ProjectilesUnseen += other.ProjectilesUnseen
	c.PopInFrames += other.PopInFrames
}
