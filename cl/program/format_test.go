package program

import (
	"reflect"
	"testing"

	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// Users have entries of version 1, which must go on loading.
func TestCacheFormatVersion1(t *testing.T) {
	const stored = "opencl build cache 1\n" +
		"\xcc\xd5\xb4\x4b\xa9\x4b\x8f\x6d\x36\x49\x7a\xa4\xb4\x60\x0d\x15\x48\xda\x37\x7f\x12\xf0\x27\x22\xce\x76\xfd\x6e\xa7\x75\x29\x38" +
		`{"log":"careful","signatures":{"f":[{"name":"x","type":"int*","address":4507,"access":4515,"pipe":false}]}}` +
		"\nbinary\ndata"
	param := object.Param{Name: "x", Type: "int*", Address: raw.KERNEL_ARG_ADDRESS_GLOBAL, Access: raw.KERNEL_ARG_ACCESS_NONE}
	want := cacheEntry{Log: "careful", Signatures: map[string][]object.Param{"f": {param}}, binary: []byte("binary\ndata")}
	if got, ok := decodeEntry("k", []byte(stored)); !ok || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, ok)
	}
}
