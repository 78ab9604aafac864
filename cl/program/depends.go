package program

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var (
	// inclusion matches every word that could bring in a file, even in a comment.
	// Group 1 is the name if it is a plain #include; anything else that follows a #
	// or its digraph or trigraph, or asks for a file, cannot be followed.
	inclusion = regexp.MustCompile(`#[ \t]*include[ \t]*["<]([^">\n]+)[">]` +
		`|(?:#|%:|\?\?=)(?:[ \t]|/\*(?s:.*?)\*/)*(?:include|import|embed)|__has_(?:include|embed)`)
	includeDir = regexp.MustCompile(`(?:^|\s)-I\s*(?:"([^"]*)"|(\S+))`)
	// otherInclusion matches compiler options such as -include and -isystem, and response files.
	otherInclusion = regexp.MustCompile(`(?:^|\s)(?:--?i|@)`)
	splices        = strings.NewReplacer("\\\r\n", "", "\\\n", "")
)

// includedFiles returns a digest of the files on disk that src might include, or "" if
// there are none. Drivers search in different orders, so it covers every file of each
// name. known is false if some inclusion cannot be traced, and the build must then
// not be cached.
func includedFiles(src, flags string) (digest string, known bool) {
	dirs := []string{"."}
	for _, m := range includeDir.FindAllStringSubmatch(flags, -1) {
		dirs = append(dirs, m[1]+m[2])
	}
	hash, seen := sha256.New(), map[string]bool{}
	var scan func(text, dir string) bool
	scan = func(text, dir string) bool {
		for _, m := range inclusion.FindAllStringSubmatch(splices.Replace(text), -1) {
			found := false
			for _, base := range slices.Concat([]string{dir}, dirs) {
				path := m[1]
				if !filepath.IsAbs(path) {
					path = base + string(filepath.Separator) + path // not cleaned: ".." may follow a link
				}
				data, err := os.ReadFile(path)
				if err != nil {
					continue
				}
				found = true
				fmt.Fprintf(hash, "%q %q %x\n", base, m[1], sha256.Sum256(data))
				folder, file := filepath.Split(path)
				folder, _ = filepath.EvalSymlinks(folder) // one spelling, so that cycles end
				if path = filepath.Join(folder, file); !seen[path] {
					seen[path] = true
					if !scan(string(data), folder) {
						return false
					}
				}
			}
			if !found {
				return false
			}
		}
		return true
	}
	if otherInclusion.MatchString(flags) || !scan(src, ".") {
		return "", false
	}
	if len(seen) == 0 {
		return "", true
	}
	return fmt.Sprintf("%x", hash.Sum(nil)), true
}
