package pattern

import (
	"errors"
	"io"

	"github.com/sdllife/sdllife/pkg/grid"
)

// A reservation is memory that is taken from a budget in parts, and given back all at once.
type reservation struct {
	budget *grid.Budget
	bytes  int64
}

func (r *reservation) add(bytes int64) error {
	err := r.budget.Reserve(bytes)
	if err == nil {
		r.bytes += bytes
	}
	return err
}

func (r *reservation) release() {
	r.budget.Release(r.bytes)
	r.bytes = 0
}

// readWhole reads an archive or a picture into memory, which it reserves as it goes.
func (r *reservation) readWhole(file io.Reader) ([]byte, error) {
	const longest = 256 << 20
	data, err := io.ReadAll(reserver{io.LimitReader(file, longest+1), r})
	if len(data) > longest {
		return nil, errors.New("the file passes the limit of 256 MiB for an archive or a picture")
	}
	return data, err
}

// A reserver reserves twice what it reads, because io.ReadAll copies the data once.
type reserver struct {
	io.Reader
	memory *reservation
}

func (r reserver) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if refusal := r.memory.add(2 * int64(n)); refusal != nil {
		return 0, refusal
	}
	return n, err
}
