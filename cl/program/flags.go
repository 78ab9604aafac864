package program

import (
	"regexp"
	"slices"
	"strings"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/internal/cval"
	"github.com/opencl/opencl/cl/internal/errs"
)

// option is a part of Options.Flags.
type option struct {
	text  string // as it was given, after one space
	name  string // "-D", if it is one of takesValue
	value string // with its quotes
}

var (
	takesValue = []string{"-include", "-I", "-D", "-U"}
	flagWord   = regexp.MustCompile(`(?:\\"|"(?:\\"|[^"])*"|[^ ])+`)
	// completeOption matches an option of the specification that takes no further word.
	completeOption = regexp.MustCompile(`^ -(?:I [^']*[^'\\]$|U|cl-|w$|Werror$)`)
	// Line ends and tabs, as a raw string or a file has them, become spaces, since not every driver splits
	// options at them.
	flagSpaces = strings.NewReplacer("\r", " ", "\n", " ", "\t", " ")
)

// parseFlags splits flags, and refuses the slips that crash drivers or that they misread.
func parseFlags(op, flags string) (options []option, err error) {
	if _, err := cval.CString(op, "Flags", flags); err != nil {
		return nil, err
	}
	if (strings.Count(flags, `"`)-strings.Count(flags, `\"`))%2 != 0 {
		return nil, errs.Refuse(op, cl.ErrInvalidBuildOptions, "Flags has a quote that is not closed: %s", flags)
	}
	for words := flagWord.FindAllString(flagSpaces.Replace(flags), -1); len(words) > 0; words = words[1:] {
		word := strings.TrimSpace(words[0])
		o := option{text: " " + word} // Apple's compiler refuses two spaces in a row
		if word == "" {               // a stray form feed or no-break space
			continue
		}
		if len(word) > 3 && word[:2] == `"-` { // "-DA=1" is -D"A=1"
			word = word[1:3] + `"` + strings.TrimSpace(word[3:])
		}
		if i := slices.IndexFunc(takesValue, func(name string) bool { return strings.HasPrefix(word, name) }); i >= 0 {
			o.name, o.value = takesValue[i], word[len(takesValue[i]):]
			if o.value == "" && len(words) > 1 && !strings.HasPrefix(strings.TrimSpace(words[1]), "-") {
				words = words[1:]
				o.value = strings.TrimSpace(words[0])
				o.text += " " + o.value
			}
			if o.unquoted() == "" {
				return nil, errs.Refuse(op, cl.ErrInvalidBuildOptions, "Flags has %s without its argument: %s", o.name, flags)
			}
		}
		if o.name == "-I" {
			o.text = " -I " + o.value // Apple's compiler needs the space
		}
		if n := len(options); n > 0 && options[n-1].name == "-D" && !strings.ContainsAny(word[:1], `-"@`) {
			options[n-1].text += o.text // the value goes on, as in -DV='3 + 4'
			options[n-1].value += o.text
			continue
		}
		// Some drivers take such a word for a second source, and crash.
		if n := len(options); !strings.ContainsAny(word[:1], `-"@`) && (n == 0 || completeOption.MatchString(options[n-1].text)) {
			return nil, errs.Refuse(op, cl.ErrInvalidBuildOptions, "Flags has %s, which is no option; put a path with a space in double quotes: %s", word, flags)
		}
		options = append(options, o)
	}
	return options, nil
}

func (o option) unquoted() string { return strings.ReplaceAll(o.value, `"`, "") }

// hidesFiles matches the options after which it is not known which files are read: -include,
// -isystem and the like, response files, and folders that are quoted as only some drivers allow.
var hidesFiles = regexp.MustCompile(`^ *(?:--?i|@|-I *'|-I.*\\$)`)

// spell returns an option as j's driver takes it.
func (j *job) spell(o option) (string, error) {
	if !j.faults().SplitsOptionsAtQuotes || o.name != "-D" || !strings.ContainsAny(o.value, `" `) {
		return o.text, nil
	}
	if strings.Contains(o.value, `\"`) || !strings.Contains(o.value, `"`) {
		return "", errs.Refuse(j.op, cl.ErrInvalidBuildOptions, "%s cannot take%s; #define it in the source", j.devices[0].Platform.Name, o.text)
	}
	return ` "-D` + o.unquoted() + `"`, nil
}

// flags returns Options.Flags as j's driver takes them, with a leading space. It is for builds that read
// no source; see sourceFlags.
func (j *job) flags() (flags string, err error) {
	for _, o := range j.options {
		text, err := j.spell(o)
		if err != nil {
			return "", err
		}
		flags += text
	}
	return flags, nil
}
