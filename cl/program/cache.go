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
	"time"

	"github.com/opencl/opencl/cl/internal/core"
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

// cacheEntry is one device's build, with what its binary may not preserve.
type cacheEntry struct {
	Log        string                    `json:"log"`
	Signatures map[string][]object.Param `json:"signatures"`
	binary     []byte
}

func (j *job) buildCached(src string) (*object.Program, error) {
	included, known := includedFiles(src, j.Flags)
	if !known {
		return j.buildSource(src)
	}
	if included != "" {
		// Drivers have caches of their own, and some overlook included files.
		src += fmt.Sprintf("\n// included files: %s\n", included)
	}
	keys := make([]string, len(j.devices))
	for i, d := range j.devices {
		driver, driverErr := query.String(d.Ask(raw.DRIVER_VERSION))
		device, deviceErr := query.String(d.Ask(raw.DEVICE_VERSION))
		platform, platformErr := query.String(query.Of(raw.GetPlatformInfo, d.Platform.ID, raw.PLATFORM_VERSION))
		if err := cmp.Or(driverErr, deviceErr, platformErr); err != nil {
			return nil, err
		}
		parts := []string{cacheMagic, src, j.Flags, d.Platform.Name, platform, d.Name, device, driver}
		keys[i] = fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", parts)))
	}
	if p := j.loadCached(keys); p != nil {
		return p, nil
	}
	p, err := j.buildSource(src)
	if err != nil {
		return nil, err
	}
	// A file that changed during the build may have been read in either state.
	if after, _ := includedFiles(src, j.Flags); after == included {
		_ = j.store(keys, p) // the next build will try again
	}
	return p, nil
}

func (j *job) cachePath(key string) string { return filepath.Join(j.CacheDir, key+cacheSuffix) }

// loadCached returns nil unless every device has an entry that loads.
func (j *job) loadCached(keys []string) *object.Program {
	var binaries [][]byte
	var signatures map[string][]object.Param
	logs := map[*core.Device]string{}
	for i, key := range keys {
		data, _ := os.ReadFile(j.cachePath(key)) // a missing entry is one that does not decode
		entry, ok := decodeEntry(key, data)
		if !ok {
			return nil
		}
		binaries, signatures, logs[j.devices[i]] = append(binaries, entry.binary), entry.Signatures, entry.Log
		_ = os.Chtimes(j.cachePath(key), time.Time{}, time.Now()) // for trimCache; the cache may be read-only
	}
	id, err := j.createWithBinaries(binaries)
	if err != nil {
		return nil
	}
	p, err := j.build(id)
	if err != nil {
		return nil
	}
	p.Signatures, p.Logs = signatures, logs
	return p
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

func (j *job) store(keys []string, p *object.Program) error {
	binaries, binariesErr := readBinaries(p)
	signatures, signaturesErr := readSignatures(p)
	if err := cmp.Or(binariesErr, signaturesErr, os.MkdirAll(j.CacheDir, 0o700)); err != nil {
		return err
	}
	for i, d := range j.devices {
		log, err := buildLog(p.ID(), d)
		if err != nil {
			return err
		}
		if err := writeAtomically(j.cachePath(keys[i]), cacheEntry{log, signatures, binaries[d]}.encode(keys[i])); err != nil {
			return err
		}
	}
	return trimCache(j.CacheDir, cmp.Or(j.CacheLimit, defaultCacheLimit))
}

func readSignatures(p *object.Program) (map[string][]object.Param, error) {
	if p.Signatures != nil {
		return p.Signatures, nil
	}
	kernels, err := p.CreateKernels()
	signatures := map[string][]object.Param{}
	for _, k := range kernels {
		name, params, signatureErr := object.Signature(k)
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
