package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"talekeep/app/api"
	"talekeep/app/otlp"
	"talekeep/engine/prompt"
	"talekeep/inference"
	"talekeep/inference/remote"
)

// Providers shows the endpoints, and says only whether each has a key.
func (p *providers) Providers() (api.Providers, error) {
	saved, revision, err := p.book.read()
	local, unlisted := p.loader.Installed()
	view := api.Providers{
		Revision: revision, Use: saved.Use, Overruled: p.given != nil || p.usual != "" || p.localNamed,
		Endpoints: []api.NamedEndpoint{}, Models: append([]string{}, local...),
	}
	if err = cmp.Or(err, unlisted); err != nil {
		return view, err
	}
	for _, name := range slices.Sorted(maps.Keys(saved.Endpoints)) {
		endpoint := saved.Endpoints[name]
		key, err := p.book.key(name, endpoint.URL)
		if err != nil {
			return view, err
		}
		endpoint.URL = shownURL(endpoint.URL)
		view.Endpoints = append(view.Endpoints, api.NamedEndpoint{Name: name, Endpoint: endpoint.Endpoint, HasKey: key != "", KeyEnv: endpoint.KeyEnv})
	}
	traces, err := p.book.traceTarget()
	view.Traces, view.HasHeaders = shownURL(traces.URL), traces.Headers != ""
	return view, err
}

// shownURL leaves out an address that was written into the file by hand, and may hold a key.
func shownURL(address string) string {
	if _, err := remote.ParseURL(address); err != nil {
		return ""
	}
	return address
}

// SaveEndpoint adds or replaces an endpoint. With no new key it keeps the old one, unless the address has moved to another host.
func (p *providers) SaveEndpoint(name string, change api.EndpointChange, key string) error {
	return p.saveEndpoint(name, change, key, "")
}

func (p *providers) saveEndpoint(name string, change api.EndpointChange, key, keyEnv string) error {
	if !endpointName.MatchString(name) {
		return errors.New("an endpoint's name must be 1 to 32 letters, digits, - and _")
	}
	if keyEnv != "" && !variableName.MatchString(keyEnv) {
		return errors.New("--key-env takes the name of a variable, such as OPENAI_API_KEY, and not the key itself")
	}
	is, key := savedEndpoint{change.Endpoint, keyEnv}, strings.TrimSpace(key)
	is.URL, is.Model = strings.TrimSpace(is.URL), strings.TrimSpace(is.Model)
	if err := cmp.Or(is.Check(), remote.CheckKey(key), p.checkFallback(name, is.Fallback)); err != nil {
		return err
	}
	return p.book.update(change.Revision, func(saved *savedProviders) error {
		was, known := saved.Endpoints[name]
		if !known && len(saved.Endpoints) >= maxEndpoints {
			return fmt.Errorf("there may be at most %d endpoints", maxEndpoints)
		}
		if keyEnv == "" && key == "" && !change.ForgetKey && originOf(was.URL) == originOf(is.URL) {
			is.KeyEnv = was.KeyEnv
		}
		if saved.Endpoints == nil {
			saved.Endpoints = map[string]savedEndpoint{}
		}
		saved.Endpoints[name] = is
		return p.book.changeKey(name, was.URL, is.URL, key, change.ForgetKey || keyEnv != "")
	})
}

// RemoveEndpoint forgets an endpoint and its key. A stage that names it goes back to the usual model.
func (p *providers) RemoveEndpoint(revision, name string) error {
	return p.book.update(revision, func(saved *savedProviders) error {
		if _, known := saved.Endpoints[name]; !known {
			return errNoEndpoint
		}
		if delete(saved.Endpoints, name); saved.Use == name {
			saved.Use = ""
		}
		for other, endpoint := range saved.Endpoints {
			if endpoint.Fallback == "@"+name {
				endpoint.Fallback = ""
				saved.Endpoints[other] = endpoint
			}
		}
		return p.book.keepKey(name, "", "")
	})
}

// UseEndpoint has an endpoint run every world from the next turn on, or with no name, the local model.
func (p *providers) UseEndpoint(revision, name string) error {
	return p.book.update(revision, func(saved *savedProviders) error {
		if _, known := saved.Endpoints[name]; !known && name != "" {
			return errNoEndpoint
		}
		saved.Use = name
		return nil
	})
}

// SendTraces sets the receiver of traces, or with no address stops them.
func (p *providers) SendTraces(revision, address, headers string) error {
	if address = strings.TrimSpace(address); address == "" {
		headers = ""
	} else if err := (otlp.Target{URL: address, Headers: headers}).Check(); err != nil {
		return err
	}
	return p.book.update(revision, func(saved *savedProviders) error {
		was := saved.Traces
		saved.Traces = address
		return p.book.changeKey(tracesKey, was, address, headers, false)
	})
}

// TryEndpoint asks an endpoint for a few words, with no retry and no fallback.
func (p *providers) TryEndpoint(ctx context.Context, name string) (trial api.Trial, err error) {
	saved, key, err := p.book.find(name)
	if err != nil {
		return trial, err
	}
	saved.Retries = new(0)
	model, err := remote.New(name, saved.Endpoint, key, nil)
	if err != nil {
		return trial, err
	}
	start := time.Now()
	messages := prompt.Prefix{System: "You are a storyteller."}.Ask("Greet a traveller in one short sentence.")
	responses, err := model.Generate(ctx, []inference.Request{{Messages: messages, MaxTokens: 24}}, nil)
	if err != nil {
		return trial, err
	}
	answer := responses[0]
	if answer.Text == "" {
		return trial, fmt.Errorf("the endpoint %s wrote nothing: if its model thinks first, give it room for thinking", name)
	}
	return api.Trial{Model: model.Info().Name, Text: clip(oneLine(answer.Text), 200), MS: time.Since(start).Milliseconds(), Price: answer.Price}, nil
}
