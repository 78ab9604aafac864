package include

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// disk is the files outside Search.Headers that a source may include. The compiler reads
// those itself, unless one is hidden by a file in the working directory.
type disk struct {
	read        map[string]*diskFile // by the path as it was spelt; nil if there is no such file
	files       map[string]*diskFile // by the real path
	size        int                  // of files
	isOverLimit bool
}

type diskFile struct {
	path      string // absolute, with no link among its folders, so that cycles end
	text      string
	sum       [sha256.Size]byte
	isScanned bool
}

// systemDirs are searched last by some compilers.
var systemDirs = []string{"/usr/local/include", "/usr/include"}

// file returns the file that name means in dir, or nil.
func (d *disk) file(dir, name string) *diskFile {
	path := name
	if !filepath.IsAbs(name) {
		path = dir + string(filepath.Separator) + name // not cleaned: ".." may follow a link
	}
	if f, tried := d.read[path]; tried || d.isOverLimit {
		return f
	}
	if d.read[path] = nil; isRegular(path) {
		d.read[path] = d.load(realPath(path))
	}
	return d.read[path]
}

func (d *disk) load(path string) *diskFile {
	if d.files[path] == nil {
		text, err := readDiskFile(path, maxBytes-d.size)
		if d.isOverLimit = errors.Is(err, ErrLimit) || len(d.files) == maxFiles; err != nil {
			return nil
		}
		d.files[path], d.size = &diskFile{path: path, text: text, sum: sha256.Sum256([]byte(text))}, d.size+len(text)
	}
	return d.files[path]
}

// isRegular is checked before a file is opened, since opening a pipe would block.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

func readDiskFile(path string, limit int) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return readAtMost(f, path, limit)
}

func realPath(path string) string {
	folder, base := filepath.Split(path)
	if !filepath.IsAbs(folder) {
		if workingDir, err := os.Getwd(); err == nil {
			folder = workingDir + string(filepath.Separator) + folder
		}
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	return filepath.Join(folder, base)
}

// sum is a digest of each file that was found, under each path by which it was, or "" if there are none.
func (d *disk) sum() string {
	if len(d.files) == 0 {
		return ""
	}
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(d.read)) {
		if f := d.read[path]; f != nil {
			fmt.Fprintf(hash, "%q %x\n", path, f.sum)
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// Unchanged reports whether the files on disk are still as Trace found them.
func (u *Unit) Unchanged() bool {
	for path, then := range u.disk.read {
		now, err := "", os.ErrNotExist
		if isRegular(path) {
			now, err = readDiskFile(path, maxBytes)
		}
		if (err == nil) != (then != nil) || err == nil && now != then.text {
			return false
		}
	}
	return true
}

// scanEveryMatch follows every file of this name, since drivers search in different orders.
func (t *tracer) scanEveryMatch(from origin, name string) {
	for _, dir := range slices.Concat([]string{from.dir, "."}, t.Dirs) {
		t.scanOnDisk(dir, name, from.isSystem)
	}
}

// scanOnDisk follows the names in a file, if it exists.
func (t *tracer) scanOnDisk(dir, name string, isSystem bool) {
	f := t.disk.file(dir, name)
	if f != nil && !f.isScanned {
		f.isScanned = true
		t.scan(origin{newFile(f.path, f.text), filepath.Dir(f.path), true, isSystem})
	}
}
