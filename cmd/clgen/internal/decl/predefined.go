package decl

import (
	_ "embed"
	"fmt"
	"strings"
)

//go:embed predefined.h
var standardMacros string

// usualDeviceMacros has the macros that vary by device, as a typical device that builds OpenCL C 1.2 defines them.
var usualDeviceMacros = `
#define __OPENCL_VERSION__ 120
#define __OPENCL_C_VERSION__ 120
#define __STDC__ 1
#define __STDC_VERSION__ 199901L
#define __ENDIAN_LITTLE__ 1
#define __IMAGE_SUPPORT__ 1
#define __opencl_c_int64 1
#define cl_khr_fp64 1
#define cl_khr_byte_addressable_store 1
#define cl_khr_global_int32_base_atomics 1
#define cl_khr_global_int32_extended_atomics 1
#define cl_khr_local_int32_base_atomics 1
#define cl_khr_local_int32_extended_atomics 1
#define __kernel_exec(size, type) __kernel
#define kernel_exec(size, type) __kernel
#define __has_attribute(name) 1
` + withoutValues(`NULL NAN INFINITY HUGE_VAL HUGE_VALF FP_ILOGB0 FP_ILOGBNAN CLK_LOCAL_MEM_FENCE CLK_GLOBAL_MEM_FENCE
	CLK_NORMALIZED_COORDS_FALSE CLK_NORMALIZED_COORDS_TRUE CLK_FILTER_NEAREST CLK_FILTER_LINEAR
	CLK_ADDRESS_NONE CLK_ADDRESS_CLAMP CLK_ADDRESS_CLAMP_TO_EDGE CLK_ADDRESS_REPEAT CLK_ADDRESS_MIRRORED_REPEAT
	CLK_R CLK_A CLK_RG CLK_RA CLK_RGB CLK_RGBA CLK_BGRA CLK_ARGB CLK_INTENSITY CLK_LUMINANCE CLK_Rx CLK_RGx CLK_RGBx
	CLK_SNORM_INT8 CLK_SNORM_INT16 CLK_UNORM_INT8 CLK_UNORM_INT16 CLK_UNORM_SHORT_565 CLK_UNORM_SHORT_555 CLK_UNORM_INT_101010
	CLK_SIGNED_INT8 CLK_SIGNED_INT16 CLK_SIGNED_INT32 CLK_UNSIGNED_INT8 CLK_UNSIGNED_INT16 CLK_UNSIGNED_INT32 CLK_HALF_FLOAT CLK_FLOAT`)

// impliedMacros has the macros that follow from those of -D and -U.
var impliedMacros = `
#if __OPENCL_C_VERSION__ >= 200 && defined(cl_khr_fp64)
#define __opencl_c_fp64 1
#endif
#if __OPENCL_C_VERSION__ >= 200 && defined(__IMAGE_SUPPORT__)
#define __opencl_c_images 1
#endif
#ifdef cl_khr_fp16
#define HALF_DIG 3
#define HALF_MANT_DIG 11
#define HALF_MAX_10_EXP +4
#define HALF_MAX_EXP +16
#define HALF_MIN_10_EXP -4
#define HALF_MIN_EXP -13
#define HALF_RADIX 2
` + withoutValues(`HALF_MAX HALF_MIN HALF_EPSILON M_E_H M_LOG2E_H M_LOG10E_H M_LN2_H M_LN10_H
	M_PI_H M_PI_2_H M_PI_4_H M_1_PI_H M_2_PI_H M_2_SQRTPI_H M_SQRT2_H M_SQRT1_2_H`) + "#endif\n"

// withoutValues defines each macro as its own name, so that #ifdef finds it, though only a device's compiler knows its
// value.
func withoutValues(names string) string {
	var text strings.Builder
	for _, name := range strings.Fields(names) {
		fmt.Fprintf(&text, "#define %s %[1]s\n", name)
	}
	return text.String()
}
