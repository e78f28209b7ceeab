package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// cold lists packages in which a frame of a match spends little or no time. Without inlining there, the download is 0.5 MB smaller.
const cold = `go/... text/... crypto/internal/fips140/nistec/... math/big net encoding/json encoding/xml regexp/... log/...
	archive/... os/... github.com/go-text/... github.com/BurntSushi/... github.com/pelletier/... github.com/spf13/... github.com/srwiley/...
	golang.org/x/text/... golang.org/x/image/... github.com/hajimehoshi/ebiten/v2/internal/shader...
	hindsight/config/... hindsight/cmd/... hindsight/render/internal/menu hindsight/maps/internal/importer/...`

func goRoot() (string, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return "", fmt.Errorf("finding Go's folder: %w", err)
	}
	return strings.TrimSpace(string(root)), nil
}

// compile builds the game as WebAssembly, as small as it can be without slowing its frames.
func compile(version, to string) error {
	temp, err := os.MkdirTemp("", "webbuild")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	// Go refuses an overlay in its module cache, where a downloaded toolchain lies. So it is given a link.
	root, err := goRoot()
	link := filepath.Join(temp, "go")
	if err := errors.Join(err, os.Symlink(root, link)); err != nil {
		return err
	}
	overlay, err := withoutTemplateMethods(link, temp)
	if err != nil {
		return err
	}
	args := []string{"build", "-trimpath", "-buildvcs=false", "-overlay", overlay, "-ldflags", "-s -w -X main.version=" + version, "-o", to}
	for pattern := range strings.FieldsSeq(cold) {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	build := exec.Command(filepath.Join(link, "bin", "go"), append(args, "./cmd/hindsight")...)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOROOT="+link), os.Stderr
	return build.Run()
}

// withoutTemplateMethods writes an overlay in which text/template cannot call a method by its name, and returns its path.
// That one call makes the linker keep every exported method of every type, which is 1 MB of the download.
// Only Ebitengine has templates, for its own shaders, and they name only fields.
func withoutTemplateMethods(root, folder string) (string, error) {
	const call = "ptr.MethodByName(fieldName)"
	original, changed := filepath.Join(root, "src/text/template/exec.go"), filepath.Join(folder, "exec.go")
	source, err := os.ReadFile(original)
	if err != nil {
		return "", err
	}
	if !bytes.Contains(source, []byte(call)) {
		return "", fmt.Errorf("this release of Go has no %s in text/template: update cmd/internal/webbuild", call)
	}
	source = bytes.ReplaceAll(source, []byte(call), []byte("(reflect.Value{})"))
	overlay, err := json.Marshal(map[string]map[string]string{"Replace": {original: changed}})
	path := filepath.Join(folder, "overlay.json")
	return path, errors.Join(err, os.WriteFile(changed, source, 0o644), os.WriteFile(path, overlay, 0o644))
}
