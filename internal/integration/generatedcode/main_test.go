package generatedcode

import (
	"testing"

	"github.com/opencl/opencl/internal/testutil/check"
)

func TestMain(m *testing.M) { check.Main(m) }
