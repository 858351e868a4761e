package api

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// guarded passes one request to a Guard in memory; nothing listens and nothing is dialled.
func guarded(addr, token, method, url string, header ...string) *httptest.ResponseRecorder {
	inner := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusOK) })
	request := httptest.NewRequest(method, url, nil)
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response := httptest.NewRecorder()
	Guard(inner, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr)), token).ServeHTTP(response, request)
	return response
}

func TestGuardOnLoopbackAdmitsOnlyLoopbackNames(t *testing.T) {
	for host, status := range map[string]int{
		"127.0.0.1:7000": 200, "localhost:7000": 200, "LOCALHOST": 200, "[::1]:7000": 200,
		"other.test:7000": 403, "localhost.other.test": 403, "127.0.0.1.other.test:7000": 403,
	} {
		assert.Equal(t, status, guarded("127.0.0.1:7000", "", "GET", "http://"+host+"/api/worlds").Code, host)
	}
}

func TestGuardRefusesAForeignOrigin(t *testing.T) {
	for origin, status := range map[string]int{
		"http://localhost:7000": 200, "http://localhost:7001": 403, "http://other.test": 403, "null": 403,
	} {
		for _, method := range []string{"GET", "POST"} {
			got := guarded("127.0.0.1:7000", "", method, "http://localhost:7000/api/worlds", "Origin", origin)
			assert.Equal(t, status, got.Code, "%s from %s", method, origin)
		}
	}
}

func TestAnotherSiteMayLinkToThePageButNotEmbedTheAPI(t *testing.T) {
	assert.Equal(t, 200, guarded("127.0.0.1:7000", "", "GET", "http://localhost:7000/", "Sec-Fetch-Site", "cross-site").Code)
	assert.Equal(t, 403, guarded("127.0.0.1:7000", "", "GET", "http://localhost:7000/api/worlds/a", "Sec-Fetch-Site", "cross-site").Code)
}

func TestGuardOffLoopbackNeedsTheToken(t *testing.T) {
	const addr, url = "0.0.0.0:7000", "http://study.test:7000/"
	assert.Equal(t, 401, guarded(addr, "sesame", "GET", url).Code)
	assert.Equal(t, 401, guarded(addr, "sesame", "GET", "http://localhost:7000/").Code)
	assert.Equal(t, 401, guarded(addr, "sesame", "GET", url+"?token=barley").Code)
	assert.Equal(t, 401, guarded(addr, "", "GET", url, "Authorization", "Bearer ").Code)
	assert.Equal(t, 200, guarded(addr, "sesame", "GET", url, "Authorization", "Bearer sesame").Code)

	exchange := guarded(addr, "sesame", "GET", url+"?token=sesame")
	assert.Equal(t, "/", exchange.Header().Get("Location"))
	cookie, err := http.ParseSetCookie(exchange.Header().Get("Set-Cookie"))
	require.NoError(t, err)
	assert.True(t, cookie.HttpOnly)
	sent := cookie.Name + "=" + cookie.Value
	assert.Equal(t, 200, guarded(addr, "sesame", "POST", url, "Cookie", sent).Code)
	assert.Equal(t, 403, guarded(addr, "sesame", "POST", url, "Cookie", sent, "Origin", "http://other.test").Code)
}
