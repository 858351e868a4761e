package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/pkg/browser"

	"talekeep/app/api"
	"talekeep/engine"
	"talekeep/frontend"
)

// starterWorld is the world that start creates and resumes.
const starterWorld = "starter"

type serveCommand struct {
	Addr string `default:"127.0.0.1:7460" placeholder:"HOST:PORT" help:"Where to listen; port 0 takes a free one. Any host but loopback needs the token that is printed. Default: 127.0.0.1:7460."`
}

func (c *serveCommand) Run(ctx context.Context, s *session) error {
	return s.serve(ctx, c.Addr, func(string) {})
}

// openCommand is what runs when no command is given.
type openCommand struct{}

func (openCommand) Run(ctx context.Context, s *session) error {
	if err := s.window(); !errors.Is(err, errNoWindow) {
		return err
	}
	return s.serve(ctx, "127.0.0.1:0", func(address string) {
		// Without a display the opener would start a text browser over this terminal.
		browser.Stdout = os.Stderr
		if !hasDisplay() || browser.OpenURL(address) != nil {
			s.notify("Open that address in a browser, or run `talekeep start` to play here.")
		}
	})
}

type startCommand struct{}

func (startCommand) Run(ctx context.Context, s *session) error {
	if err := s.window(); !errors.Is(err, errNoWindow) {
		return err
	}
	if err := s.models.check(); err != nil {
		return err
	}
	warnings, err := s.engine.Create(ctx, starterWorld, engine.NewWorld{})
	if err != nil && !errors.Is(err, engine.ErrConflict) {
		return err
	}
	s.warn(warnings)
	return (&playCommand{World: starterWorld}).Run(ctx, s)
}

var errNoWindow = errors.New("there is no window")

// window shows the app until the player closes it, or returns errNoWindow.
func (s *session) window() error {
	if !hasWindow || !hasDisplay() {
		return errNoWindow
	}
	return s.withApp(func(app http.Handler) (err error) {
		// Wails panics when DISPLAY names a screen that has gone, as in an old tmux session.
		defer func() {
			if cause := recover(); fmt.Sprint(cause) == "failed to init GTK" {
				s.notify("The display does not answer, so there is no window.")
				err = errNoWindow
			} else if cause != nil {
				panic(cause)
			}
		}()
		return openWindow(app)
	})
}

func hasDisplay() bool {
	return runtime.GOOS == "windows" || runtime.GOOS == "darwin" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}

// withApp holds the page and its API open while show runs.
func (s *session) withApp(show func(http.Handler) error) error {
	if err := s.models.check(); err != nil {
		return err
	}
	app := api.New(api.Options{Engine: s.engine, Models: s.models, Assets: frontend.Assets()})
	s.page.Store(app)
	return cmp.Or(show(app), app.Close())
}

// serve answers browsers until ctx ends, which is its normal way to stop.
func (s *session) serve(ctx context.Context, addr string, ready func(address string)) error {
	return s.withApp(func(app http.Handler) error {
		listener, err := net.Listen("tcp", addr)
		if err != nil {
			return fmt.Errorf("cannot serve on --addr %s: %w", addr, err)
		}
		address, token := pageAddress(listener.Addr().(*net.TCPAddr))
		server := &http.Server{Handler: api.Guard(app, listener.Addr(), token), ReadHeaderTimeout: 10 * time.Second}
		// Shutdown would wait out every long poll.
		defer server.Close()
		failed := make(chan error, 1)
		go func() { failed <- server.Serve(listener) }()

		s.say(plain, "%s", address)
		if err := s.emit(map[string]string{"url": address}); err != nil {
			return err
		}
		s.notify("Talekeep is serving. Ctrl-C stops it.")
		go ready(address)
		select {
		case <-ctx.Done():
			return nil
		case err := <-failed:
			return err
		}
	})
}

// pageAddress returns the address to open, and the fresh token in it if addr is not loopback.
func pageAddress(addr *net.TCPAddr) (address, token string) {
	host := addr.IP.String()
	if addr.IP.IsUnspecified() {
		host = "localhost"
	}
	page := url.URL{Scheme: "http", Host: net.JoinHostPort(host, strconv.Itoa(addr.Port)), Path: "/"}
	if !addr.IP.IsLoopback() {
		token = rand.Text()
		page.RawQuery = "token=" + token
	}
	return page.String(), token
}
