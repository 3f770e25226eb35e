package bench

import (
	"bytes"
	"cmp"
	"hash/adler32"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// procField returns a value from one of Linux's files of "name: value" lines, or "".
func procField(file, name string) string {
	text, _ := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		if key, value, _ := strings.Cut(line, ":"); strings.TrimSpace(key) == name {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// CPU names the processor.
func CPU() string {
	name := procField("/proc/cpuinfo", "model name")
	switch runtime.GOOS {
	case "darwin":
		brand, _ := exec.Command("/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string").Output()
		name = strings.TrimSpace(string(brand))
	case "windows":
		name = os.Getenv("PROCESSOR_IDENTIFIER")
	}
	return cmp.Or(name, runtime.GOARCH)
}

// referenceRate returns how many megabytes a second all the cores can checksum just now. That work has nothing to do
// with Life, so a change in it shows that the machine itself has become faster or slower.
func referenceRate() float64 {
	const length, piece, pieces = 30 * time.Millisecond, 1 << 16, 64
	data := bytes.Repeat([]byte{1}, piece*pieces)
	var done atomic.Int64
	var cores sync.WaitGroup
	start := time.Now()
	for range runtime.GOMAXPROCS(0) {
		cores.Go(func() {
			for isFirst := true; isFirst || time.Since(start) < length; isFirst = false {
				adler32.Checksum(data[done.Add(1)%pieces*piece:][:piece])
			}
		})
	}
	cores.Wait()
	return float64(done.Load()*piece) / 1e6 / time.Since(start).Seconds()
}

// resetPeakMemory works only on Linux. Where it fails, the peak is that of the whole process.
func resetPeakMemory() { _ = os.WriteFile("/proc/self/clear_refs", []byte("5"), 0) }

// peakMemory returns the most bytes that have been resident, on Linux. Elsewhere it returns what Go holds now.
func peakMemory() uint64 {
	peak := strings.TrimSuffix(procField("/proc/self/status", "VmHWM"), " kB")
	if kB, err := strconv.ParseUint(peak, 10, 64); err == nil {
		return kB << 10
	}
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.Sys - stats.HeapReleased
}

// mallocs returns how many objects the program has allocated so far.
func mallocs() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.Mallocs)
}
