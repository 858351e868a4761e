package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestHealthAloneNeedsNoToken(t *testing.T) {
	get := func(ip net.IP, address string) *httptest.ResponseRecorder {
		addr := &net.TCPAddr{IP: ip, Port: 80}
		_, token := pageAddress(addr)
		response := httptest.NewRecorder()
		guarded(http.NotFoundHandler(), addr, token).ServeHTTP(response, httptest.NewRequest(http.MethodGet, address, nil))
		return response
	}
	assert.JSONEq(t, `{"status":"ok","version":"`+version+`"}`, get(net.IPv6loopback, "http://localhost/health").Body.String())
	assert.Equal(t, http.StatusForbidden, get(net.IPv6loopback, "http://other.example/health").Code)
	assert.Equal(t, http.StatusOK, get(net.IPv4zero, "http://other.example/health").Code)
	assert.Equal(t, http.StatusUnauthorized, get(net.IPv4zero, "http://other.example/health/../api/worlds").Code)
}
