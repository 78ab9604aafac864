package safety

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/internal/testutil/check"
)

// TestMisuse calls every exported function and method with good arguments, then with
// each argument spoilt in turn. None may panic, and a call that returns an error must
// return one for a bad handle or size.
func TestMisuse(t *testing.T) {
	d := cltest.Device(t)
	home, abroad := newWorkshop(t, d), newWorkshop(t, d)
	all := maps.Clone(functions)
	for _, receiver := range receivers {
		typ := reflect.TypeOf(receiver)
		name, _, _ := strings.Cut(strings.TrimPrefix(typ.String(), "*"), "[")
		for i := range typ.NumMethod() {
			all[name+"."+typ.Method(i).Name] = typ.Method(i).Func.Interface()
		}
	}
	for _, name := range exportedFunctions(t) {
		// Package info has a test of its own for this, and the others make no such promise.
		if pkg, _, _ := strings.Cut(name, "."); all[name] == nil && !slices.Contains([]string{"info", "raw", "cltest", "clinfo"}, pkg) {
			t.Errorf("%s is not tested for misuse", name)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		t.Run(name, func(t *testing.T) {
			(&trial{t: t, name: name, f: reflect.ValueOf(all[name]), home: home, abroad: abroad}).run()
		})
	}
}

// exportedFunctions lists the functions and methods in api.txt, as "cl.Queue.Flush".
func exportedFunctions(t *testing.T) (names []string) {
	for line := range strings.Lines(string(check.Get(os.ReadFile("../../../api.txt"))(t))) {
		if m := regexp.MustCompile(`^([\w.]+) (func|method)\b`).FindStringSubmatch(line); m != nil {
			names = append(names, m[1])
		}
	}
	return names
}

// trial is the misuse of one function.
type trial struct {
	t            *testing.T
	name         string
	f            reflect.Value
	home, abroad *workshop
	ones         int // a bit for each parameter: whether, as a size, it is 1 rather than 0
}

// spoilt is a bad argument.
type spoilt struct {
	what    string
	make    func() any
	refused bool // it must give an error
}

var errorType = reflect.TypeFor[error]()

func (tr *trial) param(i int) reflect.Type {
	t := tr.f.Type()
	if t.IsVariadic() && i == t.NumIn()-1 {
		return t.In(i).Elem()
	}
	return t.In(i)
}

// call calls the function with argument bad replaced, and closes what it returns.
func (tr *trial) call(bad int, with spoilt) (err error) {
	defer func() {
		if r := recover(); r != nil {
			tr.t.Errorf("argument %d %s: panic: %v", bad, with.what, r)
		}
		tr.home.clear()
		tr.abroad.clear()
	}()
	args := make([]reflect.Value, tr.f.Type().NumIn())
	for i := range args {
		var v any
		switch {
		case i == bad:
			v = with.make()
		case tr.param(i) == reflect.TypeFor[int]():
			v = tr.ones >> i & 1
		default:
			v = tr.home.make(tr.name, tr.param(i))
		}
		if args[i] = reflect.Zero(tr.param(i)); v != nil {
			args[i] = reflect.ValueOf(v)
		}
	}
	if tr.name == "trace.Trace.Start" {
		defer args[0].MethodByName("Stop").Call(nil)
	}
	for _, result := range tr.f.Call(args) {
		if result.Type() == errorType {
			err, _ = result.Interface().(error)
		} else if !strings.HasSuffix(tr.name, ".Parts") {
			tr.home.adopt(result)
		}
	}
	return err
}

func (tr *trial) run() {
	if needsResults[tr.name] {
		check.NeedResults(tr.t)
	}
	t := tr.f.Type()
	var err error
	tr.home.lacks = nil
	for tr.ones = 1<<t.NumIn() - 1; tr.ones >= 0; tr.ones-- { // look for sizes that work
		if err = tr.call(-1, spoilt{}); err == nil || errors.Is(err, errors.ErrUnsupported) || neverSucceeds[tr.name] || tr.home.lacks != nil {
			break
		}
	}
	if tr.ones < 0 {
		tr.t.Fatalf("with good arguments: %v", err)
	}
	if tr.home.lacks != nil {
		check.Skip(tr.t, tr.home.lacks)
	}
	reports := t.NumOut() > 0 && t.Out(t.NumOut()-1) == errorType && !strings.HasSuffix(tr.name, ".Close")
	bound := 0
	for i := range t.NumIn() {
		if belongsToContext(tr.param(i)) {
			bound++
		}
	}
	for i := range t.NumIn() {
		for _, with := range tr.spoil(tr.param(i), bound > 1) {
			if err := tr.call(i, with); err == nil && with.refused && reports {
				tr.t.Errorf("argument %d %s: no error", i, with.what)
			}
		}
	}
}

func belongsToContext(t reflect.Type) bool {
	return t == reflect.TypeFor[cl.Target]() || t.Implements(reflect.TypeFor[io.Closer]()) &&
		t != reflect.TypeFor[*cl.Device]() && t != reflect.TypeFor[*cl.Platform]() ||
		strings.HasPrefix(t.Name(), "Matrix[") || strings.HasPrefix(t.Name(), "View[") || t.Name() == "AnySVM"
}

var badSizes = []int{-1, math.MinInt, 1 << 49, 1 << 62, math.MaxInt}

// spoil lists the bad values of a type.
func (tr *trial) spoil(t reflect.Type, mixes bool) (list []spoilt) {
	add := func(what string, refused bool, f func() any) { list = append(list, spoilt{what, f, refused}) }
	value := func(v any) func() any { return func() any { return v } }
	usual := func() any { return tr.home.make(tr.name, t) }
	if mixes && belongsToContext(t) {
		add("of another context", true, func() any { return tr.abroad.make(tr.name, t) })
	}
	closed := func(v any) any {
		check.OK(tr.t, v.(io.Closer).Close())
		return v
	}
	switch {
	case slices.Contains(unspoilt, t):
	case t == reflect.TypeFor[cl.Target]():
		for _, target := range []any{nil, (*cl.Queue)(nil), new(cl.Queue), cl.Step{}, (*cl.Step)(nil), tr.home.q.After(new(cl.Event))} {
			add(fmt.Sprintf("%#v", target), true, value(target))
		}
		add("a type that embeds a queue", true, value(struct{ *cl.Queue }{tr.home.q}))
		step := tr.home.q.After()
		add("a pointer to a step", true, value(&step))
		add("closed", true, func() any { return closed(tr.home.make("", reflect.TypeFor[*cl.Queue]())) })
		add("after a closed event", true, func() any { return tr.home.q.After(closed(tr.home.event()).(*cl.Event)) })
		add("after another context's event", true, func() any { return tr.home.q.After(tr.abroad.event()) })
	case t.Implements(reflect.TypeFor[io.Closer]()) || t.Name() == "AnySVM":
		add("nil", true, value(nil))
		add("a nil pointer", true, func() any { return reflect.Zero(reflect.TypeOf(usual())).Interface() })
		add("zero", true, func() any { return reflect.New(reflect.TypeOf(usual()).Elem()).Interface() })
		if belongsToContext(t) {
			add("closed", true, func() any { return closed(tr.home.fresh(tr.name, t)) })
		}
	case t == reflect.TypeFor[int]():
		add("0", false, value(0))
		for _, n := range badSizes {
			add(fmt.Sprint(n), n < 0 || !takesHugeSizes[tr.name], value(n))
		}
	case t.Kind() == reflect.Struct || t.Kind() == reflect.Pointer && t.Elem().Kind() == reflect.Struct:
		add("zero", false, value(nil))
		if t.Kind() == reflect.Pointer {
			add("empty", false, value(reflect.New(t.Elem()).Interface()))
		}
		list = append(list, spoilFields(t, usual)...)
	case reflect.Zero(t).CanUint() && t.Kind() != reflect.Uintptr, reflect.Zero(t).CanInt():
		for _, n := range []int{0, -1, 1 << 30} {
			add(fmt.Sprint(n), false, value(reflect.ValueOf(n).Convert(t).Interface()))
		}
	case t.Kind() == reflect.String:
		add("empty", false, value(""))
		add("with a NUL", tr.name != "trace.Trace.Add", value("k\x00"))
	default:
		add("nil", t.Kind() == reflect.Func || t.Kind() == reflect.Uintptr || t == reflect.TypeFor[context.Context](), value(nil))
	}
	return list
}

// spoilFields gives each int field of a struct each bad size. A huge pitch or stride that
// leads nowhere is harmless, so only negative ones must be refused.
func spoilFields(t reflect.Type, usual func() any) (list []spoilt) {
	s := t
	if t.Kind() == reflect.Pointer {
		s = t.Elem()
	}
	for _, field := range reflect.VisibleFields(s) {
		if !field.IsExported() || field.Type != reflect.TypeFor[int]() {
			continue
		}
		for _, n := range badSizes {
			list = append(list, spoilt{fmt.Sprint("with ", field.Name, " ", n), func() any {
				p := reflect.New(s)
				if v := reflect.Indirect(reflect.ValueOf(usual())); v.IsValid() {
					p.Elem().Set(v)
				}
				p.Elem().FieldByIndex(field.Index).SetInt(int64(n))
				if t.Kind() == reflect.Pointer {
					return p.Interface()
				}
				return p.Elem().Interface()
			}, n < 0})
		}
	}
	return list
}
