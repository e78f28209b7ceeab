package main

// destination is a match to enter. The flags, the menu, the console and the tour each make one, and give it to start.
// At most one field is set.
type destination struct {
	own       *ownServer
	address   string // of a server to join
	recording string // the path of one to play
}

// ownServer is a listen server that is to be started.
type ownServer struct {
	mapName string
	bots    int
	listen  string
}

// start leaves the present match, if any, and enters another. It is the only way into a match.
func (m *match) start(to destination) error {
	switch {
	case to.recording != "":
		return m.playRecording([]string{to.recording})
	case to.own == nil:
		return m.join(to.address)
	}
	level, err := m.allAssets().Load(to.own.mapName) // first, since a mistyped name must not end the match that is being played
	if err != nil {
		return err
	}
	m.leave() // the new server may want the old one's port
	m.mapName, m.bots, m.listen = to.own.mapName, to.own.bots, to.own.listen
	if err := m.openServer(level); err != nil {
		return err
	}
	return m.join(m.host.LocalAddr().String())
}
