package include

import (
	"crypto/sha256"
	"fmt"
	"hash"
	"os"
	"path/filepath"
	"slices"
)

// disk is the files outside Search.Headers that a source may include. The compiler reads
// those itself.
type disk struct {
	hash hash.Hash
	read map[string]*diskFile // by the path as it was spelt; nil if there is no such file
	seen map[string]bool      // the files that have been scanned
}

type diskFile struct {
	path, text string
	sum        [sha256.Size]byte
}

// systemDirs are searched last by some compilers.
var systemDirs = []string{"/usr/local/include", "/usr/include"}

// file returns the file that name means in dir, or nil.
func (d *disk) file(dir, name string) *diskFile {
	path := name
	if !filepath.IsAbs(name) {
		path = dir + string(filepath.Separator) + name // not cleaned: ".." may follow a link
	}
	f, tried := d.read[path]
	if !tried {
		f = readDiskFile(path)
		d.read[path] = f
	}
	return f
}

func readDiskFile(path string) *diskFile {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil
	}
	return &diskFile{path, string(data), sha256.Sum256(data)}
}

// Unchanged reports whether the files on disk are still as Trace found them.
func (u *Unit) Unchanged() bool {
	for path, then := range u.disk.read {
		if now := readDiskFile(path); (now == nil) != (then == nil) || now != nil && now.sum != then.sum {
			return false
		}
	}
	return true
}

// followOnDisk covers every file of this name, since drivers search in different orders.
// Keys of the build cache depend on what goes into the digest, and in which order.
func (t *tracer) followOnDisk(from origin, name string, notInHeaders bool) {
	found := false
	for _, dir := range slices.Concat([]string{from.dir, "."}, t.Dirs) {
		if t.cover(dir, name, from.isSystem) {
			found = true
			t.usesCwd = t.usesCwd || notInHeaders && dir == "." && !from.onDisk && !filepath.IsAbs(name)
		}
	}
	if !found && notInHeaders {
		for _, dir := range systemDirs {
			t.cover(dir, name, true)
		}
	}
}

// cover adds a file to the digest, with all that it includes, and reports whether it exists.
func (t *tracer) cover(dir, name string, isSystem bool) bool {
	f := t.disk.file(dir, name)
	if f == nil {
		return false
	}
	fmt.Fprintf(t.disk.hash, "%q %q %x\n", dir, name, f.sum)
	folder, base := filepath.Split(f.path)
	folder, _ = filepath.EvalSymlinks(folder) // one spelling, so that cycles end
	if path := filepath.Join(folder, base); !t.disk.seen[path] {
		t.disk.seen[path] = true
		t.scan(origin{newFile(path, f.text), folder, true, isSystem})
	}
	return true
}
