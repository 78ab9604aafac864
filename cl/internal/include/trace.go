package include

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
)

// Trace finds the files that text may include. name is its path in s.Headers, or "".
func Trace(name, text string, s Search) (*Unit, error) {
	t := newTracer(name, text, s)
	if err := t.run(); err != nil {
		return nil, err
	}
	shadowed := t.impossibleRedirection()
	if shadowed == nil {
		return t.Unit, nil
	}
	// A file on disk cannot be rewritten, but its copy can.
	again := newTracer(name, text, s)
	again.copiesDisk = true
	err, obstacle := again.run(), again.impossibleRedirection()
	if err == nil && obstacle == nil {
		return again.Unit, nil
	}
	obstacle = cmp.Or(obstacle, shadowed)
	t.Shadowed = fmt.Errorf("%s in the working directory hides the header of that name, and %v in %s cannot be given a full path; rename either file, or write a plain #include",
		shadowed.name, obstacle.use, obstacle.from.label())
	return t.Unit, nil
}

func (t *tracer) run() error {
	t.scan(origin{file: t.main, dir: "."})
	t.followMacros()
	if t.untraced != "" && t.Headers != nil && t.err == nil {
		traced := maps.Clone(t.files)
		if err := t.takeAll(); err != nil {
			t.MissingHeaders = fmt.Errorf("which file %s names is known only to the compiler, which could not be given all headers: %w", t.untraced, err)
			if t.files, t.err = traced, nil; t.missingIsSilent {
				return t.MissingHeaders
			}
		}
	}
	t.Traced, t.headersSum = t.untraced == "" && !t.disk.isOverLimit, sumOf(t.files)
	t.diskSum = t.disk.sum()
	return t.err
}

// tracer builds a Unit.
type tracer struct {
	*Unit
	Search
	copiesDisk      bool // files on disk join those of Headers
	redirections    []redirection
	missing         map[string]bool // paths that Headers lacks
	size            int             // of files
	computed        []computed
	stepsLeft       int    // for expanding those
	untraced        string // a directive whose files cannot be listed
	missingIsSilent bool   // it is a __has_include, which a missing file makes false without an error
	err             error
}

// origin is a file in which names are looked up.
type origin struct {
	*file
	dir      string // its folder on disk
	onDisk   bool   // the compiler reads it there
	isSystem bool
}

// computed is a use whose operand needs macros.
type computed struct {
	*use
	origin   origin
	followed map[header]bool
}

func newTracer(name, text string, s Search) *tracer {
	u := &Unit{
		main: newFile(name, text), labelled: s.Headers != nil, files: map[string]*file{}, dirs: map[string]string{},
		macros: newMacros(),
		disk:   disk{read: map[string]*diskFile{}, files: map[string]*diskFile{}},
	}
	for _, d := range s.Defines {
		name, value, hasValue := strings.Cut(d, "=")
		if !hasValue {
			value = "1"
		}
		if strings.HasPrefix(name, `"`) {
			name, value = name[1:], strings.TrimSuffix(value, `"`)
		}
		// Drivers differ in which quotes they remove.
		unquoted := strings.NewReplacer(`\"`, `"`, `"`, "").Replace(value)
		u.defines = append(u.defines, strings.ReplaceAll(unquoted, "'", ""))
		u.macros.define(name+" "+value, name+" "+unquoted, name+" "+strings.Trim(value, "'"))
	}
	return &tracer{Unit: u, Search: s, missing: map[string]bool{}, stepsLeft: maxSourceSteps}
}

var (
	hasInclude = regexp.MustCompile(`__has_(?:include|include_next|embed)\s*\(\s*`)
	trigraph   = regexp.MustCompile(`(?m)^\s*\?\?=|#.*\?\?[=/]`) // for # or a backslash, in a directive
)

// scan follows the names in a file.
func (t *tracer) scan(o origin) {
	if strings.Contains(o.text, "??") && trigraph.MatchString(o.text) {
		t.giveUp(o, "a trigraph", false)
	}
	t.unread = append(t.unread, o.file)
	for _, d := range directivesOf(o.text, false) {
		switch d.keyword {
		case "include", "include_next", "import", "embed":
			t.note(o, &use{directive: d})
			continue
		case "define", "if", "elif":
		default:
			continue
		}
		matches := hasInclude.FindAllStringIndex(d.operand, -1)
		for i, m := range matches {
			u := &use{directive: d, isHasInclude: true}
			u.operand = d.operand[m[1]:]
			_, isPlain := plainHeader(u.operand)
			if !isPlain && i+1 < len(matches) {
				u.operand = d.operand[m[1]:matches[i+1][1]]
			}
			if isPlain || d.keyword != "define" {
				t.note(o, u)
			} else if m[0] > 0 { // else it defines the operator itself, for compilers that lack it
				t.giveUp(o, d.String(), true)
			}
		}
	}
}

// giveUp notes that the files which a directive names cannot be listed.
func (t *tracer) giveUp(o origin, what string, isHasInclude bool) {
	if !o.isSystem && !t.missingIsSilent {
		t.untraced, t.missingIsSilent = fmt.Sprintf("%s in %s", what, o.label()), isHasInclude
	}
}

// note records u, and follows its name: now if it is plain, and in followMacros if it needs macros.
func (t *tracer) note(o origin, u *use) {
	o.uses = append(o.uses, u)
	if h, isPlain := plainHeader(u.operand); isPlain {
		t.follow(o, u, outcome{header: h})
		return
	}
	if u.isHasInclude {
		tokens := tokensOf("(" + u.operand)
		_, n := splitList(tokens)
		u.operand = spell(tokens[1:max(1, n-1)])
	}
	t.computed = append(t.computed, computed{u, o, map[header]bool{}})
}

// followMacros follows the computed names until the files that they bring in add no more.
func (t *tracer) followMacros() {
	var incomplete []computed
	for found := true; found && t.err == nil; {
		found, incomplete = false, nil
		for i := 0; i < len(t.computed); i++ {
			c := t.computed[i]
			t.readMacros()
			outcomes, complete := t.macros.outcomes(c.operand, &t.stepsLeft)
			if !complete {
				incomplete = append(incomplete, c)
			}
			for _, o := range outcomes {
				if !c.followed[o.header] {
					c.followed[o.header], found = true, true
					t.follow(c.origin, c.use, o)
				}
			}
		}
	}
	for _, c := range incomplete {
		c.names++ // it can mean at least one name that is not known
		t.giveUp(c.origin, c.String(), c.isHasInclude)
	}
}

// load returns the file of Headers that name means in dir, or nil.
func (t *tracer) load(dir, name string) *file {
	p := path.Join(dir, name)
	if t.Headers == nil || path.IsAbs(name) || !fs.ValidPath(p) || t.missing[p] || t.err != nil {
		return nil
	}
	f := t.files[p]
	if f == nil {
		if f = t.read(p); f == nil {
			return nil
		}
		if f != t.main {
			t.scan(origin{file: f, dir: "."})
		}
	}
	for parts := strings.Split(dir+"/"+name, "/"); slices.Contains(parts, ".."); parts = parts[:len(parts)-1] {
		if parts[len(parts)-1] == ".." {
			t.crossedDirs = append(t.crossedDirs, path.Join(parts[:len(parts)-1]...))
		}
	}
	return f
}

// read adds a file to t.files, if Headers has it.
func (t *tracer) read(p string) *file {
	text, err := readFile(t.Headers, p, maxBytes-t.size)
	if err == nil && len(t.files) >= maxFiles {
		err = &fs.PathError{Op: "read", Path: p, Err: ErrLimit}
	}
	if err != nil {
		t.missing[p] = true
		if !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrInvalid) && !errors.Is(err, syscall.ENOTDIR) {
			t.err = err
		}
		return nil
	}
	f := newFile(p, text)
	if p == t.main.path && f.text == t.main.text {
		f = t.main
	}
	t.files[p], t.size = f, t.size+len(text)
	return f
}

// readFile reads at most limit bytes. To a compiler, a folder is no file of that name.
func readFile(fsys fs.FS, name string, limit int) (string, error) {
	f, err := fsys.Open(name)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return readAtMost(f, name, limit)
}

func readAtMost(f fs.File, name string, limit int) (string, error) {
	var text strings.Builder
	if info, err := f.Stat(); err == nil {
		if info.IsDir() {
			return "", fs.ErrNotExist
		}
		if info.Size() > int64(limit) {
			return "", &fs.PathError{Op: "read", Path: name, Err: ErrLimit}
		}
		text.Grow(int(max(0, info.Size())))
	}
	if _, err := io.Copy(&text, io.LimitReader(f, int64(limit)+1)); err != nil {
		return "", err
	}
	if text.Len() > limit {
		return "", &fs.PathError{Op: "read", Path: name, Err: ErrLimit}
	}
	return text.String(), nil
}

// takeAll reads the whole of Headers.
func (t *tracer) takeAll() error {
	for _, dir := range t.Dirs {
		if p := path.Clean(filepath.ToSlash(dir)); fs.ValidPath(p) {
			t.dirs[dir] = p
		}
	}
	t.usesCwd = true
	entries := 0
	return fs.WalkDir(t.Headers, ".", func(p string, entry fs.DirEntry, err error) error {
		if entries++; entries > maxFiles {
			return ErrLimit
		}
		if err != nil || entry.IsDir() || t.files[p] != nil {
			return err
		}
		t.read(p)
		return t.err
	})
}
