package client

import (
	"errors"

	"hindsight/netcode/internal/wire"
)

// ErrNoShot is the error of a killcam that has nothing to show.
var ErrNoShot = errors.New("there is no shot to explain yet")

// ToggleWhy hides the killcam if it is shown. Otherwise it shows the later of the
// local player's last death and last shot. It tells whether there is one.
func (c *Client) ToggleWhy() bool {
	if c.play == nil {
		return false
	}
	k := &c.play.killcam
	return k.Hide() || k.ShotIsNewer() && c.ExplainShot() == nil || k.ShowDeath()
}

// ExplainDeath shows the shot that last killed the local player.
func (c *Client) ExplainDeath() error {
	if c.play == nil || !c.play.killcam.ShowDeath() {
		return errors.New("no shot has killed you on this map yet")
	}
	return nil
}

// ExplainShot asks the server for the local player's last shot, and shows it when it comes.
func (c *Client) ExplainShot() error {
	switch info := c.net.serverInfo; {
	case c.play == nil:
		return ErrNoShot
	case info.Features&wire.FeatureQuestions == 0:
		return errors.New("this server is of a version that cannot explain your own shots")
	case !info.Cheats && !info.Debug:
		return errors.New("explaining your own shots needs sv_allowDebug 1 on the server")
	}
	c.play.killcam.AwaitShot()
	c.Ask(wire.AskLastShot)
	return nil
}
