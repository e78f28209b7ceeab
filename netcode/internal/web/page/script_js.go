package page

import (
	"context"
	"syscall/js"
)

func object(fields map[string]js.Value) js.Value {
	o := js.Global().Get("Object").New()
	for name, value := range fields {
		o.Set(name, value)
	}
	return o
}

// callback wraps a function that takes one value, and must not block.
func callback(f func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(args[0])
		return nil
	})
}

// listen calls f with each event of a kind, until ctx ends.
func listen(ctx context.Context, target js.Value, kind string, f func(event js.Value)) {
	listener := callback(f)
	target.Call("addEventListener", kind, listener)
	context.AfterFunc(ctx, func() {
		target.Call("removeEventListener", kind, listener)
		listener.Release()
	})
}

// await waits for a promise.
func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	kept := callback(func(v js.Value) { result = v; close(settled) })
	broken := callback(func(v js.Value) { err = js.Error{Value: v}; close(settled) })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return result, err
}
