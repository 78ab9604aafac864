package include

import (
	"path"
	"path/filepath"
	"strings"
)

// follow looks for one name. The order is: beside the file, at the root of Headers, in each folder
// of -I, first in Headers and then on disk, and in the working directory. A source without Headers
// lies in the working directory.
func (t *tracer) follow(from origin, u *use, o outcome) {
	u.names++
	place := redirection{from: from, use: u, outcome: o}
	name := strings.ReplaceAll(o.name, `\`, "/")
	t.maxDotDots = max(t.maxDotDots, strings.Count(name, "../"))

	looksBeside := !o.angled && u.keyword != "include_next"
	var beside *file
	if t.Headers != nil && !from.onDisk && from.original == "" {
		if beside = t.load(path.Dir(from.path), name); beside != nil && looksBeside {
			u.targets = append(u.targets, target{o, beside, name != o.name})
			return
		}
	} else if looksBeside && t.disk.file(from.dir, o.name) != nil {
		t.takeFromDisk(place, from.dir)
		return
	}

	inHeaders, diskDir := t.search(name, o.name)
	inWorkingDir := t.disk.file(".", o.name)
	switch {
	case inHeaders != nil:
		if inWorkingDir != nil && newFile("", inWorkingDir.text).text != inHeaders.text {
			t.redirections = append(t.redirections, place)
		}
		t.takeFromHeaders(place, inHeaders, name != o.name || inWorkingDir != nil)
	case beside != nil && !u.isHasInclude:
		t.takeFromHeaders(place, beside, true)
	case diskDir != "":
		if inWorkingDir != nil && inWorkingDir != t.disk.file(diskDir, o.name) && !t.copiesDisk {
			place.needsCopy = true
			t.redirections = append(t.redirections, place)
		}
		t.takeFromDisk(place, diskDir)
	case inWorkingDir != nil:
		t.usesCwd = t.usesCwd || !filepath.IsAbs(o.name)
		t.takeFromDisk(place, ".")
	default:
		for _, dir := range systemDirs {
			t.scanOnDisk(dir, o.name, true)
		}
	}
}

// search returns the first match at the root of Headers or in a folder of -I: a file of Headers, or
// else the folder on disk. It loads the later ones of Headers too, for #include_next.
func (t *tracer) search(name, nameOnDisk string) (inHeaders *file, diskDir string) {
	inHeaders = t.load(".", name)
	for _, dir := range t.Dirs {
		f := t.load(filepath.ToSlash(dir), name)
		if f != nil {
			t.dirs[dir] = path.Clean(filepath.ToSlash(dir))
		}
		if inHeaders == nil && diskDir == "" {
			if inHeaders = f; f == nil && t.disk.file(dir, nameOnDisk) != nil {
				diskDir = dir
			}
		}
	}
	return inHeaders, diskDir
}

func (t *tracer) takeFromHeaders(place redirection, f *file, needsRedirect bool) {
	u := place.use
	u.targets = append(u.targets, target{place.outcome, f, needsRedirect})
	isSure := u.keyword == "include" && place.choice == nil && !place.from.onDisk
	if !isSure && !t.copiesDisk {
		t.scanEveryMatch(place.from, place.name)
	}
}

// copiesFolder holds the copies of files on disk, among the files of Headers, each under its whole path.
const copiesFolder = "opencl-disk"

// takeFromDisk follows a name that dir has.
func (t *tracer) takeFromDisk(place redirection, dir string) {
	if !t.copiesDisk || place.from.isSystem {
		t.scanEveryMatch(place.from, place.name)
		return
	}
	original := t.disk.file(dir, place.name)
	p := path.Join(copiesFolder, strings.ReplaceAll(filepath.ToSlash(original.path), ":", ""))
	f := t.files[p]
	if f == nil {
		f = newFile(p, original.text)
		if f.original = place.name; !filepath.IsAbs(place.name) {
			f.original = filepath.ToSlash(filepath.Join(dir, place.name))
		}
		t.files[p] = f
		t.scan(origin{file: f, dir: filepath.Dir(original.path)})
	}
	place.use.targets = append(place.use.targets, target{place.outcome, f, true})
	place.needsCopy = !isQuotable(p)
	t.redirections = append(t.redirections, place)
}

// redirection is a name by which a compiler may reach the wrong file, unless Folder rewrites or forwards it.
type redirection struct {
	from origin
	use  *use
	outcome
	needsCopy bool // the right one is not among the Unit's files
}

// impossibleRedirection returns the first that Folder cannot make, or nil.
func (t *tracer) impossibleRedirection() *redirection {
	for _, d := range t.redirections {
		isPossible := !d.from.onDisk && !d.needsCopy && d.use.keyword == "include" && (d.use.names == 1 || d.canForward())
		if !isPossible && !d.use.isHasInclude && !d.from.isSystem { // __has_include is true for either file
			return &d
		}
	}
	return nil
}
