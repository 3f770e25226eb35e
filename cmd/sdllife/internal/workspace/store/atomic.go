// Package store is the files that the program keeps: saved patterns, recovery files, themes, and what the window
// remembers. Every write goes through it, so that a crash or a full disk leaves the old file whole.
package store

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

// Write writes a temporary file beside path, and renames it once it is complete.
// A link is followed, and a file that is replaced keeps its permissions. A source is never replaced.
func Write(path string, write func(io.Writer) error) error { return Other.Write(path, write) }

// Write safely writes a file of this kind. It may replace a source of the same kind.
func (k Kind) Write(path string, write func(io.Writer) error) error {
	if info, err := os.Stat(path); err == nil && isSpecial(info) {
		return explain(path, writeSpecial(path, write))
	}
	return explain(path, k.replace(path, func(file *os.File) error { return writeBuffered(file, write) }))
}

// WriteBy has another program write a file safely. That program is given the path of the temporary file.
func WriteBy(path string, write func(temporary string) error) error {
	return explain(path, Other.replace(path, func(file *os.File) error { return write(file.Name()) }))
}

// Copy copies a file safely.
func Copy(from, to string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	defer file.Close()
	return Write(to, func(w io.Writer) error {
		_, err := io.Copy(w, file)
		return err
	})
}

// CheckWritable reports, without changing anything, whether Write could write a path.
func CheckWritable(path string) error { return Other.CheckWritable(path) }

// CheckWritable reports, without changing anything, whether a file of this kind could be written at a path.
func (k Kind) CheckWritable(path string) error {
	if info, err := os.Stat(path); err == nil && isSpecial(info) {
		return nil
	}
	probe := errors.New("only probing")
	if err := k.replace(path, func(*os.File) error { return probe }); !errors.Is(err, probe) {
		return explain(path, err)
	}
	return nil
}

// explain makes an error name the user's file, and not the temporary one.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write %s: %w", path, cause(err))
}

// cause drops the operation and the paths from a system's error.
func cause(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}

// isSpecial reports a pipe or a device, which must be written to and not replaced.
func isSpecial(info fs.FileInfo) bool { return !info.Mode().IsRegular() && !info.IsDir() }

// IsDevice reports whether a path is of a device such as /dev/null, where no write replaces another.
func IsDevice(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode()&fs.ModeDevice != 0
}

func (k Kind) replace(path string, write func(*os.File) error) error {
	if err := k.checkSources(path); err != nil {
		return err
	}
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case isSpecial(old):
		return errors.New("it is a pipe or a device")
	default:
		file, err := os.OpenFile(path, os.O_WRONLY, 0) // fails for a folder, or a file that is read-only
		if err != nil {
			return err
		}
		_ = file.Close() // nothing was written
	}

	path = FollowLinks(path)
	file, err := createTemporary(path)
	if err != nil {
		return err
	}
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	err = write(file)
	if err == nil {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the first error is the one to report
	}
	unfinished.Delete(file.Name())
	if err != nil {
		return err
	}
	return moveIntoPlace(file.Name(), path)
}

// FollowLinks returns the path that a link leads to, even if there is no file there yet.
func FollowLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if !filepath.IsAbs(target) {
			folder, _ := filepath.Split(path)
			target = folder + target // not cleaned, because ".." after a linked folder is not lexical
		}
		path = target
	}
	return path
}

func createTemporary(beside string) (*os.File, error) {
	folder, _ := filepath.Split(beside)
	name := fmt.Sprintf("%s.sdllife-%016x.tmp", folder, rand.Uint64())
	unfinished.Store(name, true)
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		unfinished.Delete(name)
	}
	return file, err
}

// moveIntoPlace renames a finished file. On Windows that fails while another program, such as
// a virus scanner, has either file open, so it tries for a while. If it fails, the file is kept.
func moveIntoPlace(finished, path string) error {
	tries := 1
	if runtime.GOOS == "windows" {
		tries = 20
	}
	err := os.Rename(finished, path)
	for ; err != nil && tries > 1; tries-- {
		time.Sleep(100 * time.Millisecond)
		err = os.Rename(finished, path)
	}
	if err == nil {
		return nil
	}
	if spare := SpareName(path); os.Rename(finished, spare) == nil {
		finished = spare
	}
	return fmt.Errorf("%w; the finished file is %s", cause(err), finished)
}

// SpareName returns a path that no file has: the one given, or else that with a number, as in "b-2.mc".
func SpareName(path string) string {
	extension := WholeExtension(path)
	spare := path
	for number := 2; ; number++ {
		if _, err := os.Lstat(spare); err != nil {
			return spare
		}
		spare = fmt.Sprint(strings.TrimSuffix(path, extension), "-", number, extension)
	}
}

func writeBuffered(w io.Writer, write func(io.Writer) error) error {
	buffered := bufio.NewWriterSize(w, 64<<10)
	if err := write(buffered); err != nil {
		return err
	}
	return buffered.Flush()
}
