//go:build !desktop

package main

import "net/http"

const hasWindow = false

func openWindow(http.Handler, string) error { return errNoWindow }
