package main

import (
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/cltest"
	"github.com/opencl/opencl/cl/info"
)

// output runs the command, which must complain of nothing.
func output(t *testing.T, write func(io.Writer, []platform) error) string {
	t.Helper()
	var out, complaints strings.Builder
	defer log.SetOutput(log.Writer())
	log.SetOutput(&complaints)
	err := run(&out, write)
	// NVIDIA's driver answers this query with a string, which is rightly reported.
	known := regexp.MustCompile(`.*NVIDIA.*CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR.*wrong size.*\n`)
	if err != nil || known.ReplaceAllString(complaints.String(), "") != "" {
		t.Errorf("error %v, and:\n%s", err, &complaints)
	}
	return out.String()
}

func TestListMarksTheDefault(t *testing.T) {
	want := cltest.Device(t)
	list := output(t, writeList)
	marked := regexp.MustCompile(`Device (\d+:\d+): (.*) \(default\)\n`).FindAllStringSubmatch(list, -1)
	if len(marked) != 1 {
		t.Fatalf("want one default in:\n%s", list)
	}
	if d, err := cl.SelectDevice(marked[0][1]); d != want || marked[0][2] != want.Name() {
		t.Errorf("%q selects %v, %v; want %v", marked[0][0], d, err, want)
	}
}

func TestText(t *testing.T) {
	d := cltest.Device(t)
	text := output(t, writeText)
	size, err := info.DeviceLocalMemSize.Get(d)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`CL_DEVICE_NAME +` + regexp.QuoteMeta(d.Name()),
		fmt.Sprintf(`CL_DEVICE_LOCAL_MEM_SIZE +%d \([\d.]+ [KM]iB\)`, size),
		`CL_DEVICE_AVAILABLE +true`,
		`CL_FP_ROUND_TO_NEAREST`,
	} {
		if !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("nothing matches %s in:\n%s", want, text)
		}
	}
}

// Every line of the C program's raw output must have its like in our JSON.
func TestAgreesWithClinfo(t *testing.T) {
	cltest.Device(t)
	if _, err := exec.LookPath("clinfo"); err != nil {
		t.Skip("install the package clinfo to compare with it")
	}
	theirs, err := exec.CommandContext(t.Context(), "clinfo", "--raw").Output()
	if err != nil {
		t.Fatal(err)
	}
	var platforms []map[string]any
	decoder := json.NewDecoder(strings.NewReader(output(t, writeJSON)))
	decoder.UseNumber()
	if err := decoder.Decode(&platforms); err != nil {
		t.Fatal(err)
	}

	// It prints every platform, then each again, as [NAME/*], before its devices.
	line := regexp.MustCompile(`(?m)^(?:\[\w*/(\*|\d+)\])? +(CL_(?:PLATFORM|DEVICE|DRIVER)_\w+) *(.*)$`)
	p, compared := -1, map[string]int{}
	for _, m := range line.FindAllStringSubmatch(string(theirs), -1) {
		where, name, want := m[1], m[2], strings.TrimSpace(m[3])
		if name == "CL_PLATFORM_NAME" {
			p++
		}
		object := platforms[p%len(platforms)]
		title := object["CL_PLATFORM_NAME"]
		if i, err := strconv.Atoi(where); err == nil {
			object = object["devices"].([]any)[i].(map[string]any)
			title = object["CL_DEVICE_NAME"]
		}
		got, ok := object[name]
		if !ok {
			got, ok = object[coreName(name)]
		}
		switch {
		case strings.HasPrefix(want, "<") || unsteady(object, name): // "<" starts an error of its own
		case strings.Contains(want, "CL_UNKNOWN_FP_ATOMIC"): // its version 3.0.25 garbles these
		case !ok && unregistered.MatchString(name):
		case !ok:
			t.Errorf("%s: %s is missing, want %s", title, name, want)
		case !agree(name, got, want):
			t.Errorf("%s: %s is %v, want %s", title, name, got, want)
		default:
			compared[fmt.Sprint(title)]++
		}
	}
	t.Log("values that agree:", compared)
	if p+1 != 2*len(platforms) {
		t.Errorf("%d platforms, want %d", len(platforms), (p+1)/2)
	}
	for _, p := range platforms {
		for _, d := range p["devices"].([]any) {
			if name := fmt.Sprint(d.(map[string]any)["CL_DEVICE_NAME"]); compared[name] < 50 {
				t.Errorf("%s: only %d values were compared", name, compared[name])
			}
		}
	}
}

// unregistered matches the queries that clinfo knows and package info leaves to its
// users: those that are not in the Khronos registry, and those of other vendors.
var unregistered = regexp.MustCompile(`_(PCI_\w+|ASYNC_ENGINE_COUNT)_NV$|_(P2P|REAL_TIME)_\w+_AMD$|ATOMIC_COUNTERS_EXT$|_(ARM|QCOM|ALTERA)$`)

func coreName(name string) string {
	if name == "CL_DEVICE_QUEUE_PROPERTIES" {
		return "CL_DEVICE_QUEUE_ON_HOST_PROPERTIES"
	}
	return strings.TrimSuffix(name, "_KHR")
}

// unsteady reports whether two processes may well get different answers.
func unsteady(object map[string]any, name string) bool {
	return name == "CL_DEVICE_GLOBAL_FREE_MEMORY_AMD" ||
		name == "CL_DEVICE_LUID_KHR" && object["CL_DEVICE_LUID_VALID"] == false ||
		name == "CL_DEVICE_MAX_CLOCK_FREQUENCY" && strings.Contains(fmt.Sprint(object["CL_DEVICE_TYPE"]), "CPU")
}

// agree compares a value in our JSON with clinfo's text.
func agree(name string, got any, want string) bool {
	switch got := got.(type) {
	case bool:
		return want == "CL_"+strings.ToUpper(strconv.FormatBool(got))
	case json.Number:
		n, err := strconv.ParseUint(want, 0, 64)
		return err == nil && got.String() == strconv.FormatUint(n, 10)
	case []any:
		var items []string
		if name == "CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL" { // clinfo has names for the bits that follow
			want = strings.Join(regexp.MustCompile(`\b[a-z]+:\d+`).FindAllString(want, -1), " ")
		}
		for _, item := range got {
			if named, ok := item.(map[string]any); ok && named["Count"] != nil {
				item = fmt.Sprint(named["Name"], ":", named["Count"])
			} else if ok {
				item = fmt.Sprint(named["name"], ":", packed(named["version"]))
			}
			items = append(items, fmt.Sprint(item))
		}
		return slices.Equal(words(strings.Join(items, " ")), words(want))
	case string:
		switch {
		case strings.Contains(name, "NUMERIC_VERSION") || name == "CL_DEVICE_IP_VERSION_INTEL":
			return packed(got) == want
		case strings.Contains(name, "_LUID"):
			return got == strings.ReplaceAll(want, "-", "")
		case strings.Contains(name, "_PCI_BUS_INFO") || strings.Contains(name, "_TOPOLOGY"):
			return got != "" && strings.HasSuffix(want, got)
		case name == "CL_DEVICE_DOUBLE_FP_CONFIG" || name == "CL_DEVICE_HALF_FP_CONFIG":
			got = strings.TrimSuffix(got, info.FPCorrectlyRoundedDivideSqrt.String()) // clinfo shows it for float alone
		case name == "CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR":
			// Only these bits are the same in every revision.
			steady := regexp.MustCompile(`KERNEL_PRINTF|DEVICE_SIDE_ENQUEUE|SIMULTANEOUS_USE`)
			return slices.Equal(steady.FindAllString(got, -1), steady.FindAllString(want, -1))
		}
		return strings.TrimSpace(got) == want || strings.HasPrefix(want+"CL_", "CL_") && slices.Equal(words(got), words(want))
	}
	return false
}

// words returns the members of a list or a set. An empty one has several spellings.
func words(s string) []string {
	list := slices.DeleteFunc(strings.Fields(s), func(w string) bool { return w == "|" || w == "0" || w == "CL_NONE" })
	if strings.HasPrefix(s, "CL_") {
		for i := range list {
			list[i] = coreName(list[i])
		}
		slices.Sort(list)
	}
	return list
}

// packed turns "3.0.0" into "0xc00000".
func packed(version any) string {
	var major, minor, patch int
	if _, err := fmt.Sscanf(fmt.Sprint(version), "%d.%d.%d", &major, &minor, &patch); err != nil {
		return err.Error()
	}
	if major|minor|patch == 0 {
		return "0"
	}
	return fmt.Sprintf("%#x", major<<22|minor<<12|patch)
}
