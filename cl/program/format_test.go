package program

import (
	"os"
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

// Layouts of version 1 lack members, samplers and the types of local pointers.
func TestLayoutsOfVersion1AreAskedForAgain(t *testing.T) {
	c := &cachedBuild{job: &job{Options: Options{CacheDir: t.TempDir()}}, keys: []string{"k"}}
	body := `{"log":"","signatures":{},"layouts1":{"s":{"size":8,"align":4,"builtin":""}}}` + "\nbinary"
	if err := os.WriteFile(c.path("k"), []byte(cacheMagic+string(checksum("k", []byte(body)))+body), 0o600); err != nil {
		t.Fatal(err)
	}
	if entries, layouts := c.read(), c.layouts(); len(entries) != 1 || layouts != nil {
		t.Fatalf("got the entries %+v, and the layouts %+v", entries, layouts)
	}
	want := []layoutsByName{{"s": {Size: 8, Align: 4, Members: "i---f---"}}}
	if c.storeLayouts(want); !reflect.DeepEqual(c.layouts(), want) {
		t.Errorf("got %+v", c.layouts())
	}
}
