package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA, and the JACK plug-in that it may try, from printing
// lines to stderr for each device that fails to open.
func hushDriver() {
	hush("libasound.so.2", "snd_lib_error_set_handler")
	hush("libjack.so.0", "jack_set_error_function")
}

// hush makes getpid a library's error handler: it ignores its arguments and is
// safe on any thread. A library that is missing prints nothing anyway.
func hush(library, setter string) {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return
	}
	set, err := purego.Dlsym(handle, setter)
	if err != nil {
		return
	}
	if harmless, err := purego.Dlsym(handle, "getpid"); err == nil {
		purego.SyscallN(set, harmless)
	}
}
