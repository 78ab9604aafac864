package gen

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the output with code in one step, so that a failure leaves the old one.
// It refuses to replace a file that clgen did not write.
func Write(output string, code []byte) error {
	old, err := os.ReadFile(output)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case bytes.Equal(old, code):
		return nil
	case len(old) > 0 && !bytes.Contains(old, []byte(generatedLine)):
		return fmt.Errorf("%s was not written by clgen; remove it, or choose another name with -o", output)
	}
	temp, err := os.CreateTemp(filepath.Dir(output), ".clgen-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(code)
	if err = errors.Join(err, temp.Chmod(0o644), temp.Close()); err == nil {
		err = os.Rename(temp.Name(), output)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	return nil
}
