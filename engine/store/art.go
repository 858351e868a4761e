package store

// SetNovel switches the visual-novel setting. It says how the world is shown and is no part of
// the story, so the version stays: a turn in progress and another window's view both remain good.
func (s *Store) SetNovel(on bool) error {
	query := `UPDATE world SET settings = json_remove(CAST(settings AS TEXT), '$.novel') WHERE CAST(settings AS TEXT) ->> 'novel'`
	if on {
		query = `UPDATE world SET settings = json_set(CAST(settings AS TEXT), '$.novel', json('true'))`
	}
	_, err := s.db.Exec(query)
	return explain(err)
}
