package raw_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/opencl/opencl/cl/raw"
)

func ExampleGetPlatformIDs() {
	var n uint32
	err := raw.GetPlatformIDs(0, nil, &n)
	if err != nil && !errors.Is(err, raw.Code(raw.PLATFORM_NOT_FOUND_KHR)) {
		log.Fatal(err)
	}
	fmt.Println(n, "platforms")
}

func ExampleCode() {
	fmt.Println(raw.Code(raw.INVALID_VALUE))
	// Output: CL_INVALID_VALUE (-30)
}
