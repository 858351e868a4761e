package engine

import "time"

// SetBackupEvery shortens the wait between backups.
func (e *Engine) SetBackupEvery(wait time.Duration) { e.backupEvery = wait }

// Surplus is the rule of which backups go.
func Surplus(backups []Backup, format int) []Backup { return surplus(backups, format) }
