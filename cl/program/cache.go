package program

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/include"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/internal/query"
	"github.com/opencl/opencl/cl/raw"
)

// A cache entry is the file <key>.clbin, where the key is a SHA-256 in hex. It holds
//
//	cacheMagic
//	the SHA-256 of the key and of all that follows, 32 bytes
//	a cacheEntry as one line of JSON
//	the binary
const (
	cacheMagic        = "opencl build cache 1\n" // with the format's version
	cacheSuffix       = ".clbin"
	defaultCacheLimit = 256 << 20
)

// cacheFile matches entries and the temporary files of their writers, and nothing
// else that a user keeps in the directory.
var cacheFile = regexp.MustCompile(`^[0-9a-f]{64}\` + cacheSuffix + `(\.\d+)?$`)

// shellWord matches what a shell would replace in a path, to the end of that folder's name.
var shellWord = regexp.MustCompile(`^~[^/\\]*|\$\{?[A-Za-z_][^/\\]*|(?:^|[/\\])%[A-Za-z_][\w()]{2,}%`)

// checkCacheDir refuses a path that expects a shell to expand ~, $NAME or %NAME%. Such a name is allowed
// after the start of the path if that folder exists, as some do on Windows.
func checkCacheDir(op, dir string) error {
	for _, at := range shellWord.FindAllStringIndex(dir, -1) {
		if _, err := os.Stat(dir[:at[1]]); err != nil || at[0] == 0 {
			return errs.Invalid(op, "CacheDir is %s, and nothing expands the %s in it; make the path with os.UserCacheDir, os.UserHomeDir or os.Getenv",
				dir, strings.TrimLeft(dir[at[0]:at[1]], `/\`))
		}
	}
	return nil
}

// cacheEntry is one device's build, with what its binary may not preserve.
type cacheEntry struct {
	Log        string                    `json:"log"`
	Signatures map[string][]object.Param `json:"signatures"`
	// Layouts is added once a kernel has asked for them. The JSON name ends in a format version, so that a
	// reader ignores layouts in a format that it does not know.
	Layouts *layoutsByName `json:"layouts2,omitempty"`
	binary  []byte
}

// cachedBuild is the place of one build in the cache. A nil one stands for no cache.
type cachedBuild struct {
	*job
	keys []string // for each device
}

// findCached returns nil if the build is not to be cached.
func (j *job) findCached(unit *include.Unit) (*cachedBuild, error) {
	if _, traceable := j.environment.options(); j.CacheDir == "" || !unit.Traced || !traceable {
		return nil, nil
	}
	c := &cachedBuild{job: j}
	for _, d := range j.devices {
		driver, driverErr := query.String(d.Ask(raw.DRIVER_VERSION))
		device, deviceErr := query.String(d.Ask(raw.DEVICE_VERSION))
		platform, platformErr := query.String(query.Of(raw.GetPlatformInfo, d.Platform.ID, raw.PLATFORM_VERSION))
		if err := cmp.Or(driverErr, deviceErr, platformErr); err != nil {
			return nil, err
		}
		parts := []string{cacheMagic, unit.Text(), j.Flags, d.Platform.Name, platform, d.Name, device, driver}
		c.keys = append(c.keys, fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q %q %q", parts, startingEnvironment, j.environment))))
	}
	return c, nil
}

func (c *cachedBuild) path(key string) string { return filepath.Join(c.CacheDir, key+cacheSuffix) }

// read returns nil unless every device has an entry.
func (c *cachedBuild) read() (entries []cacheEntry) {
	if c == nil {
		return nil
	}
	for _, key := range c.keys {
		data, _ := os.ReadFile(c.path(key)) // a missing entry is one that does not decode
		entry, ok := decodeEntry(key, data)
		if !ok {
			return nil
		}
		entries = append(entries, entry)
		_ = os.Chtimes(c.path(key), time.Time{}, time.Now()) // for trimCache; the cache may be read-only
	}
	return entries
}

// load returns nil unless every device has an entry that loads.
func (c *cachedBuild) load() *object.Program {
	entries := c.read()
	if entries == nil {
		return nil
	}
	var binaries [][]byte
	logs := map[*core.Device]string{}
	for i, entry := range entries {
		binaries, logs[c.devices[i]] = append(binaries, entry.binary), entry.Log
	}
	id, err := c.createWithBinaries(binaries)
	if err != nil {
		return nil
	}
	p, err := c.build(id)
	if err != nil {
		return nil
	}
	p.Signatures = entries[len(entries)-1].Signatures
	p.Log = func(d *core.Device) (string, error) { return logs[d], nil }
	return p
}

// layouts returns nil unless every device's entry has them.
func (c *cachedBuild) layouts() (answers []layoutsByName) {
	for _, entry := range c.read() {
		if entry.Layouts == nil {
			return nil
		}
		answers = append(answers, *entry.Layouts)
	}
	return answers
}

// storeLayouts adds each device's answer to its entry.
func (c *cachedBuild) storeLayouts(answers []layoutsByName) {
	for i, entry := range c.read() {
		entry.Layouts = &answers[i]
		_ = writeAtomically(c.path(c.keys[i]), entry.encode(c.keys[i])) // the next process will ask again
	}
}

func checksum(key string, body []byte) []byte {
	sum := sha256.Sum256(slices.Concat([]byte(key), body))
	return sum[:]
}

func decodeEntry(key string, data []byte) (entry cacheEntry, ok bool) {
	rest, ok := bytes.CutPrefix(data, []byte(cacheMagic))
	if !ok || len(rest) < sha256.Size || !bytes.Equal(rest[:sha256.Size], checksum(key, rest[sha256.Size:])) {
		return entry, false
	}
	header, binary, _ := bytes.Cut(rest[sha256.Size:], []byte("\n"))
	entry.binary = binary
	return entry, json.Unmarshal(header, &entry) == nil && len(binary) > 0
}

func (e cacheEntry) encode(key string) []byte {
	header, _ := json.Marshal(e) // strings and numbers cannot fail
	body := slices.Concat(header, []byte("\n"), e.binary)
	return slices.Concat([]byte(cacheMagic), checksum(key, body), body)
}

func (c *cachedBuild) store(p *object.Program) error {
	binaries, binariesErr := readBinaries(p)
	signatures, signaturesErr := readSignatures(p)
	if err := cmp.Or(binariesErr, signaturesErr, os.MkdirAll(c.CacheDir, 0o700)); err != nil {
		return err
	}
	for i, d := range c.devices {
		log, err := logOf(p, d)
		if err != nil {
			return err
		}
		entry := cacheEntry{Log: log, Signatures: signatures, binary: binaries[d]}
		if err := writeAtomically(c.path(c.keys[i]), entry.encode(c.keys[i])); err != nil {
			return err
		}
	}
	return trimCache(c.CacheDir, cmp.Or(c.CacheLimit, defaultCacheLimit))
}

func readSignatures(p *object.Program) (map[string][]object.Param, error) {
	if p.Signatures != nil {
		return p.Signatures, nil
	}
	kernels, err := p.CreateKernels()
	signatures := map[string][]object.Param{}
	for _, k := range kernels {
		name, params, signatureErr := p.Signature(k)
		signatures[name] = params
		err = errors.Join(err, signatureErr, raw.ReleaseKernel(k))
	}
	return signatures, err
}

// writeAtomically needs no fsync: the checksum catches what a crash tears.
func writeAtomically(path string, data []byte) error {
	f, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name())
	}
	return err
}

// trimCache keeps the most recently used entries that fit in limit. Other
// processes may be removing files meanwhile.
func trimCache(dir string, limit int64) error {
	entries, err := os.ReadDir(dir)
	var files []fs.FileInfo
	for _, e := range entries {
		if info, err := e.Info(); err == nil && cacheFile.MatchString(e.Name()) {
			files = append(files, info)
		}
	}
	slices.SortFunc(files, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, f := range files {
		if f.Size() <= limit {
			limit -= f.Size()
		} else {
			_ = os.Remove(filepath.Join(dir, f.Name()))
		}
	}
	return err
}
