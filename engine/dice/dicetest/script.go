// Package dicetest owns the loaded dice that tests roll.
package dicetest

import "testing"

// Script is a dice.Roller that shows given faces in order.
type Script struct {
	t     testing.TB
	faces []int
}

// Faces returns a Script. The test fails unless it rolls exactly these dice.
func Faces(t testing.TB, faces ...int) *Script {
	s := &Script{t, faces}
	t.Cleanup(func() {
		if len(s.faces) > 0 {
			t.Errorf("of the faces %v, %v were never rolled", faces, s.faces)
		}
	})
	return s
}

// Die returns the next face.
func (s *Script) Die(sides int) int {
	s.t.Helper()
	if len(s.faces) == 0 || s.faces[0] > sides {
		s.t.Fatalf("a d%d was rolled with the faces %v left", sides, s.faces)
	}
	face := s.faces[0]
	s.faces = s.faces[1:]
	return face
}
