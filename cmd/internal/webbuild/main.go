// Webbuild writes the browser client: the page, the game as WebAssembly, and the built-in maps' light.
// Run it in the project's root, as the Makefile does:
//
//	go run ./cmd/internal/webbuild VERSION FOLDER
//
// It replaces all that the folder holds.
package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/image/font/gofont/gobold"

	"hindsight/maps"
)

const (
	sources = "cmd/hindsight/page"
	// work keeps what is slow to make, between runs.
	work = "bin/webbuild"
)

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: webbuild VERSION FOLDER")
		os.Exit(2)
	}
	if err := build(os.Args[1], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "webbuild:", err)
		os.Exit(1)
	}
}

// files are the client's, by name.
type files map[string][]byte

func build(version, folder string) error {
	// A game server answers for info itself. This one tells the page that there is none.
	all := files{"font.ttf": gobold.TTF, "info": []byte("null\n")}
	if err := errors.Join(all.addGame(version), all.addLight(), all.addCopies()); err != nil {
		return err
	}
	if err := errors.Join(os.RemoveAll(folder), os.CopyFS(folder, os.DirFS(sources)), os.Mkdir(folder+"/baked", 0o755)); err != nil {
		return err
	}
	for name, data := range all {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func (f files) addGame(version string) error {
	const path = work + "/game.wasm"
	if err := compile(version, path); err != nil {
		return fmt.Errorf("compiling the game: %w", err)
	}
	game, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// Packing takes seconds, so the last result is kept, after the hash of what it holds.
	sum := sha256.Sum256(game)
	kept, _ := os.ReadFile(path + ".packed") // if there is none, it is made
	packed, same := bytes.CutPrefix(kept, sum[:])
	if !same {
		packed = pack(game)
		err = errors.Join(os.WriteFile(path+".part", append(sum[:], packed...), 0o644), os.Rename(path+".part", path+".packed"))
	}
	f["game.wasm.gz"] = packed
	return err
}

func (f files) addLight() error {
	for _, name := range maps.Builtin() {
		m, err := maps.Load(name)
		if err != nil {
			return err
		}
		m.Prepare(work, nil)
		baked, err := m.Baked()
		if err != nil {
			return fmt.Errorf("baking %s: %w", name, err)
		}
		f[fmt.Sprintf("baked/%x.gz", m.Hash)] = pack(baked)
	}
	return nil
}

// addCopies adds the script that runs Go, which must be of the compiler's release, and the licences.
func (f files) addCopies() error {
	root, err := goRoot()
	if err != nil {
		return err
	}
	for _, path := range []string{root + "/lib/wasm/wasm_exec.js", "LICENSE", "NOTICES.txt"} {
		if f[filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return err
		}
	}
	return nil
}

// pack compresses with gzip. The page unpacks, so a host need not know how.
func pack(data []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // the level is valid, and a Buffer takes all
	_, _ = packer.Write(data)
	_ = packer.Close()
	return packed.Bytes()
}
