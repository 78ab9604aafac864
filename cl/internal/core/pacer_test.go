package core

import "testing"

// startsCollection adds some bytes, with a collector that takes no time.
func startsCollection(p *pacer, bytes int) bool {
	isDue, _ := p.add(bytes)
	p.isCollecting = false
	return isDue
}

func TestPacer(t *testing.T) {
	const size = 32 << 20
	var p pacer
	cycle := func() (collections int) {
		for range 100 {
			if startsCollection(&p, size) {
				collections++
			}
		}
		p.shrink(100 * size)
		return collections
	}
	if first, second := cycle(), cycle(); first == 0 || first > 8 || second != 0 {
		t.Errorf("closing all buffers cost %d collections, and then %d", first, second)
	}

	p = pacer{}
	for garbage, i := 0, 0; i < 1000; i++ {
		if startsCollection(&p, size) {
			p.noteCollected(garbage)
			p.shrink(garbage)
			garbage = 0
		}
		if garbage += size; garbage > minGrowth+size {
			t.Fatalf("%d MiB of dropped buffers stay", garbage>>20)
		}
	}
}

func TestOnlyADropperThatIsFarAheadWaits(t *testing.T) {
	for _, drops := range []bool{false, true} {
		p := pacer{isCollecting: true, hasCollected: drops} // and that takes long
		for lead := 0; lead < 8*maxLead; lead += maxLead / 4 {
			if isDue, waits := p.add(maxLead / 4); isDue || waits != (drops && lead > maxLead) {
				t.Errorf("drops %v, %d MiB ahead: another collection %v, a wait %v", drops, lead>>20, isDue, waits)
			}
		}
	}
}
