// Clinfo lists every OpenCL platform and device, with every query that it answers.
//
//	go install github.com/opencl/opencl/cmd/clinfo@latest
//
//	clinfo        # everything, readable
//	clinfo -l     # a line for each device, the default marked
//	clinfo -json  # an array of platforms, each with its "devices"
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/opencl/opencl/cl"
	"github.com/opencl/opencl/cl/info"
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("clinfo: ")
	short := flag.Bool("l", false, "list the devices only, and mark the default")
	asJSON := flag.Bool("json", false, "write an array of platforms, keyed by the queries' C names")
	flag.Parse()
	if flag.NArg() > 0 || *short && *asJSON {
		log.Print("give -l, -json or no argument")
		os.Exit(2)
	}
	write := writeText
	if *short {
		write = writeList
	} else if *asJSON {
		write = writeJSON
	}
	if err := run(os.Stdout, write); err != nil {
		log.Fatal(err)
	}
}

// run writes all that it can. One broken driver does not hide the others.
func run(w io.Writer, write func(io.Writer, []platform) error) error {
	all, err := cl.Platforms()
	if err != nil {
		return err
	}
	platforms, found := make([]platform, len(all)), 0
	for i, p := range all {
		devices, err := p.Devices(cl.AllDevices)
		if err != nil {
			log.Printf("%v: %v", p, err)
		}
		platforms[i], found = platform{p, devices}, found+len(devices)
	}
	if found == 0 {
		_, err := cl.DefaultDevice() // which says what to install
		log.Print(err)
	}
	return write(w, platforms)
}

type platform struct {
	*cl.Platform
	devices []*cl.Device
}

type answer struct {
	name  string
	value info.Value
}

// key is what info.PlatformKey and info.DeviceKey have in common.
type key[Object any] interface {
	Get(Object) (info.Value, error)
	String() string
}

// ask returns o's answers, passing over the queries that it does not know.
func ask[Object any, Key key[Object]](o Object, keys []Key) []answer {
	var answers []answer
	for _, k := range keys {
		v, err := k.Get(o)
		if err == nil {
			answers = append(answers, answer{k.String(), v})
		} else if !errors.Is(err, errors.ErrUnsupported) {
			log.Printf("%v: %v", o, err)
		}
	}
	return answers
}

// writeList numbers the devices as OPENCL_DEVICE does.
func writeList(w io.Writer, platforms []platform) error {
	def, err := cl.DefaultDevice()
	if err != nil && os.Getenv("OPENCL_DEVICE") != "" {
		log.Print(err)
	}
	var text []byte
	for i, p := range platforms {
		text = fmt.Appendf(text, "Platform %d: %v\n", i, p)
		for j, d := range p.devices {
			mark := ""
			if d == def {
				mark = " (default)"
			}
			text = fmt.Appendf(text, "  Device %d:%d: %v%s\n", i, j, d, mark)
		}
	}
	_, err = w.Write(text)
	return err
}
