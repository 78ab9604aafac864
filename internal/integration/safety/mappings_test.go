package safety

import (
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/kernel"
	"github.com/opencl/opencl/cl/memory"
	"github.com/opencl/opencl/internal/testutil/check"
)

func TestClosingAMappingWaitsForTransfers(t *testing.T) {
	reads := map[string]func(*memory.Buffer[int32], cl.Target, int, []int32) error{
		"Read": (*memory.Buffer[int32]).Read, "EnqueueRead": (*memory.Buffer[int32]).EnqueueRead,
	}
	closes := map[string]func(*memory.Mapping[int32], *cl.Queue) error{
		"Close":        func(m *memory.Mapping[int32], _ *cl.Queue) error { return m.Close() },
		"EnqueueUnmap": func(m *memory.Mapping[int32], q *cl.Queue) error { return errors.Join(m.EnqueueUnmap(q), q.Finish()) },
	}
	for readName, read := range reads {
		for closeName, unmap := range closes {
			for _, where := range []string{"same", "other"} {
				t.Run(readName+"/"+closeName+"/"+where+" context", func(t *testing.T) {
					synctest.Test(t, func(t *testing.T) {
						c, q := check.Queue(t, nil)
						readContext := c
						if where == "other" {
							readContext = check.Get(cl.NewContext(q.Device()))(t)
						}
						reader, gate := secondQueue(t, readContext, q), newGate(t, readContext)
						from, to := check.Buffer[int32](t, readContext, 1, 2), check.Buffer[int32](t, c, 0, 0)
						m := check.Get(to.Map(q, memory.MapReadWrite, 0, 2))(t)
						readResult := inBackground(func() error { return read(from, reader.After(gate), 0, m.Slice()) })
						synctest.Wait()

						closed := inBackground(func() error { return unmap(m, q) })
						stillWaits(t, closeName, closed)
						check.OK(t, errors.Join(gate.Complete(), <-readResult, <-closed))
						check.Holds(t, q, to, 1, 2)
					})
				})
			}
		}
	}
}

// confusesMappings reports whether the driver is PoCL under another name, which has that fault and
// not its workaround.
func confusesMappings() bool { return check.Driver() == "lazy" || check.Driver() == "apple" }

func needSharedMappings(t *testing.T) {
	if confusesMappings() {
		check.Skip(t, "under another name, PoCL gets no workaround")
	}
}

func TestUnmapBesideAPendingMapOfTheSamePart(t *testing.T) {
	needSharedMappings(t)
	c, q := check.Queue(t, nil)
	slow, other, want := slowKernel(t, c, q, 10*time.Millisecond), secondQueue(t, c, q), check.Count[int32](1024)
	b := check.Buffer(t, c, want...)
	for range 10 {
		var mapped *cl.Event
		check.OK(t, slow.Enqueue(q, kernel.Global(1)))
		pending := check.Get(b.EnqueueMap(q.Record(&mapped), memory.MapRead, 0, len(want)))(t)
		for range 3 {
			m := check.Get(b.Map(other, memory.MapRead, 0, len(want)))(t)
			check.Computed(t, m.Slice(), want...)
			check.OK(t, m.Close())
		}
		check.OK(t, check.Get(mapped, nil)(t).Wait())
		check.Computed(t, pending.Slice(), want...)
		check.OK(t, pending.Close())
	}
}

func TestGoroutinesMapTheSamePart(t *testing.T) {
	needSharedMappings(t)
	c, q := check.Queue(t, nil)
	want := check.Count[int32](1024)
	b := check.Buffer(t, c, want...)
	var mappers sync.WaitGroup
	for range 3 {
		q := secondQueue(t, c, q)
		mappers.Go(func() {
			for range 500 {
				m, err := b.Map(q, memory.MapRead, 0, len(want))
				if err = errors.Join(err, differs(m.Slice(), want), m.Close()); err != nil {
					t.Error(err)
					return
				}
			}
		})
	}
	mappers.Wait()
}

// The driver has not seen a blocked map, and so has not said where it lies.
func TestSliceOfABlockedMap(t *testing.T) {
	c, q := check.Queue(t, nil)
	format := memory.ImageFormat{Order: memory.RGBA, Type: memory.SignedInt32}
	type mapper func(cl.Target, memory.Access) (*memory.Mapping[int32], error)
	// Each maps the last four of eight elements.
	ofBuffer := func(f memory.Flags) func(*testing.T) (mapper, func([]int32) error) {
		return func(t *testing.T) (mapper, func([]int32) error) {
			b := check.Get(memory.NewBufferFrom(c, f, check.Count[int32](8)))(t)
			return func(t cl.Target, a memory.Access) (*memory.Mapping[int32], error) { return b.EnqueueMap(t, a, 4, 4) },
				func(dst []int32) error { return b.Read(q, 0, dst) }
		}
	}
	for name, create := range map[string]func(*testing.T) (mapper, func([]int32) error){
		"buffer": ofBuffer(0), "UseHostPtr": ofBuffer(memory.UseHostPtr),
		"image": func(t *testing.T) (mapper, func([]int32) error) {
			im := check.Get(memory.NewImageFrom(c, 0, memory.ImageDesc{Type: memory.Image2D, Format: format, Width: 1, Height: 2}, check.Count[int32](8)))(t)
			return func(t cl.Target, a memory.Access) (*memory.Mapping[int32], error) {
				return im.EnqueueMap(t, a, memory.Region{Y: 1})
			}, func(dst []int32) error { return im.Read(q, memory.Region{}, dst) }
		},
		"SVM": func(t *testing.T) (mapper, func([]int32) error) {
			s := check.Get(memory.NewSVM[int32](c, 0, 8))(t)
			check.OK(t, s.Write(q, 0, check.Count[int32](8)))
			return func(t cl.Target, a memory.Access) (*memory.Mapping[int32], error) { return s.EnqueueMap(t, a, 4, 4) },
				func(dst []int32) error { return s.Read(q, 0, dst) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			enqueueMap, read := create(t)
			holds := func(want ...int32) {
				t.Helper()
				got := make([]int32, 8)
				check.OK(t, read(got))
				check.Computed(t, got, want...)
			}
			for i, access := range []memory.Access{memory.MapReadWrite, memory.MapOverwrite} {
				gate, first := newGate(t, c), int32(10*(i+1))
				m := check.Get(enqueueMap(q.After(gate), access))(t)
				slice := m.Slice()
				check.OK(t, errors.Join(gate.Complete(), q.Finish()))
				if access == memory.MapReadWrite {
					check.Computed(t, slice, 4, 5, 6, 7)
				}
				copy(slice, []int32{first, 1, 2, 3})
				check.OK(t, m.Close())
				holds(0, 1, 2, 3, first, 1, 2, 3)
			}

			gate := newGate(t, c)
			m := check.Get(enqueueMap(q.After(gate), memory.MapReadWrite))(t)
			m.Slice()
			check.OK(t, gate.Fail(doom))
			failsBehind(t, doom, q.Finish())
			check.OK(t, m.Close())
			holds(0, 1, 2, 3, 20, 1, 2, 3)
		})
	}
}

func TestMappingOfAFailedQueueIsStillUnmapped(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, gate := check.Buffer[int32](t, c, 1), newGate(t, c)
	closed, unmapped := check.Get(b.Map(q, memory.MapRead, 0, 1))(t), check.Get(b.Map(q, memory.MapRead, 0, 1))(t)
	unmaps := countCalls(t, "clEnqueueUnmapMemObject")
	check.OK(t, errors.Join(unmapped.EnqueueUnmap(q.After(gate)), gate.Fail(doom)))
	failsBehind(t, doom, closed.Close(), q.Finish())
	expectCount(t, "unmaps", unmaps, 2)
	check.Holds(t, q, b, 1)
}

// The unmap that makes up for the failed one must not overwrite what follows Finish.
func TestFailedUnmapIsOverAtFinish(t *testing.T) {
	inBothOrders(t, func(t *testing.T, c *cl.Context, q *cl.Queue) {
		b, mapper, doomed, gate := check.Buffer[int32](t, c, 0), secondQueue(t, c, q), newGate(t, c), newGate(t, c)
		m, unmaps := check.Get(b.Map(mapper, memory.MapWrite, 0, 1))(t), countCalls(t, "clEnqueueUnmapMemObject")
		m.Slice()[0] = 1
		check.OK(t, errors.Join(cl.EnqueueMarker(mapper.After(gate)), m.EnqueueUnmap(q.After(doomed)), doomed.Fail(doom)))
		failsBehind(t, doom, q.Finish())
		expectCount(t, "unmaps", unmaps, 1)
		check.OK(t, errors.Join(b.Write(q, 0, []int32{2}), gate.Complete(), mapper.Finish()))
		check.Holds(t, q, b, 2)
	})
}

// mapBehindGate maps all of b, and takes the slice while the map is blocked.
func mapBehindGate(t *testing.T, c *cl.Context, q *cl.Queue, b *memory.Buffer[int32]) (*memory.Mapping[int32], []int32) {
	gate := newGate(t, c)
	m := check.Get(b.EnqueueMap(q.After(gate), memory.MapWrite, 0, b.Len()))(t)
	slice := m.Slice()
	check.OK(t, errors.Join(gate.Complete(), q.Finish()))
	return m, slice
}

func TestCopyIsWrittenBackOnAStoppedQueue(t *testing.T) {
	c, q := check.Queue(t, nil)
	b, doomed := check.Buffer[int32](t, c, 1, 2), newGate(t, c)
	m, slice := mapBehindGate(t, c, q, b)
	slice[0] = 5
	check.OK(t, errors.Join(cl.EnqueueMarker(q.After(doomed)), doomed.Fail(doom)))
	failsBehind(t, doom, m.Close(), q.Finish())
	check.Holds(t, q, b, 5, 2)
}

// No read can make a copy of such a buffer.
func TestSliceOfABlockedMapThatTheHostMayNotRead(t *testing.T) {
	c, q := check.Queue(t, nil)
	needRealUserEvents(t, q)
	b, out := check.Get(memory.NewBufferFrom(c, memory.HostWriteOnly, []int32{1, 2}))(t), check.Buffer[int32](t, c, 0, 0)
	m, slice := mapBehindGate(t, c, q, b)
	slice[0] = 5
	check.OK(t, errors.Join(m.Close(), out.EnqueueCopy(q, 0, b, 0, 2)))
	check.Holds(t, q, out, 5, 2)
}

func TestUnmapBesideAPendingUnmapOfTheSameStart(t *testing.T) {
	needSharedMappings(t)
	c, q := check.Queue(t, nil)
	slow, b := slowKernel(t, c, q, 10*time.Millisecond), check.Buffer(t, c, check.Count[int32](8)...)
	for _, other := range []*cl.Queue{q, secondQueue(t, c, q)} {
		var mappings []*memory.Mapping[int32]
		for n := range 3 {
			mappings = append(mappings, check.Get(b.Map(q, memory.MapRead, 0, n+1))(t))
		}
		check.OK(t, errors.Join(slow.Enqueue(q, kernel.Global(1)), mappings[0].EnqueueUnmap(q), mappings[1].EnqueueUnmap(other)))
		check.Computed(t, mappings[2].Slice(), 0, 1, 2)
		check.OK(t, errors.Join(mappings[2].Close(), other.Finish()))
	}
}
