package main

import (
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"time"

	"github.com/opencl/opencl/cl/info"
)

func writeJSON(w io.Writer, platforms []platform) error {
	objects := make([]map[string]any, len(platforms))
	for i, p := range platforms {
		devices := make([]map[string]any, len(p.devices))
		for j, d := range p.devices {
			devices[j] = object(ask(d, info.DeviceKeys()))
		}
		objects[i] = object(ask(p.Platform, info.PlatformKeys()))
		objects[i]["devices"] = devices
	}
	e := json.NewEncoder(w)
	e.SetIndent("", "  ")
	return e.Encode(objects)
}

func object(answers []answer) map[string]any {
	m := map[string]any{}
	for _, a := range answers {
		m[a.name] = plain(reflect.ValueOf(a.value.Any()))
	}
	return m
}

// plain keeps numbers, durations in nanoseconds among them, and turns what has
// a name into that name: enums, bit sets, versions, UUIDs and handles.
func plain(v reflect.Value) any {
	if v.Kind() == reflect.Pointer && v.IsNil() {
		return nil
	}
	switch x := v.Interface().(type) {
	case time.Duration:
		return x
	case info.NameVersion:
		return map[string]string{"name": x.Name, "version": x.Version.String()}
	case fmt.Stringer:
		return x.String()
	}
	if v.Kind() != reflect.Slice {
		return v.Interface()
	}
	list := make([]any, v.Len())
	for i := range list {
		list[i] = plain(v.Index(i))
	}
	return list
}
