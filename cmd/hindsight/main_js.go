package main

import (
	"context"
	"errors"
	"os"
	"slices"
	"syscall/js"

	"github.com/spf13/pflag"

	"hindsight/maps"
	"hindsight/render"
)

// main runs the game in the page that page/main.js describes. It reads no command line, so the other commands are not linked.
func main() {
	page := js.Global().Get("hindsight")
	if err := playInPage(page); err != nil {
		page.Call("fail", err.Error())
	}
}

func playInPage(page js.Value) error {
	s, err := newPageShell(page)
	if err != nil {
		return err
	}
	p := &pageMatch{match: &match{shell: s, measured: page.Get("measure").Bool()}, page: page, picture: maps.Default}
	p.baked = &bakedMaps{
		fetch: func(path string) ([]byte, error) { return bytesOf(await(page.Call("fetch", path))) },
		pause: func() { _, _ = await(page.Call("pause")) }, // it cannot fail
	}
	name, hash := page.Get("map").String(), page.Get("hash").String()
	if slices.Contains(maps.Builtin(), name) {
		p.picture = name
	}
	p.lobby.Page = &render.Page{Backdrop: p.picture}
	if p.server = page.Get("server").String(); p.server != "" {
		p.lobby.Page.Invite = p.showForm
	} else {
		name = p.picture
	}
	p.preloaded = p.baked.preload(name, hash, func(done float64) { page.Call("progress", done) })
	p.window = p.prepare(context.Background())
	p.registerLimits()
	p.export()
	return p.window.Run(p)
}

// newPageShell plays on without the settings if they cannot be read, since a visitor has no way to mend the file.
func newPageShell(page js.Value) (*shell, error) {
	o := &options{flags: pflag.NewFlagSet("", pflag.ContinueOnError), autopilot: page.Get("autopilot").Bool()}
	o.config = page.Get("folder").String()
	s, unread := newHostShell(o, streams{out: os.Stdout})
	if unread == nil {
		return s, nil
	}
	o.config = ""
	page.Call("warn", "Your settings cannot be read, so changes will not be saved: "+unread.Error())
	return newHostShell(o, streams{out: os.Stdout})
}

// await waits for a promise.
func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	kept := pageFunc(func(args []js.Value) string { result = args[0]; close(settled); return "" })
	broken := pageFunc(func(args []js.Value) string {
		err = errors.New(args[0].Call("toString").String())
		close(settled)
		return ""
	})
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return result, err
}

// pageFunc lets scripts call a function, which must not wait for the browser.
func pageFunc(f func(args []js.Value) string) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args) })
}

func bytesOf(array js.Value, err error) ([]byte, error) {
	if err != nil {
		return nil, err
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data, nil
}
