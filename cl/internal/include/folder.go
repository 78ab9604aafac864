package include

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Folder is a private, temporary copy of a Unit's files.
type Folder struct {
	// Root is the path of the root of Search.Headers, as the compiler is to spell it.
	Root string

	unit *Unit
	top  string // the temporary folder
	root string // Root, as it is on disk
	main string // the source's path below Root
}

// NewFolder makes an empty folder for u's files, for the caller to remove.
func (u *Unit) NewFolder() (*Folder, error) {
	temp, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	// The path is among the options, by which drivers key their own caches, so it is not
	// random. Mkdir takes over nothing that exists.
	f := &Folder{unit: u, main: u.main.path}
	sum := sha256.Sum256([]byte(u.Text()))
	for n := 0; n == 0 || errors.Is(err, fs.ErrExist); n++ {
		f.top = filepath.Join(temp, fmt.Sprintf("opencl-%x-%d", sum[:8], n))
		err = os.Mkdir(f.top, 0o700)
	}
	if err != nil {
		return nil, err
	}
	// The root is nested so deep that no ".." in a name leads out of top, to where other users can write.
	f.root = filepath.Join(f.top, strings.Repeat("_/", u.maxDotDots))
	f.Root = filepath.ToSlash(f.root)
	if other := u.files[f.main]; other != nil && other != u.main || !fs.ValidPath(f.main) || !isQuotable(f.main) {
		f.main = path.Join(path.Dir(f.main), fmt.Sprintf("source-%x.cl", sum[:8]))
	}
	if err := os.MkdirAll(f.root, 0o700); err != nil {
		f.Remove()
		return nil, err
	}
	return f, nil
}

func isQuotable(name string) bool { return !strings.ContainsAny(name, "\"\\\r\n") }

// Write fills the folder, passing the text of each file through edit, and returns the
// source that includes it.
func (f *Folder) Write(edit func(string) string) (string, error) {
	if !isQuotable(f.Root) {
		return "", fmt.Errorf("an #include cannot name the folder %q", f.Root)
	}
	files := maps.Clone(f.unit.files)
	files[f.main] = f.unit.main
	// Without a #line, __FILE__ would show the temporary path. It is added only if needed, since some logs
	// ignore it and are then off by one line.
	named := slices.ContainsFunc(slices.Collect(maps.Values(files)), func(file *file) bool { return strings.Contains(file.text, "__FILE__") })
	for name, file := range files {
		text := f.redirect(file)
		if named {
			text = lineDirective(1, file) + text
		}
		if err := f.write(name, edit(text)); err != nil {
			return "", err
		}
	}
	for _, file := range files {
		f.forward(file)
	}
	for _, dir := range f.unit.crossedDirs {
		if fs.ValidPath(dir) {
			_ = os.MkdirAll(filepath.Join(f.root, dir), 0o700) // if it is a file, the compiler will say so
		}
	}
	return `#include "` + f.Root + "/" + f.main + "\"\n" + f.unit.digests(), nil
}

func (f *Folder) write(name, text string) error {
	local, err := filepath.Localize(name)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	local = filepath.Join(f.root, local)
	if err := os.MkdirAll(filepath.Dir(local), 0o700); err != nil {
		return err
	}
	// Where case does not count, two names may be one file.
	out, err := os.OpenFile(local, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = out.WriteString(text)
	return cmp.Or(err, out.Close())
}

// redirect returns file's text, with a full path in each #include by which the compiler would miss its target.
func (f *Folder) redirect(file *file) string {
	var text strings.Builder
	copied := 0
	for _, u := range file.uses {
		if u.keyword == "include" && u.names == 1 && len(u.targets) == 1 && u.targets[0].needsRedirect && !u.targets[0].canForward() {
			text.WriteString(file.text[copied:u.start])
			fmt.Fprintf(&text, `#include "%s/%s"%s`, f.Root, u.targets[0].file.path, lineEnds(file.text[u.start:u.end]))
			copied = u.end
		}
	}
	return text.String() + file.text[copied:]
}

// canForward reports whether forward can redirect o: a macro makes the name, and the compiler first looks
// for it beside the including file.
func (o outcome) canForward() bool { return o.choice != nil && !o.angled && !filepath.IsAbs(o.name) }

// forward redirects the names that macros make, which cannot be rewritten. Beside file, where the compiler
// looks first, it writes a file of that name which includes the target.
func (f *Folder) forward(file *file) {
	for _, u := range file.uses {
		for _, t := range u.targets {
			if t.needsRedirect && t.canForward() {
				// It exists if another file has the same need, or is the header itself.
				_ = f.write(path.Join(path.Dir(file.path), t.name), `#include "`+f.Root+"/"+t.file.path+"\"\n")
			}
		}
	}
}

// lineEnds returns as many line ends as text has.
func lineEnds(text string) string {
	return strings.Repeat("\n", strings.Count(text, "\n")+strings.Count(text, "\r")-strings.Count(text, "\r\n"))
}

// UsesWorkingDir reports whether the compiler is to search the working directory after Search.Dirs.
// Some look there only for the file that they are given.
func (f *Folder) UsesWorkingDir() bool { return f.unit.usesCwd }

// Copy returns the folder's copy of dir, one of Search.Dirs, if it has one. The compiler is to search that
// just before dir.
func (f *Folder) Copy(dir string) (_ string, ok bool) {
	inHeaders, ok := f.unit.dirs[dir]
	return path.Join(f.Root, inHeaders), ok
}

// WasUnreadable reports whether a log is that of a compiler which cannot read the folder, as on
// another machine.
func (f *Folder) WasUnreadable(log string) bool {
	return strings.Contains(log, "'"+f.Root+"/"+f.main+"'")
}

// CleanLog names the files in a compiler's log by their paths in Search.Headers.
func (f *Folder) CleanLog(log string) string {
	var text strings.Builder
	inChain := false
	for line := range strings.Lines(log) {
		// Each chain of includes starts at the source that Write returned.
		isLink := strings.HasPrefix(line, "In file included from ")
		if !isLink || inChain || strings.Contains(line, f.Root) {
			text.WriteString(line)
		}
		inChain = isLink
	}
	names := []string{f.Root + "/" + f.main, f.unit.main.label()}
	for _, file := range f.unit.files {
		if file.original != "" {
			names = append(names, f.Root+"/"+file.path, file.original)
		}
	}
	return strings.NewReplacer(append(names, f.Root+"/", "", f.Root+`\`, "", f.Root, ".")...).Replace(text.String())
}

// Remove deletes the folder.
func (f *Folder) Remove() { _ = os.RemoveAll(f.top) } // the build's outcome is what matters
