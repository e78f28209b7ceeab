package lagcomp

import "hindsight/game"

// Poser turns views into scenes, as history.History does.
type Poser interface {
	Pose(scene *game.Scene, v game.View)
}

// SeeAs has the views that the client names posed from its own snapshots, which under the fog of war are not the server's.
func (s *Shooter) SeeAs(client Poser) { s.sees = client }

// sharedScene is a scene that all clients use by turns. It is posed again if the view differs, or whose snapshots it is from.
type sharedScene struct {
	scene game.Scene
	from  Poser
}

func (s *sharedScene) pose(from Poser, v game.View) *game.Scene {
	if from != s.from {
		s.from, s.scene.Mixed = from, true
	}
	from.Pose(&s.scene, v)
	return &s.scene
}
