package console

import (
	"bufio"
	"bytes"
	"io"
	"testing"
)

func TestPaint(t *testing.T) {
	const fromTheCloud = "a\x1b[2Jb\nc"
	c := New(nil, &bytes.Buffer{}, io.Discard)
	if got, want := c.Paint(Red, fromTheCloud), "a [2Jb c"; got != want {
		t.Errorf("off a terminal: got %q, want %q", got, want)
	}
	c.Colour = true
	if got, want := c.Paint(Red, fromTheCloud), "\x1b[31ma [2Jb c\x1b[0m"; got != want {
		t.Errorf("on a terminal: got %q, want %q", got, want)
	}
}

func TestProgressShowsOnlyInLongRuns(t *testing.T) {
	var quiet bytes.Buffer
	_, stop := New(nil, io.Discard, &quiet).Progress("Planning", 3)
	if stop(); quiet.Len() > 0 {
		t.Errorf("a short run printed %q", &quiet)
	}

	r, w := io.Pipe()
	step, stop := New(nil, io.Discard, w).Progress("Planning", 3)
	defer stop()
	defer r.Close()
	step(2)
	if got, _ := bufio.NewReader(r).ReadString('\n'); got != "Planning: 2 of 3\n" {
		t.Errorf("a long run printed %q", got)
	}
}
