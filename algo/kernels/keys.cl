// The keys of a radix sort, which goes through them a byte at a time from the lowest.
// The host defines
//   bits_t       the unsigned integer that holds a key's bits
//   SIGNED_KEYS for signed integers, FLOAT_KEYS as the bits of +Inf for floats, and WIDE_KEYS if they have 64 bits
//   DESCENDING   if the greatest come first
//   payload_t    an integer that holds a value, and PAIRS, if there are values

#define RADIX 256
#define KEY_BITS (8 * (int)sizeof(bits_t))
#define SIGN ((bits_t)1 << (KEY_BITS - 1))

#ifndef PAIRS
typedef uchar payload_t; // of parameters that go unused
#endif

// An unsigned number that orders keys as Go's cmp.Compare does.
INLINE bits_t ascending_ordinal(bits_t key) {
#if defined(FLOAT_KEYS)
	const bits_t magnitude = key & ~SIGN;
	const bits_t number = key & SIGN ? SIGN - magnitude : SIGN + magnitude; // -0 and 0 give the same number
	return magnitude > FLOAT_KEYS ? 0 : number;
#elif defined(SIGNED_KEYS)
	return key ^ SIGN;
#else
	return key;
#endif
}

#ifdef DESCENDING
#define ordinal(key) ((bits_t)~ascending_ordinal(key))
#else
#define ordinal(key) ascending_ordinal(key)
#endif

INLINE uint digit_of(bits_t key, int shift) { return ordinal(key) >> shift & (RADIX - 1); }

// A place is keys with their values. A pass moves them from one to another. A kernel takes one
// as two views, and a function as two pointers.
#define PLACE(name) VIEW(name##_keys), VIEW(name##_values)
#define POINTERS(name) global bits_t *name##_keys, global payload_t *name##_values
#define POINTERS_AT(name, i) START(bits_t, name##_keys) + (i), START(payload_t, name##_values) + (i)
