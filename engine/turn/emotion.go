package turn

import "context"

func (t *turn) emotion(context.Context) error { return nil }
