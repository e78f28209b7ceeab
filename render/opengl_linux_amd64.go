package render

import (
	"os"

	"github.com/ebitengine/purego"
)

// desktopGLVariable at 1 is Ebitengine's only switch from OpenGL ES to desktop OpenGL. It is named for its first user.
const desktopGLVariable = "SteamEnv"

// preferDesktopGL has Ebitengine draw through GLX. Left alone it takes EGL, where Mesa's software renderer sends every picture
// down the X socket and not through shared memory. Other CPUs are left alone, since many ARM boards have only OpenGL ES 3.
func preferDesktopGL() {
	if _, chosen := os.LookupEnv(desktopGLVariable); chosen {
		return
	}
	if _, err := purego.Dlopen("libGL.so.1", purego.RTLD_LAZY|purego.RTLD_GLOBAL); err == nil {
		_ = os.Setenv(desktopGLVariable, "1") // fails only for a malformed name
	}
}
