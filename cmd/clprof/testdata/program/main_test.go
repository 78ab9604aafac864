package main

import "testing"

func TestWork(*testing.T) { work() }
