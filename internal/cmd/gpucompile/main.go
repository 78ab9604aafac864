// Gpucompile compiles the kernels that gemm and algo would give a GPU of AMD's or Intel's,
// with that maker's compiler or Mesa's. It fails on an error, on scratch memory and on a spill. It needs
// no GPU: the libraries make their choices on the default device, which is in disguise unless its
// driver is the compiler.
//
//	gpucompile [-all] [-v] [-only regexp] target
//
// scripts/test-compilers.sh installs the compilers, and runs it for each target.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/opencl/opencl/cl"
)

var (
	all     = flag.Bool("all", false, "compile every program, and not just a sample")
	verbose = flag.Bool("v", false, "print what each kernel needs")
	only    = flag.String("only", "", "compile just the programs whose description matches this `regexp`")
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	i := slices.IndexFunc(targets, func(t target) bool { return t.Name == flag.Arg(0) })
	if i < 0 || flag.NArg() != 1 {
		log.Fatal("usage: gpucompile [-all] [-v] [-only regexp] target")
	}
	log.SetPrefix(flag.Arg(0) + ": ")
	if *all {
		targets[i].coverage = everything
	}
	if err := targets[i].check(); err != nil {
		log.Fatal(err)
	}
}

func (t target) check() error {
	wanted, err := regexp.Compile(*only)
	if err != nil {
		return err
	}
	if t.VendorID != 0 {
		t.Wear()
	}
	if err := t.noticesFaults(); err != nil {
		return err
	}
	programs, err := t.programs()
	if err != nil {
		return err
	}
	programs = slices.DeleteFunc(programs, func(p program) bool { return !wanted.MatchString(p.String()) })
	if len(programs) == 0 {
		return errors.New("there is nothing to compile")
	}
	if unfit := t.compileAll(programs); unfit > 0 {
		return fmt.Errorf("%d of %d programs are unfit", unfit, len(programs))
	}
	log.Printf("compiled %d programs, with no scratch memory and no spill", len(programs))
	return nil
}

// programs returns those that the libraries build for t, as far as its coverage goes.
func (t target) programs() ([]program, error) {
	d, err := cl.DefaultDevice()
	if err != nil {
		return nil, err
	}
	c, err := cl.NewContext(d)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	q, err := cl.NewQueue(c, d, nil)
	if err != nil {
		return nil, err
	}
	defer q.Close()
	r := recorder{wants: t.coverage.wants}
	err = cmp.Or(r.gemm(c, q), r.algo(c, q))
	return t.coverage.pick(r.programs), err
}

// compileAll prints the faults of programs, and returns how many have one.
func (t target) compileAll(programs []program) int {
	var unfit atomic.Int32
	var running sync.WaitGroup
	cores := make(chan struct{}, runtime.NumCPU())
	for _, p := range programs {
		cores <- struct{}{}
		running.Go(func() {
			defer func() { <-cores }()
			kernels, err := t.compile(p.Source)
			if err != nil {
				unfit.Add(1)
				log.Printf("%v\n\t%s", p, strings.ReplaceAll(err.Error(), "\n", "\n\t"))
			} else if *verbose {
				log.Printf("%v\n\t%v", p, kernels)
			}
		})
	}
	running.Wait()
	return int(unfit.Load())
}
