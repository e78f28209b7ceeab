package main

import "hindsight/config"

// join has the Player connect, and keeps the menu and the listen server in step with that. A name is
// looked up in the background, so a failure of that is shown later, and the present match goes on meanwhile.
func (m *match) join(address string) (err error) {
	if m.host != nil && address == m.host.LocalAddr().String() {
		err = m.player.ConnectOwn(m.host)
		if err == nil {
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
	returned = true
	if !ended && !m.lobby.Connected {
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
