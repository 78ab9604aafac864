package main

import (
	"errors"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/memory"
)

// A storage holds A, B and C where a library wants them.
type storage interface {
	wait() error                    // until the products that were started have ended
	poison() error                  // fills C with NaN
	read(off int, dst []byte) error // from C
	Close() error
}

// nanByte, repeated, is a NaN in every format.
const nanByte = 0xFF

// hostStorage is A, B and C in Go's memory.
type hostStorage [3][]byte

func newHostStorage(p problem, in *inputs) *hostStorage {
	var s hostStorage
	for i, size := range p.bytes() {
		s[i] = make([]byte, size)
	}
	for i, pattern := range in {
		for rest := s[i]; len(rest) > 0; {
			rest = rest[copy(rest, pattern.bytes):]
		}
	}
	return &s
}

func (s *hostStorage) wait() error  { return nil }
func (s *hostStorage) Close() error { return nil }

func (s *hostStorage) poison() error {
	for i := range s[2] {
		s[2][i] = nanByte
	}
	return nil
}

func (s *hostStorage) read(off int, dst []byte) error {
	copy(dst, s[2][off:])
	return nil
}

// deviceStorage is A, B and C in OpenCL buffers.
type deviceStorage struct {
	q       *cl.Queue
	buffers [3]*memory.Buffer[byte]
}

func (b *bench) newDeviceStorage(p problem, in *inputs) (*deviceStorage, error) {
	s := &deviceStorage{q: b.q}
	for i, size := range p.bytes() {
		buf, err := memory.NewBuffer[byte](b.ctx, memory.ReadWrite, size)
		s.buffers[i] = buf
		if err == nil && i < len(in) {
			err = in[i].fill(size,
				func(data []byte) error { return buf.Write(b.q, 0, data) },
				func(off, n int) error { return buf.EnqueueCopy(b.q, off, buf, 0, n) })
		}
		if err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return s, nil
}

func (s *deviceStorage) wait() error { return s.q.Finish() }

func (s *deviceStorage) poison() error {
	return s.buffers[2].EnqueueFill(s.q, 0, s.buffers[2].Len(), nanByte)
}

func (s *deviceStorage) read(off int, dst []byte) error { return s.buffers[2].Read(s.q, off, dst) }

func (s *deviceStorage) Close() error {
	return errors.Join(s.buffers[0].Close(), s.buffers[1].Close(), s.buffers[2].Close())
}
