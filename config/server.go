package config

// Server has the cvars that the host of a match decides.
type Server struct {
	Hostname      string `cvar:"sv_hostname" default:"Hindsight" range:"1..64" help:"The server's name, as players see it."`
	MaxPlayers    int    `cvar:"sv_maxPlayers" default:"16" range:"1..64" help:"Most players in the match, bots included."`
	MaxPerAddress int    `cvar:"sv_maxPlayersPerAddress" default:"8" range:"1..128" help:"Most connections from one IPv4 address or IPv6 /64, loopback aside. Raise it for a LAN party behind one router."`
	Password      string `cvar:"sv_password" default:"" range:"0..128" help:"What a player must give to join; empty lets anyone in."`
	AdminPassword string `cvar:"sv_adminPassword" default:"" range:"0..128" help:"What a player must give to use the admin command; empty turns that off."`
	AllowVote     bool   `cvar:"sv_allowVote" default:"1" help:"Let players call votes, and choose the next map at the end of a match."`
	Cheats        bool   `cvar:"sv_cheats" default:"0" help:"Let players use the cheat cvars. Hosting from the game turns it on."`
	AllowDebug    bool   `cvar:"sv_allowDebug" default:"1" help:"Let players use the debug cvars, and see their own last shot explained, with no sv_cheats. None of that shows anything through a wall."`
	Timeout       int    `cvar:"sv_timeout" default:"30" range:"1..3600" help:"Drop a player after this many seconds of silence."`
	FogOfWar      bool   `cvar:"sv_fogOfWar" default:"0" help:"Withhold from each client the enemies and items that its player can neither see nor hear, so that an altered client learns nothing through a wall."`
	FPS           int    `cvar:"sv_fps" default:"60" range:"10..125" help:"Server frames a second. A frame lasts a whole number of ms: 16 at 60, 50 at 20."`

	GameType     GameType `cvar:"g_gametype" default:"ffa" choices:"ffa team duel ca ctf" help:"Free-for-all, team deathmatch, a duel that the others queue for, Clan Arena, or capture the flag. A change starts a new match."`
	FragLimit    int      `cvar:"fraglimit" default:"20" range:"0..10000" help:"The frags of a player or team that end a match; 0 for no limit."`
	RoundLimit   int      `cvar:"roundlimit" default:"10" range:"0..10000" help:"The rounds that win a match of Clan Arena; 0 for no limit."`
	CaptureLimit int      `cvar:"capturelimit" default:"8" range:"0..10000" help:"The captures that win a match of capture the flag; 0 for no limit."`
	TimeLimit    float64  `cvar:"timelimit" default:"10" range:"0..10000" help:"The minutes that end a match, unless it is tied; 0 for no limit."`
	Warmup       int      `cvar:"g_warmup" default:"5" range:"0..600" help:"Seconds of countdown once there are opponents; 0 starts at once, even alone."`
	ReadyUp      bool     `cvar:"g_readyUp" default:"0" help:"Stay in the warm-up until every player is ready, or for 30 s after more than half are."`
	Intermission int      `cvar:"g_intermission" default:"10" range:"1..600" help:"Seconds that the scores show between matches."`
	MapRotation  string   `cvar:"sv_mapRotation" default:"" range:"0..4000" help:"Maps to play in turn, separated by commas; empty stays on one map."`
	FriendlyFire bool     `cvar:"g_friendlyFire" default:"0" help:"Let teammates hurt each other."`
	BotSkill     int      `cvar:"bot_skill" default:"2" range:"1..5" help:"The skill of a new bot, from 1 (a beginner) to 5."`
	BotFill      int      `cvar:"bot_fill" default:"0" range:"0..64" help:"Add and remove bots to keep this many players in the match; 0 leaves them alone."`
	BotPing      int      `cvar:"bot_ping" default:"0" range:"0..1000" help:"Bots see and shoot as if from this ping, in ms, so that their shots are rewound as a player's are."`

	Speed     float64 `cvar:"g_speed" default:"320" range:"0..2000" help:"Run speed, in u/s."`
	Gravity   float64 `cvar:"g_gravity" default:"800" range:"0..10000" help:"Gravity, in u/s per second."`
	Knockback float64 `cvar:"g_knockback" default:"1000" range:"0..10000" help:"How hard hits push. At 1000, a point of damage adds 5 u/s."`
	Damage    bool    `cvar:"g_damage" default:"1" help:"With 0, hits are harmless and do not push."`
	Instagib  bool    `cvar:"g_instagib" default:"0" help:"Give everyone a railgun with endless ammunition."`

	DelagHitscan       bool      `cvar:"g_delagHitscan" default:"1" help:"Rewind the other players to test a hitscan or gauntlet attack."`
	DelagRule          DelagRule `cvar:"g_delagRule" default:"exact" choices:"exact time 100ms" help:"Where to rewind to. exact: the view that the command names. time: the command's time in the server's full history. 100ms: as time, but at most 100 ms back."`
	FrameCorrection    bool      `cvar:"g_frameCorrection" default:"1" help:"With rewind off, still take back the one frame of built-in lag."`
	MaxDelagPing       int       `cvar:"g_maxDelagPing" default:"3000" range:"0..5000" help:"Highest ping, in ms, for which a hitscan shot is rewound in full. A shooter must lead by the rest. Up to 100 ms of view delay come on top. A public server will want less than the default."`
	MaxDelagProjectile int       `cvar:"g_maxDelagProjectile" default:"250" range:"0..3000" help:"Highest ping, in ms, for which a projectile's launch is backdated in full. A shooter must lead by the rest. 0 launches it in the present, as Quake 3 does."`
	DelagSpikeClamp    int       `cvar:"g_delagSpikeClamp" default:"0" range:"0..5000" help:"Keep a rewind within this many ms of the shooter's usual one; 0 for no limit."`
	DelagAddLag        int       `cvar:"g_delagAddLag" default:"0" range:"0..1000" help:"Rewind this many ms less for the weapons in g_delagAddLagWeapons, but never less than the frame correction."`
	DelagAddLagWeapons int       `cvar:"g_delagAddLagWeapons" default:"8" range:"0..63" help:"The weapons that g_delagAddLag applies to, as a cg_delag mask."`
	DelagMovers        bool      `cvar:"g_delagMovers" default:"1" help:"Rewind doors and lifts with the players, to test a shot."`
	HitShape           HitShape  `cvar:"g_hitShape" default:"box" choices:"box capsule" help:"The shape that shots test on an upright player. A capsule is equally wide from every side."`
	SmoothClients      bool      `cvar:"g_smoothClients" default:"1" help:"Skip correction: carry a player on through a gap in that player's commands, for up to 250 ms."`
	TruePing           bool      `cvar:"g_truePing" default:"1" help:"Show the true ping on the scoreboard: the ping, the view delay and the command wait together. 0 shows the ping alone, which is a packet's round trip."`
	EqualizePing       int       `cvar:"g_equalizePing" default:"0" range:"0..1000" help:"Add up to this many ms of delay to the better links, to bring each player's ping up to the worst. Bots and spectators do not count."`

	PmoveFixed             bool `cvar:"pmove_fixed" default:"1" help:"Move in steps of pmove_msec; 0 makes one command per drawn frame, run in pieces of at most 66 ms."`
	PmoveMsec              int  `cvar:"pmove_msec" default:"8" range:"8..33" help:"Length of a movement step, in ms."`
	MaxCommandLag          int  `cvar:"sv_maxCommandLag" default:"2000" range:"50..5000" help:"A player whose commands fall this many ms behind their usual lateness is moved with empty input."`
	MaxWarpDelay           int  `cvar:"sv_maxWarpDelay" default:"2500" range:"0..5000" help:"Longest wait, in ms, for a client to apply a knockback, spawn or other warp before the server forces it."`
	AllowFreeMove          bool `cvar:"sv_allowFreeMove" default:"1" help:"Offer Zero Ping Movement to the clients that ask for it with cl_movement_ex."`
	SoundReliable          bool `cvar:"sv_clmovement_soundreliable" default:"1" help:"Resend each sound, such as a shot, jump or pickup, until the client has it. 0 sends it once, so a lost packet loses the sound."`
	PlayersWalkThruPlayers bool `cvar:"sv_players_walk_thru_players" default:"0" help:"Players do not block each other."`
}

// HitShape is the shape of an upright player.
type HitShape uint8

// The shapes, in the order of g_hitShape's choices.
const (
	HitBox HitShape = iota
	HitCapsule
)

// GameType is a kind of match.
type GameType uint8

// The kinds, in the order of g_gametype's choices.
const (
	FreeForAll GameType = iota
	TeamDeathmatch
	Duel
	ClanArena
	CaptureTheFlag
)

// DelagRule says how the server picks the past that a shot is tested in.
type DelagRule uint8

// The rules, in the order of g_delagRule's choices.
const (
	DelagExact DelagRule = iota // the two snapshots and the time that the command names
	DelagTime                   // the command's time, looked up in the server's full history
	Delag100ms                  // as DelagTime, but at most 100 ms back
)
