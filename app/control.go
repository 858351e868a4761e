package main

import (
	"context"
	"path/filepath"
	"strings"

	"talekeep/app/api"
	"talekeep/models"
)

// Status tells the page which model plays, or which to offer. It starts no model.
func (l *loader) Status() api.ModelStatus {
	if model, started := l.chat.peek(); started {
		info := model.Info()
		return api.ModelStatus{Ready: true, Name: info.Name, Device: info.Device, Preset: l.startingPreset()}
	}
	if l.needsModel() {
		best := l.suggestion()
		return api.ModelStatus{Offer: &api.Offer{Name: best.Name, Bytes: best.Bytes, Note: best.Note}}
	}
	// If the file has gone bad since check, the next turn says how.
	path, _ := l.chatPath()
	return api.ModelStatus{Ready: true, Name: strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), Preset: l.startingPreset()}
}

// Install fetches a model for the page. The notice tells of a fall back to another.
func (l *loader) Install(ctx context.Context, name string, progress func(phase string, done, total int64)) (notice string, err error) {
	err = l.install(ctx, name,
		func(_ string, p models.Progress) { progress(p.Phase, p.Done, p.Total) },
		func(text string) { notice = strings.TrimSpace(notice + " " + text) })
	return notice, err
}
