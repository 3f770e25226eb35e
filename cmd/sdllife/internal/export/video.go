package export

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sdllife/sdllife/pkg/render"
)

// videoFlags holds ffmpeg's flags for each extension. ffmpeg chooses the codec, which is usually H.264 or VP9.
var videoFlags = map[string][]string{
	".mp4":  {"-f", "mp4", "-crf", "18", "-movflags", "+faststart"},
	".webm": {"-f", "webm", "-crf", "24", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"},
}

// writeVideo pipes the frames to ffmpeg.
func (a *Animation) writeVideo(ctx context.Context, path, extension string, o Options) error {
	// Players want even sides, and colours as high-definition television has them.
	// Its primaries are those of sRGB, in which the frames are drawn. They keep sRGB's transfer, and must say so.
	const colors = "scale=out_color_matrix=bt709,format=yuv420p," +
		"setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1"
	background := uint32(o.Style.Theme.Complete().Background) & 0xffffff
	filters := fmt.Sprintf("pad=ceil(iw/2)*2:ceil(ih/2)*2:color=0x%06x,%s", background, colors)
	size := fmt.Sprintf("%dx%d", o.Size.X, o.Size.Y)
	rate := strconv.FormatFloat(Video.nearestRate(a.rate), 'f', -1, 64)
	arguments := slices.Concat(
		[]string{"-loglevel", "error", "-f", "rawvideo", "-pixel_format", "rgba", "-video_size", size},
		[]string{"-framerate", rate, "-i", "pipe:0", "-vf", filters},
		videoFlags[extension],
		[]string{"-y", "file:" + path},
	)
	encoding, stop := context.WithCancel(ctx)
	defer stop()
	ffmpeg := exec.CommandContext(encoding, "ffmpeg", arguments...)
	var stderr strings.Builder
	ffmpeg.Stderr = &stderr
	ffmpeg.WaitDelay = time.Second
	pipe, err := ffmpeg.StdinPipe()
	if err == nil {
		err = ffmpeg.Start()
	}
	if err != nil {
		return fmt.Errorf("cannot start ffmpeg: %s", err.Error())
	}

	var pipeErr error
	err = a.draw(ctx, o, func(frame *render.Canvas) error {
		_, pipeErr = pipe.Write(frame.Image().Pix)
		return pipeErr
	})
	if err != nil && pipeErr == nil {
		stop()
	}
	_ = pipe.Close() // Wait reports any failure
	exitErr := ffmpeg.Wait()
	if exitErr != nil { // Ctrl+C goes to ffmpeg too, and may reach it first
		select {
		case <-ctx.Done():
		case <-time.After(200 * time.Millisecond):
		}
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil && pipeErr == nil:
		return err
	case exitErr != nil:
		reason := cmp.Or(strings.TrimSpace(stderr.String()), "it gave no reason")
		return fmt.Errorf("ffmpeg failed with %s: %.600s", exitErr.Error(), reason)
	case pipeErr != nil:
		return errors.New("ffmpeg ended before it had taken all the frames")
	}
	info, err := os.Stat(path)
	if err == nil && info.Size() == 0 {
		err = errors.New("ffmpeg has written nothing")
	}
	return err
}
