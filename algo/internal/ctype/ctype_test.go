package ctype_test

import (
	"fmt"
	"reflect"
	"strings"
	"structs"
	"sync"
	"testing"

	"github.com/opencl/opencl/algo/internal/ctype"
	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/gemm"
)

func TestOf(t *testing.T) {
	type celsius float32
	type nested struct {
		_     structs.HostLayout
		local uint8
		H     cl.Half
		In    [2]struct{ Z complex128 }
	}
	type endsEmpty struct {
		N   int32
		End struct{}
	}
	for _, c := range []struct {
		value any
		want  string
	}{
		{celsius(0), "float 4"}, {[8]int16{}, "short8 16"}, {complex64(0), "float2 8"}, {cl.Half(0), "half 2"},
		{[3]float32{}, "{ float e[3]; }"}, {[2][2]uint8{}, "{ uchar e[2][2]; }"}, {[2]cl.Half{}, "{ struct { ushort bits; } e[2]; }"},
		{gemm.BFloat16(0), "typedef struct { ushort bits; }"}, {[4]gemm.BFloat16{}, "{ struct { ushort bits; } e[4]; }"},
		{nested{local: 1}, "{ uchar algo_1; struct { ushort bits; } H; struct { double2 Z __attribute__((packed, aligned(8))); } In[2]; }"},
		{0, "int has no counterpart"}, {[1]*int32{}, "*int32 has no counterpart"}, {struct{}{}, "size 0"}, {endsEmpty{}, "field End"},
		{struct{ Data *int32 }{}, "field Data of struct { Data *int32 }: *int32 has no counterpart"},
	} {
		typ, err := ctype.Of(reflect.TypeOf(c.value))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(typ.Name, " ", typ.Align, " ", typ.Declaration)
			if typ.HasDouble != strings.Contains(got, "double") {
				t.Errorf("%T: HasDouble is %v", c.value, typ.HasDouble)
			}
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%T: got %s, want %s", c.value, got, c.want)
		}
	}
}

// Built programs are kept by *Type, so a second one would build them again.
func TestFirstCallsAtOnceShareOneType(t *testing.T) {
	for n := range 2000 {
		fresh := reflect.ArrayOf(17+n, reflect.TypeFor[int32]())
		var got [4]*ctype.Type
		var calls sync.WaitGroup
		for i := range got {
			calls.Go(func() { got[i], _ = ctype.Of(fresh) })
		}
		calls.Wait()
		if x := got[0]; x == nil || got != [4]*ctype.Type{x, x, x, x} {
			t.Fatalf("%v has the types %p, %p, %p and %p", fresh, got[0], got[1], got[2], got[3])
		}
	}
}
