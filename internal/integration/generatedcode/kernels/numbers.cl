typedef float scalar;
enum { FIVE = 5 };

#define BIT(n) (1 << (n))
#define SUM 1 + 2 * 3
#define OCTAL 010
#define TOP_BIT BIT(31)
#define WRAPPED (0u - 1)
#define PROMOTED (-1 < 1u)
#define WIDENED (0xffffffff + 1L)
#define QUOTIENT (-7 / 2)
#define NARROWED ((char)200)
#define LETTER 'a'
#define CHOSEN (SUM > 6 && !0 ? (int)3.9f : ~0)
#define FROM_ENUM (FIVE + 1)
#define BYTES (2 * sizeof(float3))
#define SMALLEST LONG_MIN
#define LARGEST (~0UL)

#define THIRD (1.f / 3)
#define ABSORBED (1e8f + 1 - 1e8f)
#define TAU (2 * M_PI_F)
#define HEX 0x1.8p-1f
#define CAST ((scalar)0.1)
#define TINY FLT_MIN
#define WHOLE 2.0f
#define SEVENTH (1.0 / 7)
#define PRECISELY ((double)1 / 4)

// A build may change these.
#ifndef BLOCK
#define BLOCK 16
#endif
#define AREA (BLOCK * BLOCK)
#define STEPS 4
#ifdef PRECISE
#undef STEPS
#define STEPS 8
#endif

kernel void use(scalar x) {}
