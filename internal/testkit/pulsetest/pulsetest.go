// Package pulsetest gives a test on Linux a sound device to listen at: the null sink of a PulseAudio of its own.
package pulsetest

import (
	"bytes"
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"
)

// rate is the game's own, so that its samples arrive as they were sent.
const rate = 44100

// patience bounds each wait. It is long, since only a failure ever waits it out.
const patience = 90 * time.Second

// A Speaker records all that it is sent, for as long as the test lasts.
type Speaker struct {
	t   *testing.T
	dir string
}

// New starts a sound server and its recorder.
func New(t *testing.T) *Speaker {
	t.Helper()
	dir, err := os.MkdirTemp("", "pulse") //nolint:usetesting // t.TempDir can be too long a path for a socket
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) }) // the system clears away what is left
	s := &Speaker{t: t, dir: dir}
	s.start("pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "--disable-shm",
		"--load=module-null-sink sink_name=speaker format=float32le channels=1 rate="+strconv.Itoa(rate),
		"--load=module-native-protocol-unix auth-anonymous=1 socket="+s.socket())
	s.await("the sound server", func() bool { return s.command("pactl", "info").Run() == nil })
	s.start("parec", "--device=speaker.monitor", "--raw", "--format=float32le", "--channels=1", "--rate="+strconv.Itoa(rate), "--latency-msec=50", s.tape())
	s.await("the recorder", func() bool { return len(s.Heard()) > 0 })
	return s
}

func (s *Speaker) socket() string { return filepath.Join(s.dir, "socket") }
func (s *Speaker) tape() string   { return filepath.Join(s.dir, "tape") }

// Connect makes this the device of a command that has yet to start.
func (s *Speaker) Connect(cmd *exec.Cmd) {
	cmd.Env = append(cmd.Environ(), "PULSE_SERVER=unix:"+s.socket())
}

func (s *Speaker) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "HOME="+s.dir, "XDG_CONFIG_HOME="+s.dir, "XDG_RUNTIME_DIR="+s.dir, "DBUS_SESSION_BUS_ADDRESS=disabled:")
	s.Connect(cmd)
	return cmd
}

func (s *Speaker) start(program string, args ...string) {
	s.t.Helper()
	cmd := s.command(program, args...)
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has ended it
}

func (s *Speaker) await(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(250 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// AwaitPlayer waits until some program has opened the device.
func (s *Speaker) AwaitPlayer() {
	s.t.Helper()
	s.await("a program to open the device", func() bool {
		streams, err := s.command("pactl", "list", "short", "sink-inputs").Output()
		return err == nil && len(bytes.TrimSpace(streams)) > 0
	})
}

// Heard gives all the sound so far.
func (s *Speaker) Heard() Sound {
	data, _ := os.ReadFile(s.tape()) // there is none until the recorder has started
	sound := make([]float32, len(data)/4)
	_, _ = binary.Decode(data, binary.LittleEndian, sound) // it is no longer than the data
	return sound
}

// Next waits for the coming stretch of sound, or of silence.
func (s *Speaker) Next(length time.Duration) Sound {
	s.t.Helper()
	from := len(s.Heard())
	return s.stretch(length, func() Sound { return s.Heard()[from:] })
}

// First waits for the stretch that begins when the first silence ends.
func (s *Speaker) First(length time.Duration) Sound {
	s.t.Helper()
	return s.stretch(length, func() Sound { return s.Heard().fromOnset() })
}

func (s *Speaker) stretch(length time.Duration, soFar func() Sound) Sound {
	s.t.Helper()
	samples := int(length * rate / time.Second)
	s.await(length.String()+" of sound", func() bool { return len(soFar()) >= samples })
	return soFar()[:samples]
}
