package main

import (
	"cmp"
	"errors"
	"strconv"
	"strings"

	"hindsight/config"
	"hindsight/game/frame"
	"hindsight/netcode"
)

func (m *match) registerTour() {
	m.console.Register(config.Command{
		Name: "tour", Usage: "[N|next|back]", Run: m.runTour, Complete: func() []string { return []string{"next", "back"} },
		Help: "Take the tour of the netcode, from lesson N or 0. next turns a lesson's cure on, and then goes to the next; back undoes that.",
	})
}

func (m *match) runTour(args []string) error {
	word := strings.ToLower(cmp.Or(strings.Join(args, " "), "0"))
	if number, err := strconv.Atoi(word); err == nil {
		return m.startTour(number)
	}
	switch {
	case word != "next" && word != "back":
		return config.ErrUsage
	case m.tour == nil:
		return errors.New("you are not on the tour; the command tour starts it")
	case word == "back":
		m.tour.Back()
	default:
		m.advanceTour()
	}
	return nil
}

func (m *match) startTour(number int) error {
	if err := netcode.CheckLesson(number); err != nil {
		return err
	}
	m.leave()
	// An override hides an unsaved change of the same cvar, so the player's own changes are saved first.
	if err := m.console.Save(); err != nil {
		m.console.Print(config.Yellow, err.Error())
	}
	tour, err := netcode.NewTour(number, &m.vars, m.console)
	if err != nil {
		return err
	}
	err = m.start(destination{own: &ownServer{mapName: netcode.TourMap, listen: loopback}})
	m.tour = tour // only now, since starting a match ends the tour
	if err == nil {
		err = tour.Begin(m.host, m.player)
	}
	if err != nil {
		m.leave()
	}
	return err
}

// advanceTour leaves each finished lesson's figures in the console.
func (m *match) advanceTour() {
	if p := m.tour.Page(); p.Cured && p.Before != "" && p.After != "" {
		m.console.Printf(config.White, "%s: %s, and with the cure %s", p.Figure, p.Before, p.After)
	}
	if !m.tour.Next() {
		m.leave()
		m.console.Print(config.White, "that was the last lesson")
	}
}

// nextFrame is the player's frame, by way of the tour if one is running.
func (m *match) nextFrame(in frame.Input) *frame.Frame {
	if m.tour == nil {
		return m.player.Frame(in)
	}
	f, err := m.tour.Frame(in)
	if err != nil {
		m.lost(err)
	}
	return f
}

func (m *match) endTour() {
	if m.tour != nil {
		m.tour.Close()
		m.tour = nil
	}
}
