//go:build !desktop

package main

import (
	"errors"
	"net/http"
)

const hasWindow = false

func openWindow(http.Handler) error {
	return errors.New("this build has no window: run `talekeep serve` and open its address in a browser")
}
