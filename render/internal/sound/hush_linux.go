package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA, and the JACK plug-in that it may try, from printing lines to stderr for each
// device that fails to open. Oto has no option for that, so this uses each library's own C API.
func hushDriver() {
	ignore := purego.NewCallback(func() {})
	setErrorHandler("libasound.so.2", "snd_lib_error_set_handler", ignore)
	setErrorHandler("libjack.so.0", "jack_set_error_function", ignore)
}

// setErrorHandler calls a library's setter. A library that is missing prints nothing anyway.
func setErrorHandler(library, setter string, handler uintptr) {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if set, err := purego.Dlsym(handle, setter); err == nil {
		purego.SyscallN(set, handler)
	}
}
