package cl_test

import (
	"fmt"
	"log"

	"github.com/opencl/opencl/cl"
)

func ExampleNewUserEvent() {
	dev, err := cl.DefaultDevice()
	if err != nil {
		log.Fatal(err)
	}
	ctx, err := cl.NewContext(dev)
	if err != nil {
		log.Fatal(err)
	}
	defer ctx.Close()
	q, err := cl.NewQueue(ctx, dev, nil)
	if err != nil {
		log.Fatal(err)
	}
	defer q.Close()

	gate, err := cl.NewUserEvent(ctx)
	if err != nil {
		log.Fatal(err)
	}
	defer gate.Close()
	var passed *cl.Event
	if err := cl.EnqueueMarker(q.After(gate).Record(&passed)); err != nil {
		log.Fatal(err)
	}
	defer passed.Close()

	if err := gate.Complete(); err != nil {
		log.Fatal(err)
	}
	<-passed.Done()
	fmt.Println(passed.Status())
	// Output: CL_COMPLETE <nil>
}

func ExampleNewHalf() {
	h := cl.NewHalf(0.1)
	fmt.Printf("%v %#x\n", h.Float32(), uint16(h))
	// Output: 0.099975586 0x2e66
}
