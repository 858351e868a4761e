package remote

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/tidwall/gjson"

	"talekeep/engine/locale"
	"talekeep/inference"
)

const (
	maxBody = 8 << 20
	// longestWait is the most Retry-After that a player is kept waiting for.
	longestWait = time.Minute
	// rest is how long an endpoint that has failed is left to its fallback.
	rest = 30 * time.Second
	// patience times the timeout bounds a whole answer, however steadily it trickles.
	patience = 5
)

// failure is one try that went wrong. Its why is free of the key.
type failure struct {
	// status is 0 if the server sent none, or a good one.
	status int
	why    error
	// body is all that the server said, for code to read.
	body  string
	began bool
}

func (f *failure) Error() string { return f.why.Error() }

func (f *failure) In(lang string) string { return locale.Explain(lang, f.why) }

// passing reports a failure that another try may get past.
func (f *failure) passing() bool {
	return f.status == 0 || f.status == http.StatusRequestTimeout || f.status == http.StatusTooManyRequests ||
		f.status >= 500 && f.status != http.StatusNotImplemented
}

// unavailable is the end of an endpoint's tries.
type unavailable struct {
	why   error
	began bool
}

func (u unavailable) Error() string { return u.why.Error() }

func (u unavailable) In(lang string) string { return locale.Explain(lang, u.why) }

func (u unavailable) Is(target error) bool {
	return target == inference.ErrUnavailable || target == inference.ErrBroken && u.began
}

// persist repeats try for as long as its failure may pass and there are retries left.
func (m *Model) persist(ctx context.Context, try func() error) error {
	began := false
	giveUp := func(why error) error {
		err := unavailable{locale.Errorf("error.endpoint.failed", m.name, why), began}
		m.mu.Lock()
		defer m.mu.Unlock()
		if m.endpoint.Fallback != "" {
			m.resting, m.restUntil = unavailable{why: err.why}, time.Now().Add(rest)
		}
		return err
	}
	defer m.watch(ctx)()
	var pause time.Duration
	for n := 0; ; n++ {
		m.mu.Lock()
		asked := time.Until(m.notBefore)
		m.mu.Unlock()
		if asked > longestWait {
			return giveUp(locale.Errorf("error.endpoint.resting", asked.Round(time.Second)))
		} else if asked > 2*time.Second {
			m.notify(locale.Errorf("notice.model.waiting", asked.Round(time.Second), m.name))
		}
		select {
		case <-time.After(max(pause, asked)):
		case <-ctx.Done():
			return ctx.Err()
		}
		err := try()
		f, failed := errors.AsType[*failure](err)
		if !failed || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
		if began = began || f.began; !f.passing() || n == m.endpoint.retries() {
			return giveUp(f.why)
		}
		pause = min(m.pause<<n, longestWait/4)
	}
}

// watch tells the player of a call that outlasts one timeout, since its further tries may take minutes more.
func (m *Model) watch(ctx context.Context) (end func()) {
	ended := make(chan struct{})
	var watching sync.WaitGroup
	watching.Go(func() {
		timeout := m.endpoint.timeout()
		select {
		case <-ended:
			return
		case <-time.After(timeout):
		}
		if stalled := inference.StallListener(ctx); stalled != nil {
			defer stalled(m.name)()
			<-ended
		} else {
			m.tell(locale.Errorf("notice.model.stalled", m.name, timeout), timeout)
		}
	})
	return func() {
		close(ended)
		watching.Wait()
	}
}

var errSilent = errors.New("silent")

// exchange makes one HTTP request: a POST if it has a body. read calls alive whenever the answer moves on.
func (m *Model) exchange(ctx context.Context, path string, body []byte, read func(response *http.Response, alive func()) error) error {
	timeout := m.endpoint.timeout()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	silence, deadline := time.AfterFunc(timeout, func() { stop(errSilent) }), time.Now().Add(patience*timeout)
	defer silence.Stop()

	method := http.MethodGet
	if body != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(ctx, method, m.base.JoinPath(path).String(), bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	// llama-server closes a kept connection after a stream. This key, which is not sent, has net/http then take a new one.
	request.Header["Idempotency-Key"] = nil
	if m.key != "" {
		request.Header.Set("Authorization", "Bearer "+m.key)
	}
	response, err := m.client.Do(request)
	if err != nil {
		if errors.Is(context.Cause(ctx), errSilent) {
			return &failure{why: locale.Errorf("error.endpoint.timeout", timeout)}
		}
		return &failure{why: locale.Errorf("error.endpoint.unreachable", m.quote(Cause(err)))}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return m.refusal(response)
	}
	if err = read(response, func() { silence.Reset(min(timeout, time.Until(deadline))) }); err == nil || errors.Is(err, errThinking) {
		return err
	}
	// A gateway that has already sent 200 passes a provider's refusal on as an event.
	if event, ok := errors.AsType[errorEvent](err); ok {
		if status := int(gjson.Get(event.body, "error.code").Int()); status/100 == 4 {
			return m.refused(status, event.body)
		}
	}
	// What has a key of the catalogue is Talekeep's own wording. The rest may quote the server.
	var why any = m.quote(err.Error())
	if errors.Is(context.Cause(ctx), errSilent) {
		why = locale.Errorf("error.endpoint.late")
	} else if own, is := err.(*locale.Error); is && len(own.Unwrap()) == 0 { //nolint:errorlint // A wrapper could add the server's words.
		why = own
	}
	return &failure{why: locale.Errorf("text.labelled", inference.ErrBroken, why), began: true}
}

// Cause words the failure of a request without its method and URL.
func Cause(err error) string {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err.Error()
	}
	return cmp.Or(errors.Unwrap(err), err).Error()
}

func (m *Model) refused(status int, body string) *failure {
	f := &failure{status: status, body: body}
	f.why = locale.Errorf("error.endpoint.answered", strings.TrimSpace(fmt.Sprint(f.status, " ", http.StatusText(f.status))))
	switch {
	case f.status == http.StatusUnauthorized || f.status == http.StatusForbidden && messageOf(body) == "":
		// Servers quote a part of the key in a 401, so their words are left out.
		f.why = locale.Errorf(map[bool]string{true: "error.endpoint.needs_key", false: "error.endpoint.refuses_key"}[m.key == ""], f.why)
	case f.status/100 == 3:
		f.why = locale.Errorf("error.endpoint.redirect", f.why)
	default:
		if said := messageOf(f.body); said != "" {
			f.why = locale.Errorf("text.labelled", f.why, m.quote(said))
		}
	}
	return f
}

func (m *Model) refusal(response *http.Response) *failure {
	body, _ := io.ReadAll(io.LimitReader(response.Body, 64<<10)) // The status says enough without it.
	f := m.refused(response.StatusCode, string(body))
	if wait := RetryAfter(response.Header); wait > 0 && f.passing() {
		m.mu.Lock()
		defer m.mu.Unlock()
		if until := time.Now().Add(wait); until.After(m.notBefore) {
			m.notBefore = until
		}
	}
	return f
}

// RetryAfter returns the wait that a response asks for, in seconds or by date, up to a day.
func RetryAfter(header http.Header) time.Duration {
	const day = 24 * time.Hour
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
		return time.Duration(min(seconds, day.Seconds()) * float64(time.Second))
	}
	when, err := http.ParseTime(value)
	if err != nil {
		return 0
	}
	// The server's own clock is the one that its date goes by.
	now, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		now = time.Now()
	}
	return min(when.Sub(now), day)
}

// messageOf finds the words in an error's JSON. OpenRouter's own are only "Provider returned error", with the provider's answer inside.
func messageOf(body string) string {
	if raw := gjson.Get(body, "error.metadata.raw").String(); raw != "" {
		return cmp.Or(messageOf(raw), raw)
	}
	for _, path := range []string{"error.message", "error", "message", "detail", "0.error.message"} {
		if found := gjson.Get(body, path); found.Type == gjson.String {
			return found.Str
		}
	}
	return ""
}

var token = regexp.MustCompile(`[\w*.+/=~-]+`)

// quote makes a server's words one short line, less any word that holds a run of the key, or is the key with its middle masked.
func (m *Model) quote(text string) string {
	const run = 8
	if m.key != "" {
		text = token.ReplaceAllStringFunc(strings.ReplaceAll(text, m.key, hidden), func(word string) string {
			if head, _, masked := strings.Cut(strings.ReplaceAll(word, "...", "*"), "*"); masked && head != "" && strings.HasPrefix(m.key, head) {
				return hidden
			}
			for i := 0; i+run <= len(word); i++ {
				if strings.Contains(m.key, word[i:i+run]) {
					return hidden
				}
			}
			return word
		})
	}
	return fmt.Sprintf("%.200s", strings.Join(strings.Fields(strings.ToValidUTF8(text, "")), " "))
}
