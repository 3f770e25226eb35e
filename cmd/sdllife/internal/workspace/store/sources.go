package store

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"sync"
)

// A Stamp tells one version of one file from all others, by whichever path it is reached.
// The zero value is that of no file.
type Stamp struct{ info fs.FileInfo }

// StampOf returns the stamp of the regular file at a path, or else the zero Stamp.
func StampOf(path string) Stamp { return stampOf(os.Stat(path)) }

// StampOfOpen returns the stamp of a file that is open.
func StampOfOpen(file *os.File) Stamp { return stampOf(file.Stat()) }

func stampOf(info fs.FileInfo, err error) Stamp {
	if err != nil || !info.Mode().IsRegular() {
		return Stamp{}
	}
	os.SameFile(info, info) // Windows looks the file's identity up at the first comparison, which must be now
	return Stamp{info}
}

// Exists reports whether the stamp is that of a file.
func (s Stamp) Exists() bool { return s.info != nil }

// Is reports whether two stamps are of the same file, with no change between them.
func (s Stamp) Is(other Stamp) bool {
	return s.Exists() && other.Exists() && s.version() == other.version() && os.SameFile(s.info, other.info)
}

type fileVersion struct{ size, modified int64 }

func (s Stamp) version() fileVersion { return fileVersion{s.info.Size(), s.info.ModTime().UnixNano()} }

// A Kind is what a file holds. It decides what may replace a file that has been read.
type Kind uint8

// The kinds.
const (
	Other       Kind = iota // nothing may replace it
	PatternFile             // another pattern may, which is how a pattern is advanced in place
	ResultFile              // of bench or search; another result may
	RuleFile                // another rule may, when it is installed
)

type source struct {
	stamp Stamp
	kind  Kind
}

// sources has the files that the process reads.
var sources = struct {
	sync.Mutex
	byVersion map[fileVersion][]source
}{byVersion: map[fileVersion][]source{}}

// Protect says that a file is read as a source. From then on, every write refuses to replace it by another kind.
func (s Stamp) Protect(kind Kind) {
	if _, isKnown := s.sourceKind(); isKnown || !s.Exists() {
		return
	}
	sources.Lock()
	defer sources.Unlock()
	sources.byVersion[s.version()] = append(sources.byVersion[s.version()], source{s, kind})
}

func (s Stamp) sourceKind() (kind Kind, isSource bool) {
	if !s.Exists() {
		return Other, false
	}
	sources.Lock()
	defer sources.Unlock()
	alike := sources.byVersion[s.version()]
	i := slices.IndexFunc(alike, func(known source) bool { return known.stamp.Is(s) })
	if i < 0 {
		return Other, false
	}
	return alike[i].kind, true
}

// ErrSource reports a write that would replace a source by another kind of file.
var ErrSource = errors.New("it is also a source, which would be lost; choose another name")

// checkSources returns ErrSource unless a file of this kind may replace the one at a path.
func (k Kind) checkSources(path string) error {
	if kind, isSource := StampOf(path).sourceKind(); isSource && (kind != k || kind == Other) {
		return ErrSource
	}
	return nil
}
