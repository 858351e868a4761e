// Package system asks the operating system what Go's library cannot: whether anybody can read this
// process's output, and which web view and graphics drivers there are. It also shows a message box.
package system

// Adapter is a graphics card as the system sees it, whether or not llama.cpp can use it.
type Adapter struct {
	Name string
	// Driver is empty if the card has none.
	Driver string
}

const title = "Talekeep"
