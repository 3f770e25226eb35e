package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/sdllife/sdllife/cmd/sdllife/internal/cli"
	"github.com/sdllife/sdllife/cmd/sdllife/internal/workspace/store"
)

// watchSignals returns a context that ends when the process is asked to stop: by Ctrl+C, by
// SIGTERM, or because its terminal has closed. The program then saves its work. If it is asked
// again, it does not wait for that.
func watchSignals() context.Context {
	// Without a handler, a write to a closed pipe would end the process before it had saved anything.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		<-signals
		first := time.Now()
		cancel()
		// One request often comes twice: from a shell and from the terminal, or to a process and to its group.
		const sameRequest = 100 * time.Millisecond
		for again := range signals {
			if again != syscall.SIGHUP && time.Since(first) > sameRequest {
				store.Abandon()
				os.Exit(cli.ExitInterrupted)
			}
		}
	}()
	return ctx
}
