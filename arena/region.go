package arena

import "math/bits"

// regionFinder finds the largest connected region of empty cells, by a flood fill
// that takes 64 cells of a row at a time. It sweeps down and up the rows until the
// region stops growing, and fills region after region until the cells that are
// left are too few to hold a larger one.
type regionFinder struct {
	// Each of these has a bit for every cell. A spare word between rows, and a
	// spare row above and below, give every word four neighbours.
	open, region, largest []uint64
	stride                int
}

// appendLargest appends the region's cells in reading order. Of regions of one
// size it takes the one that begins first.
func (f *regionFinder) appendLargest(cells []uint16, field *Field) []uint16 {
	left, largestSize := f.markOpen(field), 0
	f.largest = zeroed(f.largest, len(f.open))
	for word := 0; left > largestSize; {
		for f.open[word] == 0 {
			word++
		}
		size := f.flood(word)
		left -= size
		if size > largestSize {
			f.largest, f.region = f.region, f.largest
			largestSize = size
		}
	}
	for row := range field.Height {
		for i, word := range f.largest[(row+1)*f.stride:][:f.stride] {
			for first := row*field.Width + i*64; word != 0; word &= word - 1 {
				cells = append(cells, uint16(first+bits.TrailingZeros64(word)))
			}
		}
	}
	return cells
}

// markOpen returns the number of empty cells.
func (f *regionFinder) markOpen(field *Field) (count int) {
	f.stride = (field.Width+63)/64 + 1
	f.open = zeroed(f.open, (field.Height+2)*f.stride)
	for row := range field.Height {
		cells := field.Cells[row*field.Width:][:field.Width]
		for i := (row + 1) * f.stride; len(cells) > 0; i++ {
			length := min(len(cells), 64)
			f.open[i] = ^occupied(cells[:length]) << (64 - length) >> (64 - length)
			cells = cells[length:]
			count += bits.OnesCount64(f.open[i])
		}
	}
	return count
}

// occupied has bit i set if cells[i] is not Nothing. There are at most 64 cells,
// and it takes eight at a time.
func occupied(cells []Thing) (word uint64) {
	const lowOfEach, gather = 0x0101010101010101, 0x0102040810204080
	i := 0
	for ; i+8 <= len(cells); i += 8 {
		c := cells[i : i+8]
		eight := uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
			uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
		// Adding 7 carries into bit 3 of each byte but Nothing's.
		word |= (eight + 7*lowOfEach) >> 3 & lowOfEach * gather >> 56 << i
	}
	for ; i < len(cells); i++ {
		word |= uint64(cells[i]+7) >> 3 << i
	}
	return word
}

// flood moves from open to region all that is connected to the first open cell
// of a word, and returns how many cells that is.
func (f *regionFinder) flood(first int) (size int) {
	f.region = zeroed(f.region, len(f.open))
	f.region[first] = fillRuns(f.open[first]&-f.open[first], f.open[first])
	end := len(f.open) - f.stride
	for grew := true; grew; {
		grew = false
		for i := first; i < end; i++ {
			grew = f.grow(i) || grew
		}
		for i := end - 1; i >= first; i-- {
			grew = f.grow(i) || grew
		}
	}
	for i, word := range f.region {
		f.open[i] &^= word
		size += bits.OnesCount64(word)
	}
	return size
}

func (f *regionFinder) grow(i int) bool {
	region := f.region
	missing := f.open[i] &^ region[i]
	if missing == 0 {
		return false
	}
	touched := missing & (region[i-f.stride] | region[i+f.stride] | region[i-1]>>63 | region[i+1]<<63)
	region[i] |= fillRuns(touched, missing)
	return touched != 0
}

// fillRuns returns the runs of open bits that hold a seed.
func fillRuns(seeds, open uint64) uint64 {
	// A carry runs from each seed to the top of its run.
	upwards := func(seeds, open uint64) uint64 { return ((open+seeds)^open)&open | seeds }
	return upwards(seeds, open) | bits.Reverse64(upwards(bits.Reverse64(seeds), bits.Reverse64(open)))
}
