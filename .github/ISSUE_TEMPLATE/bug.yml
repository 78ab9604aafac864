name: Something is wrong
description: A wrong result, a crash, a hang or an error that you did not expect
body:
  - type: textarea
    id: what
    attributes:
      label: What happened, and what did you expect?
      description: A small program helps most. Say whether running it with `OPENCL_CHECK=1` finds anything.
    validations:
      required: true
  - type: textarea
    id: clcheck
    attributes:
      label: The output of clcheck
      description: In your module, run `go run github.com/opencl/opencl/cmd/clcheck`. It names your system, device and driver.
      render: text
    validations:
      required: true
