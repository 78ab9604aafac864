package program

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/core"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
	"github.com/opencl/opencl/cl/internal/include"
	"github.com/opencl/opencl/cl/internal/object"
	"github.com/opencl/opencl/cl/raw"
)

// trace finds the files that src may include. name is its path in j.Headers, or "".
func (j *job) trace(name, src string) (*include.Unit, error) {
	if _, err := cval.CString(j.op, cmp.Or(name, "<source>"), src); err != nil {
		return nil, err
	}
	search := include.Search{Headers: j.Headers}
	for _, o := range j.options {
		switch o.name {
		case "-I":
			search.Dirs = append(search.Dirs, o.unquoted())
		case "-D":
			search.Defines = append(search.Defines, o.value)
		}
	}
	implicit, _ := j.environment.options()
	for _, o := range implicit {
		if o.name == "-D" {
			search.Defines = append(search.Defines, o.value)
		}
	}
	unit, err := include.Trace(name, src, search)
	if err != nil {
		return nil, j.includeError(err)
	}
	if unit.Shadowed != nil && j.faults().SearchesWorkingDirFirst {
		return nil, errs.Unsupported(j.op, "on %s, %v", j.devices[0].Platform.Name, unit.Shadowed)
	}
	if slices.ContainsFunc(j.options, func(o option) bool { return hidesFiles.MatchString(o.text) }) {
		unit.Traced = false
	}
	return unit, nil
}

// isUnchanged reports whether a build of unit would now read what it would have read at j's start.
func (j *job) isUnchanged(unit *include.Unit) bool {
	return slices.Equal(j.environment, currentEnvironment()) && unit.Unchanged()
}

func (j *job) includeError(err error) error {
	if errors.Is(err, include.ErrLimit) {
		return errs.Invalid(j.op, "%v", err)
	}
	return &cl.Error{Op: j.op, Err: err}
}

// compilation is one run of the compiler on a source.
type compilation struct {
	*include.Unit
	flags  string              // beside the user's
	edit   func(string) string // for the text of each file; may be nil
	prefix string              // comes before the source
	suffix string              // comes after the source
	// finish builds or compiles id, which it takes over.
	finish func(id raw.Program, flags string) (*object.Program, error)
}

// compile gives the compiler the headers in a temporary folder or, where it can read none,
// pasted into the source.
func (j *job) compile(c compilation) (p *object.Program, err error) {
	defer func() {
		if err != nil && c.MissingHeaders != nil {
			err = errors.Join(err, j.includeError(c.MissingHeaders))
		}
	}()
	if c.edit == nil {
		c.edit = func(text string) string { return text }
	}
	if c.NeedsHeaders() || c.Labelled() && j.faults().LogIgnoresLine {
		if p, usable, err := j.compileInFolder(c); usable {
			return p, err
		}
	}
	text := c.Text()
	if c.NeedsHeaders() {
		if text, err = c.Paste(); err != nil {
			return nil, j.includeError(err)
		}
	}
	paths := pathSpeller{job: j}
	defer paths.close()
	p, err = j.compileText(c, c.edit(text), &paths, nil)
	return j.cleanLogs(p, err, paths.restore)
}

// compileInFolder compiles with the headers in a temporary folder. usable is false if the folder cannot be
// written, or the compiler cannot read it. That is no error, as the headers can be pasted instead.
func (j *job) compileInFolder(c compilation) (p *object.Program, usable bool, err error) {
	folder, err := c.NewFolder()
	if err != nil {
		return nil, false, nil
	}
	defer folder.Remove()
	paths := pathSpeller{job: j}
	defer paths.close()
	folder.Root = paths.alias(folder.Root)
	text, err := folder.Write(c.edit)
	if err != nil {
		return nil, false, nil
	}
	if p, err = j.compileText(c, text, &paths, folder); err != nil && folder.WasUnreadable(err.Error()) {
		return nil, false, nil
	}
	p, err = j.cleanLogs(p, err, func(log string) string { return paths.restore(folder.CleanLog(log)) })
	return p, true, err
}

// compileText calls the driver. folder may be nil.
func (j *job) compileText(c compilation, text string, paths *pathSpeller, folder *include.Folder) (*object.Program, error) {
	flags, err := j.sourceFlags(paths, folder)
	if err != nil {
		return nil, err
	}
	if err := j.offers("a compiler", raw.DEVICE_COMPILER_AVAILABLE); err != nil {
		return nil, err
	}
	source, err := cval.CString(j.op, "the source with its headers", c.prefix+text+c.suffix+"\n") // some drivers refuse an empty one
	if err != nil {
		return nil, err
	}
	id, err := raw.CreateProgramWithSource(j.context.ID, 1, &source, nil)
	if err != nil {
		return nil, err
	}
	return c.finish(id, c.flags+flags)
}

// sourceFlags returns the user's flags, with the -I options that lead into folder.
func (j *job) sourceFlags(paths *pathSpeller, folder *include.Folder) (flags string, err error) {
	if folder != nil {
		flags = paths.option(folder.Root)
	}
	for _, o := range j.options {
		text, err := j.spell(o)
		if err != nil {
			return "", err
		}
		if dir := o.unquoted(); o.name == "-I" {
			if folder != nil {
				if copied, ok := folder.Copy(dir); ok {
					flags += paths.option(copied)
				}
			}
			if dir != o.value && j.faults().MisreadsQuotedPaths {
				text = paths.option(dir)
			}
		}
		flags += text
	}
	if folder != nil && folder.UsesWorkingDir() {
		flags += paths.option(".")
	}
	return flags, nil
}

// cleanLogs passes the logs of a build's outcome through clean.
func (j *job) cleanLogs(p *object.Program, err error, clean func(string) string) (*object.Program, error) {
	if e := (*BuildError)(nil); errors.As(err, &e) {
		for i := range e.Logs {
			e.Logs[i].Text = clean(e.Logs[i].Text)
		}
	}
	if err != nil {
		return nil, err
	}
	p.Log = func(d *core.Device) (string, error) {
		log, err := buildLog(p.ID(), d)
		return clean(log), err
	}
	return p, nil
}

// pathSpeller puts the paths of folders into options.
type pathSpeller struct {
	job     *job
	open    []*os.File
	aliases []string // pairs of an alias and its folder, for strings.NewReplacer
}

var plainPath = regexp.MustCompile(`^[\w./:+~@\\-]+$`)

// alias is the workaround for MisreadsQuotedPaths. On Linux it returns a path to dir that needs no quotes;
// otherwise, or if none is needed, dir itself.
func (s *pathSpeller) alias(dir string) string {
	if plainPath.MatchString(dir) || !s.job.faults().MisreadsQuotedPaths || runtime.GOOS != "linux" {
		return dir
	}
	f, err := os.Open(dir)
	if err != nil {
		return dir // then nothing can be included from it
	}
	alias := fmt.Sprint("/proc/self/fd/", f.Fd())
	s.open, s.aliases = append(s.open, f), append(s.aliases, alias+"/", dir+"/")
	return alias
}

func (s *pathSpeller) option(dir string) string {
	if dir = s.alias(dir); plainPath.MatchString(dir) {
		return " -I " + dir
	}
	return ` -I "` + dir + `"`
}

// restore replaces the aliases in a log.
func (s *pathSpeller) restore(log string) string {
	return strings.NewReplacer(s.aliases...).Replace(log)
}

func (s *pathSpeller) close() {
	for _, f := range s.open {
		f.Close()
	}
}
