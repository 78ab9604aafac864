package main

import (
	"bytes"
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/opencl/opencl/internal/compute"
)

// A compiler returns what it says of each kernel of a program.
type compiler func(p compute.Source, device string) ([]usage, error)

const sourceFile = "program.cl"

// onFile makes a compiler of a command that compiles sourceFile in dir.
func onFile(compile func(dir, device, flags string) ([]usage, error)) compiler {
	return func(p compute.Source, device string) ([]usage, error) {
		dir, err := os.MkdirTemp("", "gpucompile")
		if err != nil {
			return nil, err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // at worst a temporary folder stays
		if err := os.WriteFile(filepath.Join(dir, sourceFile), []byte(p.Text), 0o600); err != nil {
			return nil, err
		}
		return compile(dir, device, p.Flags)
	}
}

// usage is what one kernel needs.
type usage struct {
	kernel    string
	spills    bool
	scratch   int    // in bytes
	registers string // in the compiler's terms
}

// clang is AMD's compiler, if it is given ROCm's device libraries.
func clang(dir, device, flags string) (kernels []usage, err error) {
	assembly, err := run(dir, "clang", append(strings.Fields(flags),
		"-target", "amdgcn-amd-amdhsa", "-mcpu="+device, "-O3", "-S", "-o", "-", sourceFile)...)
	if err != nil {
		return nil, err
	}
	// Where scalar registers overflow into vector ones, which costs no memory, LLVM reserves
	// a few bytes that no instruction touches.
	storesScratch := strings.Contains(assembly, "scratch_store") || strings.Contains(assembly, "buffer_store")
	_, metadata, _ := strings.Cut(assembly, "amdhsa.kernels:")
	metadata, _, _ = strings.Cut(metadata, "\namdhsa.")
	for _, entry := range strings.Split(metadata, "\n  - ")[1:] {
		f := fields(entry)
		kernels = append(kernels, usage{
			kernel:    strings.TrimSuffix(f.word(".symbol"), ".kd"),
			spills:    f.number(".vgpr_spill_count") > 0,
			scratch:   f.number(".private_segment_fixed_size") * compute.Bit(storesScratch),
			registers: f.word(".vgpr_count") + " VGPRs",
		})
	}
	return kernels, nil
}

// ocloc is the compiler of Intel's driver.
func ocloc(dir, device, flags string) ([]usage, error) {
	log, err := run(dir, "ocloc", "compile", "-file", sourceFile, "-device", device, "-options", flags,
		"--format", "zebin", "-output", "program", "-output_no_suffix")
	if err != nil {
		return nil, err
	}
	binary, err := os.ReadFile(filepath.Join(dir, "program"))
	if err != nil {
		return nil, err
	}
	return zebinUsage(binary, log)
}

// zebinUsage reads a binary of Intel's. Older compilers tell of a spill only in their log.
func zebinUsage(binary []byte, log string) (kernels []usage, err error) {
	metadata, err := section(binary, ".ze_info")
	if err != nil {
		return nil, err
	}
	metadata, _, _ = strings.Cut(metadata, "\nkernels_misc_info:")
	for _, entry := range strings.Split(metadata, "\n  - name:")[1:] {
		name, f := strings.Fields(entry)[0], fields(entry)
		if name == "Intel_Symbol_Table_Void_Program" { // the compiler's own
			continue
		}
		_, buffers, _ := strings.Cut(entry, "per_thread_memory_buffers:")
		kernels = append(kernels, usage{
			kernel:    name,
			spills:    f.number("spill_size") > 0 || regexp.MustCompile(`kernel `+name+` .* spilled`).MatchString(log),
			scratch:   fields(buffers).number("size"),
			registers: "SIMD" + f.word("simd_size"),
		})
	}
	return kernels, nil
}

func run(dir, name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", name, err, out)
	}
	return string(out), nil
}

func section(binary []byte, name string) (string, error) {
	file, err := elf.NewFile(bytes.NewReader(binary))
	if err != nil {
		return "", err
	}
	s := file.Section(name)
	if s == nil {
		return "", fmt.Errorf("the binary has no section %s", name)
	}
	data, err := s.Data()
	return string(data), err
}

// fields is YAML, of which only scalars are wanted.
type fields string

// word returns the first value of key, or "".
func (f fields) word(key string) string {
	_, rest, _ := strings.Cut(string(f), " "+key+":")
	value, _, _ := strings.Cut(rest, "\n")
	return strings.TrimSpace(value)
}

// number is word for a number, which Intel's compiler leaves out if it is 0.
func (f fields) number(key string) int {
	n, _ := strconv.Atoi(f.word(key))
	return n
}

func (u usage) String() string { return u.kernel + ": " + u.registers }
