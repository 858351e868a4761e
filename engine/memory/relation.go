package memory

// Kind is how one person stands to another.
type Kind string

// The kinds of relation.
const (
	Knows  Kind = "knows"
	Owes   Kind = "owes"
	Fears  Kind = "fears"
	Trusts Kind = "trusts"
)

// Relation is an edge of the graph of people. An edge that ends is kept with
// its last turn, so that undo can bring it back.
type Relation struct {
	From, To string
	Kind     Kind
	Since    int
	// Why is the promise or the gift behind a debt. Two debts with different reasons are two edges.
	Why string
}

// Ties is what one turn does to the graph. Beginning an edge that stands, or ending one that does not, changes nothing.
type Ties struct{ Begun, Ended []Relation }
