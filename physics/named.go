package physics

// Param is a field of Params, with the name and range by which an admin sets it.
type Param struct {
	Name      string
	Value     *float64
	Low, High float64
}

// List returns every field that is one number. The order is part of the wire format.
func (p *Params) List() [31]Param {
	const most = 1e8
	return [...]Param{
		{"speed", &p.RunSpeed, 0, 2000}, {"gravity", &p.Gravity, 0, 10000}, {"jump_speed", &p.JumpSpeed, 0, 4000},
		{"ground_accel", &p.GroundAccel, 0, 100}, {"air_accel", &p.AirAccel, 0, 100}, {"water_accel", &p.WaterAccel, 0, 100},
		{"fly_accel", &p.FlyAccel, 0, 100}, {"noclip_accel", &p.NoclipAccel, 0, 100},
		{"ground_friction", &p.GroundFriction, 0, 100}, {"water_friction", &p.WaterFriction, 0, 100}, {"fly_friction", &p.FlyFriction, 0, 100},
		{"spectator_friction", &p.SpectatorFriction, 0, 100}, {"noclip_friction", &p.NoclipFriction, 0, 100},
		{"stop_speed", &p.StopSpeed, 0, 2000},
		{"duck_scale", &p.DuckScale, 0, 1}, {"swim_scale", &p.SwimScale, 0, 4},
		{"sink_speed", &p.SinkSpeed, 0, 2000}, {"step_height", &p.StepHeight, 0, 64},
		{"mass", &p.Mass, 10, 100000}, {"knockback", &p.Knockback, 0, 10000},
		{"inertia", &p.Inertia, 1000, most}, {"force", &p.Force, 0, most}, {"torque", &p.Torque, 1000, 10 * most},
		{"forward_limit", &p.ForwardLimit, 0, 1}, {"side_limit", &p.SideLimit, 0, 1}, {"turn_limit", &p.TurnLimit, 10, 3600},
		{"free_accel", &p.FreeAccel, 0, 100}, {"free_friction", &p.FreeFriction, 0, 100},
		{"buoyancy", &p.Buoyancy, 0, 4}, {"tumble_points", &p.TumblePoints, 1, 1000}, {"free", &p.Free, 0, 1},
	}
}
