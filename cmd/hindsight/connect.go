package main

import "hindsight/config"

// connect starts to join a server. A name is looked up beside the frames, so a
// failure of that is shown later, and the present match goes on meanwhile.
func (m *match) connect(address string) (err error) {
	if m.host != nil && address == m.host.LocalAddr().String() {
		if err = m.player.ConnectOwn(m.host); err == nil {
			m.connected(address)
		}
		return err
	}
	var ended, returned bool
	m.player.Join(address, func(result error) {
		if result == nil {
			m.connected(address)
		} else if returned {
			m.notFound(result)
		}
		ended, err = true, result
	})
	if returned = true; !ended && !m.lobby.Connected {
		m.lookingUp, m.lobby.Connected, m.lobby.Problem = true, true, ""
	}
	return err
}

func (m *match) connected(address string) {
	if m.host != nil && address != m.host.LocalAddr().String() {
		m.closeServer()
	}
	m.address, m.lookingUp = address, false
	m.lobby.Connected, m.lobby.Hosting, m.lobby.Problem = true, m.host != nil, ""
}

func (m *match) notFound(err error) {
	if m.scripted {
		m.lost(err)
		return
	}
	if m.lookingUp {
		m.lookingUp, m.lobby.Connected = false, false
	}
	m.lobby.Problem = err.Error()
	m.console.Print(config.Red, err.Error())
}
