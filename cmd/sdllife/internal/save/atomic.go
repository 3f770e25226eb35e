// Package save writes files so that a crash or a full disk leaves the old one whole.
package save

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
)

// File writes a temporary file beside path, and renames it once it is complete.
// A link is followed, and a file that is replaced keeps its permissions.
func File(path string, write func(io.Writer) error) error {
	return explain(path, replace(path, write))
}

// Check reports, without changing anything, whether File could write a path.
func Check(path string) error {
	if info, err := os.Stat(path); err == nil && isSpecial(info) {
		return nil
	}
	probe := errors.New("only probing")
	if err := replace(path, func(io.Writer) error { return probe }); !errors.Is(err, probe) {
		return explain(path, err)
	}
	return nil
}

// explain names the user's file, and not the temporary one.
func explain(path string, err error) error {
	if failure := (*fs.PathError)(nil); errors.As(err, &failure) {
		err = failure.Err
	} else if failure := (*os.LinkError)(nil); errors.As(err, &failure) {
		err = failure.Err
	}
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// isSpecial reports a pipe or a device, which must be written to and not replaced.
func isSpecial(info fs.FileInfo) bool { return !info.Mode().IsRegular() && !info.IsDir() }

func replace(path string, write func(io.Writer) error) (err error) {
	old, statErr := os.Stat(path)
	if statErr == nil {
		file, err := os.OpenFile(path, os.O_WRONLY, 0) // fails for a folder, or a file that is read-only
		if err != nil {
			return err
		} else if isSpecial(old) {
			return errors.Join(writeBuffered(file, write), file.Close())
		}
		_ = file.Close() // nothing was written
	} else if !errors.Is(statErr, fs.ErrNotExist) {
		return statErr
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}

	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".sdllife-%016x.tmp", rand.Uint64()))
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() {
		if err != nil {
			_, _ = file.Close(), os.Remove(temporary) // the first error is the one to report
		}
	}()
	if statErr == nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	err = writeBuffered(file, write)
	if err != nil {
		return err
	}
	err = file.Sync()
	if err != nil {
		return err
	}
	err = file.Close()
	if err != nil {
		return err
	}
	return os.Rename(temporary, path)
}

func writeBuffered(w io.Writer, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
