package config

// Client has the cvars of one player's end of the connection.
type Client struct {
	Name          string   `cvar:"name" default:"Player" range:"1..32" flags:"saved" help:"Your name, as the other players see it."`
	Colour        int      `cvar:"color" default:"0" range:"0..8" flags:"saved" help:"Your colour outside team play, from 1 to 8; 0 lets your slot choose."`
	Password      string   `cvar:"password" default:"" range:"0..128" help:"The password for the next server that you join. Joining empties it, and keeps it for that server only."`
	AdminPassword string   `cvar:"admin_password" default:"" range:"0..128" help:"The password that admin and rcon give, also named rconpassword. It is emptied, and kept only for the server that you are on, or else the next."`
	Timeout       int      `cvar:"cl_timeout" default:"8" range:"1..3600" flags:"saved" help:"Give up on a server after this many seconds of silence."`
	AutoSwitch    bool     `cvar:"cg_autoSwitch" default:"1" flags:"saved" help:"Change to a weapon that you pick up, if it is new and you are not firing."`
	SpecView      SpecView `cvar:"cg_specView" default:"shooter" choices:"shooter server" flags:"saved" help:"While you follow a player, draw the targets as that player saw them, or as the server had them."`
	Snaps         int      `cvar:"snaps" default:"0" range:"0..125" flags:"saved" help:"Most snapshots a second to receive; 0 for one every server frame."`
	Rate          int      `cvar:"rate" default:"0" range:"0..10000000" flags:"saved" help:"Most bytes a second to receive; 0 for no cap."`
	MaxPackets    int      `cvar:"cl_maxpackets" default:"63" range:"0..1000" flags:"saved" help:"Most packets a second to send; 0 for no cap."`
	MaxFPS        int      `cvar:"com_maxfps" default:"0" range:"0..1000" flags:"saved" help:"Most frames a second to draw; 0 for no cap."`

	CmdTimeNudge    int `cvar:"cg_cmdTimeNudge" default:"0" range:"0..999" flags:"saved" help:"Have your shots rewound this many ms less."`
	TimeNudge       int `cvar:"cl_timenudge" default:"0" range:"-30..30" flags:"saved" help:"Add this many ms to the view's delay. Below 0 shows others sooner, and extrapolates them."`
	ProjectileNudge int `cvar:"cg_projectileNudge" default:"-1" range:"-1..2000" flags:"saved" help:"Draw others' projectiles this many ms ahead, on top of one server frame. -1 follows the ping, and draws one that strikes you so that it meets you."`

	Delag                 int     `cvar:"cg_delag" default:"1" range:"0..63" help:"Which of your weapons are rewound: 0 none, 1 all, or a sum of 2 machinegun, 4 shotgun, 8 lightning, 16 rail and 32 gauntlet. Any value but 0 also has your projectiles backdated."`
	Interp                int     `cvar:"cl_interp" default:"0" range:"0..1000" help:"The view's delay, in ms; 0 adapts it to the link."`
	AutoNudge             bool    `cvar:"cg_autoNudge" default:"1" help:"Let cg_projectileNudge -1 follow the ping. With 0, as in the old presets, -1 is no nudge."`
	EarlyTransition       bool    `cvar:"cg_earlyTransition" default:"1" help:"Show a projectile and its explosion as soon as their snapshot arrives."`
	PredictItems          bool    `cvar:"cg_predictItems" default:"1" help:"Take an item as you touch it; 0 waits for the server to grant it."`
	NoPredict             bool    `cvar:"cg_nopredict" default:"0" help:"Do not predict your own movement: interpolate it between snapshots."`
	OptimizePrediction    bool    `cvar:"cg_optimizePrediction" default:"1" help:"Simulate each command once; 0 replays every unconfirmed command in each frame."`
	ErrorDecay            int     `cvar:"cg_errorDecay" default:"100" range:"0..1000" help:"Ease a prediction error away over this many ms."`
	ErrorSnap             float64 `cvar:"cg_errorSnap" default:"128" range:"0..10000" help:"Snap, without easing, when a prediction error is over this many u."`
	MovementEx            bool    `cvar:"cl_movement_ex" default:"1" help:"Zero Ping Movement: knockback and other warps take effect at a command that both ends agree on."`
	MovementCollideModels bool    `cvar:"cl_movement_collide_models" default:"1" help:"Predict bumping into players and solid entities; 0 shows the corrections that follow without it."`
	Resend                bool    `cvar:"cl_resend" default:"1" help:"Repeat each command until it is acknowledged; with 0, commands can be lost."`
	PacketDup             int     `cvar:"cl_packetdup" default:"1" range:"0..5" help:"With cl_resend 0, repeat a command in this many later packets."`

	DebugAttack      bool `cvar:"cg_debugAttack" default:"0" help:"Print both ends' spread seeds for each hitscan shot, and the events of it that the server does not echo."`
	ShowMiss         bool `cvar:"cg_showmiss" default:"0" help:"Print each correction, with what differed and by how much, and each lost or doubled event."`
	DebugProjectiles bool `cvar:"cg_debugProjectiles" default:"0" help:"Print a projectile's launch time and the clock when it is first drawn."`
	DebugDelag       bool `cvar:"cg_debugDelag" default:"0" flags:"cheat debug" help:"When your rail meets a player, print where each end had that player."`
	DrawBBox         bool `cvar:"cg_drawBBox" default:"0" flags:"cheat debug" help:"Draw the boxes that shots are tested against."`
	DrawGhosts       bool `cvar:"cg_drawGhosts" default:"0" flags:"cheat" help:"Outline each enemy as drawn, in the newest snapshot and as the server has it, and yourself as predicted and as confirmed."`
	ShowImpacts      bool `cvar:"cg_showImpacts" default:"0" flags:"cheat debug" help:"Leave your own and the server's ray and box standing for each hitscan shot."`
	NetPanel         bool `cvar:"cg_netPanel" default:"0" help:"Show the panel of netcode switches and graphs."`
	ThirdPerson      bool `cvar:"cg_thirdPerson" default:"0" flags:"cheat" help:"Watch yourself from behind."`

	NetPing     int     `cvar:"net_ping" default:"0" range:"0..5000" help:"Link simulator: add this many ms to the round trip."`
	NetJitter   int     `cvar:"net_jitter" default:"0" range:"0..2000" help:"Link simulator: delay each packet by up to this many ms more, each way, which reorders them."`
	NetLoss     float64 `cvar:"net_loss" default:"0" range:"0..100" help:"Link simulator: lose this percentage of packets, each way."`
	NetBurst    int     `cvar:"net_burst" default:"0" range:"0..10000" help:"Link simulator: lose net_loss's share in outages of this mean length, in ms."`
	NetDup      float64 `cvar:"net_dup" default:"0" range:"0..100" help:"Link simulator: deliver this percentage of packets twice."`
	NetKbitUp   int     `cvar:"net_kbitUp" default:"0" range:"0..1000000" help:"Link simulator: send through a bottleneck of this many kbit/s; 0 for none."`
	NetKbitDown int     `cvar:"net_kbitDown" default:"0" range:"0..1000000" help:"Link simulator: receive through a bottleneck of this many kbit/s; 0 for none."`
	NetQueue    int     `cvar:"net_queue" default:"500" range:"0..10000" help:"Link simulator: drop a packet that would wait longer than this many ms at a bottleneck."`
	NetMTU      int     `cvar:"net_mtu" default:"0" range:"0..65535" help:"Link simulator: lose every packet of more than this many bytes, IP and UDP headers included; 0 for no limit."`
	LatentSnaps int     `cvar:"cg_latentSnaps" default:"0" range:"0..125" help:"Link simulator: delay incoming packets by this many server frames."`
	LatentCmds  int     `cvar:"cg_latentCmds" default:"0" range:"0..250" help:"Link simulator: delay outgoing packets by this many movement steps."`
	PLOut       float64 `cvar:"cg_plOut" default:"0" range:"0..100" help:"Link simulator: lose this percentage of outgoing packets."`
}

// SpecView says where a spectator sees the targets of the followed player.
type SpecView uint8

// The views, in the order of cg_specView's choices.
const (
	SpecShooter SpecView = iota
	SpecServer
)
