// This program prints the JSON names of a report's fields, those that a run
// may leave out included. It is run inside each tree that is compared.
package main

import (
	"fmt"
	"reflect"
	"strings"

	"hindsight/netcode"
)

func main() {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[netcode.Report]()) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		fmt.Println(name)
	}
}
