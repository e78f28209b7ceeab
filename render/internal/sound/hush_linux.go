package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing lines to stderr for each device that it
// fails to open. Its error handler becomes getpid, which ignores its arguments
// and is safe on any thread. Without ALSA there is nothing to hush.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(alsa, "getpid"); err == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
