package main

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// The registry is not at hand in a test, but an edit to keys.txt that was not
// followed by generating still shows.
func TestOutputFollowsTable(t *testing.T) {
	rows, err := readTable()
	if err != nil {
		t.Fatal(err)
	}
	source, err := os.ReadFile("../../../cl/info/keys_gen.go")
	if err != nil {
		t.Fatal(err)
	}
	declared := map[string]string{}
	for _, m := range regexp.MustCompile(`(?m)^\t(\w+) +(\S+) += 0x`).FindAllStringSubmatch(string(source), -1) {
		declared[m[1]] = m[2]
	}
	for family, rows := range rows {
		for _, r := range rows {
			name, want := goName(r.name), family+"Key["+r.goType+"]"
			if r.goType != "-" && declared[name] != want {
				t.Errorf("%s is declared as %q, want %s", name, declared[name], want)
			}
			delete(declared, name)
		}
	}
	if len(declared) > 0 {
		t.Errorf("not in keys.txt: %v", declared)
	}
}

func TestTableMustMatchRegistry(t *testing.T) {
	defer func(original string) { table = original }(table)
	device := func(name, value, origin string) *constant {
		return &constant{name, value, []string{"cl_device_info"}, []string{origin}}
	}
	registry := []*constant{
		device("CL_DEVICE_UUID", "0x106A", "OpenCL 3.1"),
		device("CL_DEVICE_UUID_KHR", "0x106A", "cl_khr_device_uuid"),
		device("CL_DEVICE_JOB_SLOTS_ARM", "0x41E0", "cl_arm_job_slot_selection"),
	}
	const uuid = "DEVICE_UUID UUID identifies it\n"

	table = "[Device]\n" + uuid
	keys, _, err := generateKeys(registry)
	if err != nil || !strings.Contains(keys, "DeviceUUID DeviceKey[UUID] = 0x106A") ||
		!strings.Contains(keys, "cl_khr_device_uuid") || strings.Contains(keys, "UUIDKHR") {
		t.Errorf("a promoted key must have its core name alone, and both origins; got %v:\n%s", err, keys)
	}
	for bad, want := range map[string]string{
		"[Device]\n":                   "lacks CL_DEVICE_UUID",
		"[Device]\n" + uuid + uuid:     "repeated",
		"[Platform]\n" + uuid:          "not a cl_platform_info",
		"[Device]\nDEVICE_UUID UUID\n": "needs a type and a description",
	} {
		table = bad
		if _, _, err := generateKeys(registry); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("table %q: got %v, want %q", bad, err, want)
		}
	}
}
