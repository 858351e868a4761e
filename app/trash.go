package main

import "strconv"

// trashedWorld names a world in the trash.
type trashedWorld struct {
	World string `arg:"" help:"The deleted world."`
	ID    string `placeholder:"ID" help:"One of several of that name, as world trash lists it."`
}

type worldUndeleteCommand struct {
	trashedWorld
	As string `placeholder:"WORLD" help:"A name for the world. Default: the one it had."`
}

func (c *worldUndeleteCommand) Run(s *session) error {
	name, err := s.engine.Undelete(c.World, c.ID, c.As)
	if err != nil {
		return err
	}
	s.say(plain, "Brought back %s.", name)
	return s.emit(map[string]string{"world": name})
}

type worldTrashCommand struct{}

func (worldTrashCommand) Run(s *session) error {
	trashed := s.engine.Trash()
	rows := [][]string{{"WORLD", "TURN", "DELETED", "ID", "TITLE"}}
	for _, t := range trashed {
		rows = append(rows, []string{t.World, strconv.Itoa(t.Turn), t.Deleted.Local().Format(minuteLayout), t.ID, t.Title})
	}
	s.table(rows, "The trash is empty.")
	return s.emit(trashed)
}

type worldPurgeCommand struct{ trashedWorld }

func (c *worldPurgeCommand) Run(s *session) error {
	if err := s.engine.Purge(c.World, c.ID); err != nil {
		return err
	}
	s.say(plain, "Removed %s from the trash for good.", c.World)
	return s.emit(map[string]any{"world": c.World, "purged": true})
}
