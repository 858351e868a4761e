package models

import (
	"cmp"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// ErrRefused means that the hub will not give this model, so trying again is of no use.
var ErrRefused = errors.New("the model hub refused the download")

// maxFileBytes keeps sums of sizes far from overflow, whatever a hub claims.
const maxFileBytes = 1 << 40

// hub is a client of Hugging Face, or of a mirror of it. Its default transport reads the proxy
// variables.
type hub struct {
	endpoint string
	client   *http.Client
	// patience is how long a connection may stay silent.
	patience time.Duration
	// pause is the wait before the first retry. It doubles with each one.
	pause time.Duration
}

// remoteFile is one version of a file on the hub.
type remoteFile struct {
	name, url string
	size      int64
	// digest is SHA-256 in hex, or for a small file that Git itself stores, Git's object ID.
	digest string
}

func newHub(endpoint string) *hub {
	return &hub{
		endpoint: strings.TrimRight(cmp.Or(strings.TrimSpace(endpoint), "https://huggingface.co"), "/"),
		client:   &http.Client{CheckRedirect: stopAtMetadata},
		patience: time.Minute,
		pause:    time.Second,
	}
}

// stopAtMetadata keeps a HEAD request at the hub. The hub describes a large file in the
// headers of its redirect, and the ETag of the storage behind it is no checksum.
func stopAtMetadata(next *http.Request, via []*http.Request) error {
	if next.Method == http.MethodHead && next.Response.Header.Get("X-Linked-Size") != "" {
		return http.ErrUseLastResponse
	}
	if len(via) >= 10 {
		return errors.New("too many redirects")
	}
	return nil
}

// describe looks up files, all at the repository's current revision.
func (h *hub) describe(ctx context.Context, repository string, names []string) ([]remoteFile, error) {
	if u, err := url.Parse(h.endpoint); err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("HF_ENDPOINT must be an address that starts with https:// or http://")
	}
	revision := "main"
	address := func(name string) string {
		return h.endpoint + "/" + repository + "/resolve/" + url.PathEscape(revision) + "/" + name
	}
	var files []remoteFile
	for _, name := range names {
		var header http.Header
		err := h.retry(ctx, func() (advanced bool, err error) {
			header, err = h.head(ctx, address(name))
			return false, err
		})
		if err != nil {
			return nil, err
		}
		revision = cmp.Or(header.Get("X-Repo-Commit"), revision)
		etag := cmp.Or(header.Get("X-Linked-Etag"), header.Get("Etag"))
		file := remoteFile{name: name, url: address(name), digest: strings.ToLower(strings.Trim(strings.TrimPrefix(etag, "W/"), `"`))}
		if sum, err := hex.DecodeString(file.digest); err != nil || len(sum) != sha256.Size && (isWeights(name) || len(sum) != sha1.Size) {
			return nil, fmt.Errorf("the model hub gives no checksum for %s, so it cannot be verified", name)
		}
		file.size, err = strconv.ParseInt(cmp.Or(header.Get("X-Linked-Size"), header.Get("Content-Length")), 10, 64)
		if err != nil || file.size <= 0 || file.size > maxFileBytes {
			return nil, fmt.Errorf("the model hub gives no usable size for %s", name)
		}
		files = append(files, file)
	}
	return files, nil
}

func isWeights(name string) bool {
	return strings.HasSuffix(name, extension) || strings.HasSuffix(name, ".safetensors")
}

func (h *hub) head(ctx context.Context, address string) (http.Header, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, h.patience, errSilent)
	defer cancel()
	response, err := h.send(ctx, http.MethodHead, address, 0)
	if err != nil {
		return nil, err
	}
	return response.Header, response.Body.Close()
}

var errSilent = errors.New("it stopped answering")

// passingError is a failure that another attempt may not meet.
type passingError struct{ error }

func (e passingError) Unwrap() error { return e.error }

// send asks for a file from a given byte on, and turns a failing status into an error.
func (h *hub) send(ctx context.Context, method, address string, from int64) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Encoding", "identity") // sizes and ranges must be the file's own
	if from > 0 {
		request.Header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	response, err := h.client.Do(request)
	if err != nil { // unwrapped, because the outer error quotes a signed address of many lines
		return nil, passingError{fmt.Errorf("cannot reach the model hub at %s: %w", request.URL.Host, errors.Unwrap(err))}
	}
	status := response.StatusCode
	if status < http.StatusBadRequest {
		return response, nil
	}
	response.Body.Close()
	switch {
	case status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusNotFound:
		return nil, fmt.Errorf("%w (%d %s)", ErrRefused, status, http.StatusText(status))
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return nil, passingError{fmt.Errorf("the model hub is busy or down (%d %s): try again later", status, http.StatusText(status))}
	}
	return nil, fmt.Errorf("the model hub answered %d %s", status, http.StatusText(status))
}

// retry gives up after three attempts in a row that gain nothing, so a long download survives
// any number of dropped connections and a machine that is offline hears of it in seconds.
func (h *hub) retry(ctx context.Context, attempt func() (advanced bool, err error)) error {
	for failures := 0; ; {
		advanced, err := attempt()
		if failures++; advanced {
			failures = 0
		}
		if !errors.As(err, new(passingError)) || failures == 3 {
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(h.pause << max(failures-1, 0)):
		}
	}
}
