package cli_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/gui/screen"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"program": func() {
		program := cli.App{
			Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr,
			OpenWindow: func(screen.Options) (screen.Window, error) { return nil, screen.ErrNoDisplay },
		}
		os.Exit(program.Run(context.Background(), os.Args[1:]))
	}})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"sdllife": sdllife, "write": write, "picture": picture,
		},
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			env.Setenv("SDLLIFE_GOLLY", "")
			env.Setenv("PROGRAM_FOLDER", filepath.SplitList(env.Getenv("PATH"))[0])
			return nil
		},
	})
}

// sdllife CODE ARGS... runs the program, and expects an exit code.
func sdllife(ts *testscript.TestScript, _ bool, args []string) {
	code := "0"
	if err := ts.Exec("program", args[1:]...); err != nil {
		code = strings.TrimPrefix(err.Error(), "exit status ")
	}
	if code != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
		ts.Fatalf("exit code %s, want %s", code, args[0])
	}
}

// write FILE TEXT [gzip|utf-16|latin-1] writes text that has Go's escapes.
func write(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	switch args[len(args)-1] {
	case "utf-16":
		text, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	case "latin-1":
		text, err = charmap.ISO8859_1.NewEncoder().String(text)
	case "gzip":
		var zipped strings.Builder
		w := gzip.NewWriter(&zipped)
		fmt.Fprint(w, text)
		err = w.Close()
		text = zipped.String()
	}
	ts.Check(err)
	ts.Check(os.MkdirAll(filepath.Dir(ts.MkAbs(args[0])), 0o755))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}

// picture FILE SIZE FRAMES BACKGROUND checks a PNG or a GIF. No frame may be blank.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	var frames []image.Image
	if data := bytes.NewReader([]byte(ts.ReadFile(args[0]))); filepath.Ext(args[0]) == ".gif" {
		film, err := gif.DecodeAll(data)
		ts.Check(err)
		for _, changes := range film.Image {
			frame := image.NewRGBA(changes.Rect)
			if frames != nil {
				draw.Draw(frame, frame.Rect, frames[len(frames)-1], image.Point{}, draw.Src)
			}
			draw.Draw(frame, frame.Rect, changes, image.Point{}, draw.Over)
			frames = append(frames, frame)
		}
	} else {
		frame, err := png.Decode(data)
		ts.Check(err)
		frames = append(frames, frame)
	}
	for _, frame := range frames {
		size := frame.Bounds().Size()
		blank := true
		for i := range size.X * size.Y {
			blank = blank && frame.At(i%size.X, i/size.X) == frame.At(0, 0)
		}
		r, g, b, _ := frame.At(0, 0).RGBA()
		got := fmt.Sprintf("%dx%d %d %02x%02x%02x", size.X, size.Y, len(frames), r>>8, g>>8, b>>8)
		if blank || got != strings.Join(args[1:], " ") {
			ts.Fatalf("got %v, blank %v", got, blank)
		}
	}
}
