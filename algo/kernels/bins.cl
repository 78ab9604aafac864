// What histograms share. The host defines count_t, which is uint or ulong.

// The bin of an element, or the number of bins if it has none.
INLINE uint bin_or_none(long bin, uint bins) { return (ulong)bin < bins ? (uint)bin : bins; }
