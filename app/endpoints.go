package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"talekeep/app/api"
	"talekeep/app/otlp"
	"talekeep/inference"
	"talekeep/inference/remote"
	"talekeep/models"
)

// endpointFlags are the flags of every command that send anything off this machine.
type endpointFlags struct {
	Endpoint        string `env:"TALEKEEP_ENDPOINT" placeholder:"URL|NAME" help:"An OpenAI-compatible server instead of the embedded model. With a URL, --model is its name for the model, and the key is in TALEKEEP_API_KEY."`
	EndpointTimeout int    `placeholder:"SECONDS" help:"How long that server may be silent. Default: 120."`
	Fallback        string `placeholder:"NAME" help:"What answers when that server fails: local, an installed model or @ENDPOINT."`
	OTLP            string `name:"otlp" env:"TALEKEEP_OTLP" placeholder:"URL" help:"Send traces to this OpenTelemetry receiver, with the headers in TALEKEEP_OTLP_HEADERS."`
}

// localModel names, as a fallback, the model that would run the game if no endpoint did.
const localModel = "local"

// providers is the loader with the endpoints laid over it. An endpoint's name starts with @ wherever a model's may stand.
type providers struct {
	*loader
	*otlp.Exporter
	book endpointBook
	// given is the endpoint of --endpoint URL. usual and narrator are the names of endpoints that flags chose.
	given           *endpointModel
	usual, narrator string
	// localNamed and narratorNamed report flags that chose a model on this machine.
	localNamed, narratorNamed bool
	traces                    otlp.Target

	mu sync.Mutex
	// connected keeps each endpoint, with what was learnt of it, for as long as its settings stand.
	connected map[string]*endpointModel
}

func newProviders(flags settings, far endpointFlags, dataDir string, notify func(string)) (*providers, error) {
	p := &providers{book: newEndpointBook(dataDir), connected: map[string]*endpointModel{}}
	if name, ok := strings.CutPrefix(flags.Narrator, "@"); ok {
		p.narrator, flags.Narrator = name, ""
	}
	if name, ok := strings.CutPrefix(flags.Model, "@"); ok {
		p.usual, flags.Model = name, ""
	}
	if name := strings.TrimPrefix(far.Endpoint, "@"); endpointName.MatchString(name) {
		p.usual = name
	} else if far.Endpoint != "" {
		endpoint := remote.Endpoint{URL: far.Endpoint, Context: flags.Ctx, Timeout: far.EndpointTimeout, Fallback: far.Fallback}
		// A model on this machine stays the local one, and its path is not sent.
		if _, err := models.Open(filepath.Join(dataDir, "models")).Resolve(flags.Model, models.Chat); err != nil {
			endpoint.Model, flags.Model = flags.Model, ""
		}
		model, err := remote.New("", endpoint, os.Getenv("TALEKEEP_API_KEY"), notify)
		if err != nil {
			return nil, fmt.Errorf("--endpoint: %w", err)
		}
		p.given = &endpointModel{Model: model, providers: p, fallback: far.Fallback}
	}
	if far.OTLP != "" {
		p.traces = otlp.Target{URL: far.OTLP, Headers: os.Getenv("TALEKEEP_OTLP_HEADERS")}
		if err := p.traces.Check(); err != nil {
			return nil, fmt.Errorf("--otlp: %w", err)
		}
	}
	p.localNamed, p.narratorNamed = flags.Model != "", flags.Narrator != ""
	p.loader, p.Exporter = newLoader(flags, dataDir, notify), otlp.New(p.traceTarget, notify)
	return p, nil
}

func (p *providers) traceTarget() (otlp.Target, error) {
	if p.traces.URL != "" {
		return p.traces, nil
	}
	return p.book.traceTarget()
}

// endpointModel is an inference.Distant.
type endpointModel struct {
	*remote.Model
	providers *providers
	fallback  string
	// settings tells whether the endpoint has been changed.
	settings string
}

func (m *endpointModel) Fallback(ctx context.Context) (inference.Model, error) {
	switch m.fallback {
	case "":
		return nil, nil
	case localModel:
		return m.providers.loader.Chat(ctx)
	}
	return m.providers.Named(ctx, m.fallback)
}

// endpoint returns one that the player has set up. A name may come from a stranger's save, so it is only ever looked up.
func (p *providers) endpoint(name string) (*endpointModel, error) {
	saved, key, err := p.book.find(name)
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal([]any{saved, key})
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if known := p.connected[name]; known == nil || known.settings != string(encoded) {
		model, err := remote.New(name, saved.Endpoint, key, p.notify)
		if err != nil {
			return nil, fmt.Errorf("the endpoint %s: %w", name, err)
		}
		p.connected[name] = &endpointModel{model, p, saved.Fallback, string(encoded)}
	}
	return p.connected[name], nil
}

// inUse returns the endpoint that runs the game, or nil if a local model does.
func (p *providers) inUse() (*endpointModel, error) {
	if p.given != nil {
		return p.given, nil
	}
	name := p.usual
	// A model that is named for this run outranks the saved choice.
	if name == "" && !p.localNamed {
		saved, _, err := p.book.read()
		if err != nil {
			return nil, err
		}
		name = saved.Use
	}
	if name == "" {
		return nil, nil
	}
	return p.endpoint(name)
}

// Chat returns the model that runs the game.
func (p *providers) Chat(ctx context.Context) (inference.Model, error) {
	switch model, err := p.inUse(); {
	case err != nil:
		return nil, err
	case model != nil:
		return model, nil
	}
	return p.loader.Chat(ctx)
}

// Narrator returns the model that writes the prose.
func (p *providers) Narrator(ctx context.Context) (inference.Model, error) {
	if p.narrator != "" {
		return p.Named(ctx, "@"+p.narrator)
	}
	if model, err := p.inUse(); err != nil || model != nil && !p.narratorNamed {
		return p.Chat(ctx)
	}
	return p.loader.Narrator(ctx)
}

// Installed lists the local models, and then the endpoints.
func (p *providers) Installed() ([]string, error) {
	names, err := p.loader.Installed()
	saved, _, unread := p.book.read()
	for _, name := range slices.Sorted(maps.Keys(saved.Endpoints)) {
		names = append(names, "@"+name)
	}
	return names, cmp.Or(err, unread)
}

// Named returns an installed model or an endpoint.
func (p *providers) Named(ctx context.Context, name string) (inference.Model, error) {
	name, isEndpoint := strings.CutPrefix(name, "@")
	if !isEndpoint {
		return p.loader.Named(ctx, name)
	}
	model, err := p.endpoint(name)
	if err != nil {
		return nil, err
	}
	return model, nil
}

// check reports what is wrong with the flags, and uses no network. A fault in the saved choice
// waits for the first turn, so that the window can open to mend it.
func (p *providers) check() (err error) {
	for _, name := range []string{p.usual, p.narrator} {
		if err == nil && name != "" {
			_, err = p.endpoint(name)
		}
	}
	if err == nil && p.given != nil {
		err = p.checkFallback("", p.given.fallback)
	}
	return cmp.Or(err, p.loader.check())
}

func (p *providers) checkFallback(endpoint, fallback string) error {
	names, err := p.Installed()
	names = slices.DeleteFunc(append(names, localModel), func(name string) bool { return name == "@"+endpoint })
	if err == nil && fallback != "" && !slices.Contains(names, fallback) {
		err = errors.New("the fallback must be one of: " + strings.Join(names, ", "))
	}
	return err
}

func (p *providers) needsModel() bool {
	model, err := p.inUse()
	return model == nil && err == nil && p.loader.needsModel()
}

// Status tells the page which model plays. It uses no network.
func (p *providers) Status() api.ModelStatus {
	if model, _ := p.inUse(); model != nil {
		return api.ModelStatus{Ready: true, Name: model.Info().Name, Device: remote.Device}
	}
	return p.loader.Status()
}

func (p *providers) close() error {
	p.Close()
	return p.loader.close()
}
