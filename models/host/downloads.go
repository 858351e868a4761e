package host

import (
	"talekeep/models/config"
	"talekeep/models/fetch"
)

const downloadsSection = "downloads"

// SourceChoice is the downloads section of the settings file.
type SourceChoice struct {
	Mirror *bool `json:"mirror,omitempty" doc:"Download from the mirrors in mainland China. It is left out until it has been chosen"`
}

// Sources says where downloads come from, after any variable that names another address.
type Sources struct {
	SourceChoice
	Models   string `json:"models" doc:"The host that models come from"`
	Runtimes string `json:"runtimes" doc:"The host that the CUDA runtime comes from"`
}

func (l *loader) mirrored() bool {
	saved, _, _ := config.Read[SourceChoice](l.file, downloadsSection) // Check reports a bad file
	return saved.Mirror != nil && *saved.Mirror
}

// Sources uses no network.
func (l *loader) Sources() (Sources, error) {
	saved, _, err := config.Read[SourceChoice](l.file, downloadsSection)
	hostOf := func(source fetch.Source) string {
		if address, err := source.At(l.mirrored()); err == nil { // a download reports a bad variable
			return address.Host
		}
		return source.Variable
	}
	return Sources{saved, hostOf(fetch.Hub()), hostOf(fetch.Registry())}, err
}

// ChooseSources holds from the next download on. One that was stopped resumes from the new source.
func (l *loader) ChooseSources(choice SourceChoice) error {
	_, err := config.Update(l.file, downloadsSection, "", func(saved *SourceChoice) error {
		*saved = choice
		return nil
	})
	return err
}

// Registry returns a client for one download of a runtime.
func (l *loader) Registry() (*fetch.Client, error) { return fetch.New(fetch.Registry(), l.mirrored()) }
