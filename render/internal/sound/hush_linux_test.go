package sound

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ebitengine/purego"
)

// childVariable marks the process that opens the device, whose stderr the test reads.
const childVariable = "HINDSIGHT_SOUND_TEST_CHILD"

func TestAMachineWithNoSoundCardGetsNoErrorsFromALSA(t *testing.T) {
	if os.Getenv(childVariable) != "" {
		if new(speakers).open() == nil {
			t.Error("a device opened")
		}
		return
	}
	if _, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY); err != nil {
		t.Skip("ALSA is missing: install Debian's libasound2")
	}
	// The child has no PulseAudio server, and an ALSA configuration with no device.
	dir := t.TempDir()
	noDevices := filepath.Join(dir, "alsa.conf")
	if err := os.WriteFile(noDevices, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), childVariable+"=1", "ALSA_CONFIG_PATH="+noDevices, "PULSE_SERVER=unix:"+filepath.Join(dir, "none"))
	var stderr strings.Builder
	child.Stderr = &stderr
	if out, err := child.Output(); err != nil || stderr.Len() > 0 {
		t.Errorf("the child ended with %v:\n%s%s", err, out, &stderr)
	}
}
