//go:build browser

package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"
)

// devTools speaks Chromium's DevTools protocol on the pipes of --remote-debugging-pipe, where each message ends in a zero byte.
type devTools struct {
	to      io.Writer
	answers chan devToolsMessage
	lastID  int

	mutex   sync.Mutex // guards printed
	printed []string   // the pages' consoles, exceptions and dialogs
}

type devToolsMessage struct {
	ID     int
	Method string
	Result json.RawMessage
	Error  *struct{ Message string }
	Params json.RawMessage
}

// fields are a call's parameters.
type fields map[string]any

func newDevTools(to io.Writer, from io.Reader) *devTools {
	d := &devTools{to: to, answers: make(chan devToolsMessage, 64)}
	go func() {
		defer close(d.answers)
		for reader := bufio.NewReader(from); ; {
			text, err := reader.ReadBytes(0)
			var m devToolsMessage
			if err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
				return
			}
			if m.ID != 0 {
				d.answers <- m
			} else {
				d.note(m)
			}
		}
	}()
	return d
}

func (d *devTools) note(event devToolsMessage) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	switch event.Method {
	case "Runtime.consoleAPICalled":
		var call struct{ Args []struct{ Value string } }
		if json.Unmarshal(event.Params, &call) == nil && len(call.Args) > 0 {
			d.printed = append(d.printed, call.Args[0].Value)
		}
	case "Runtime.exceptionThrown", "Page.javascriptDialogOpening", "Log.entryAdded":
		d.printed = append(d.printed, event.Method+" "+string(event.Params))
	}
}

func (d *devTools) lines() []string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return d.printed
}

// call runs a method in a tab's session, or with none in the browser, and returns its result as JSON.
func (d *devTools) call(session, method string, params fields) (json.RawMessage, error) {
	d.lastID++
	request := fields{"id": d.lastID, "method": method}
	if params != nil {
		request["params"] = params
	}
	if session != "" {
		request["sessionId"] = session
	}
	text, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	if _, err := d.to.Write(append(text, 0)); err != nil {
		return nil, err
	}
	for timeUp := time.After(patience); ; {
		select {
		case m, open := <-d.answers:
			switch {
			case !open:
				return nil, errors.New("the browser has gone")
			case m.ID != d.lastID:
			case m.Error != nil:
				return nil, fmt.Errorf("%s: %s", method, m.Error.Message)
			default:
				return m.Result, nil
			}
		case <-timeUp:
			return nil, fmt.Errorf("no answer to %s", method)
		}
	}
}
