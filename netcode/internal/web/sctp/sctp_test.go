package sctp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"testing"
)

const ownTag, browserTag = 77, 0xB0B0B0B0

func fromBrowser(tag uint32, kind, flags byte, parts ...[]byte) []byte {
	return seal(appendChunk(words(Port<<16|Port, tag, 0), kind, flags, parts...))
}

func initFrom(first uint32) []byte {
	return fromBrowser(0, chunkInit, 0, words(browserTag, window, 1<<16|1, first))
}

func data(number uint32, flags byte, text string) []byte {
	return fromBrowser(ownTag, chunkData, flags, words(number, 0, binaryMessage), []byte(text))
}

// chunks returns the body of each chunk of a packet of ours, by kind.
func chunks(t *testing.T, packet []byte) map[byte][]byte {
	t.Helper()
	if checksum(packet) != binary.LittleEndian.Uint32(packet[8:]) || binary.BigEndian.Uint32(packet[4:]) != browserTag {
		t.Fatalf("the checksum or the tag is wrong in %x", packet)
	}
	all := map[byte][]byte{}
	for rest := packet[headerSize:]; len(rest) > 0; {
		length := int(binary.BigEndian.Uint16(rest[2:]))
		all[rest[0]], rest = rest[chunkHeaderSize:length], rest[padded(length):]
	}
	return all
}

// opened returns an association whose browser numbers its messages from first.
func opened(t *testing.T, first uint32) *Association {
	t.Helper()
	a := New(ownTag)
	for _, step := range []struct {
		packet []byte
		answer byte
	}{
		{initFrom(first), chunkInitAck}, {initFrom(first), chunkInitAck},
		{fromBrowser(ownTag, chunkCookieEcho, 0, words(ownTag)), chunkCookieAck},
	} {
		answer, err := a.Receive(step.packet, nil)
		if _, answered := chunks(t, answer)[step.answer]; err != nil || !answered || a.Open() != (step.answer == chunkCookieAck) {
			t.Fatalf("the answer is %x, %v", answer, err)
		}
	}
	return a
}

// The sum is RFC 3720's for 32 zero bytes, which SCTP shares.
func TestTheChecksumIsCRC32C(t *testing.T) {
	if got := seal(make([]byte, 32))[8:12]; !bytes.Equal(got, []byte{0xaa, 0x36, 0x91, 0x8a}) {
		t.Errorf("it is %x", got)
	}
}

func TestEverythingUpToTheNewestIsAcknowledgedWithNoGap(t *testing.T) {
	const first = math.MaxUint32 - 1 // so that the numbers wrap
	a := opened(t, first)
	var got []string
	for _, packet := range [][]byte{data(first, 7, "a"), data(5, 7, "c"), data(2, 7, "late"), data(3, 6, "a piece"), initFrom(999)} {
		if _, err := a.Receive(packet, func(m []byte) { got = append(got, string(m)) }); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(got, []string{"a", "c", "late"}) {
		t.Errorf("delivered %q", got)
	}
	for n := range 2 { // the first may be lost
		if sack := chunks(t, a.Send(nil, []byte("x")))[chunkSack]; !bytes.Equal(sack, words(5, window, 0)) {
			t.Errorf("the acknowledgement in packet %d is %x", n, sack)
		}
	}
	if again := a.Acknowledge(nil); again != nil {
		t.Errorf("nothing is owed, but it sends %x", again)
	}
}

func TestTheBrowserIsToldToStopWaitingForOldMessagesAndNoneIsResent(t *testing.T) {
	a := opened(t, 1)
	for n := range uint32(100) {
		sent := chunks(t, a.Send(nil, []byte("hello")))
		var forward []byte
		if n >= reordering {
			forward = words(ownTag + n - reordering)
		}
		if !bytes.Equal(sent[chunkData], append(words(ownTag+n, 0, binaryMessage), "hello"...)) || !bytes.Equal(sent[chunkForwardTSN], forward) {
			t.Fatalf("packet %d has %x", n, sent)
		}
	}
}

func TestBadPacketsAreRefusedAndAnAbortCloses(t *testing.T) {
	flipped, long := data(1, 7, "a"), data(1, 7, "a")
	flipped[len(flipped)-4] ^= 1
	long[headerSize+3] = 200
	for name, c := range map[string]struct {
		packet []byte
		want   error
	}{
		"a flipped bit": {flipped, ErrMalformed}, "a chunk past the end": {seal(long), ErrMalformed},
		"another tag":  {fromBrowser(78, chunkData, 7, words(1, 0, binaryMessage, 0)), ErrMalformed},
		"a short init": {fromBrowser(0, chunkInit, 0, words(1)), ErrMalformed}, "an abort": {fromBrowser(ownTag, chunkAbort, 0), ErrClosed},
	} {
		if _, err := opened(t, 1).Receive(c.packet, func([]byte) { t.Errorf("%s delivers", name) }); !errors.Is(err, c.want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

// FuzzReceive mends each packet's checksum, or hardly any would get past that.
func FuzzReceive(f *testing.F) {
	f.Add(initFrom(1), data(1, 7, "hello"))
	f.Add(fromBrowser(ownTag, chunkHeartbeat, 0, words(1<<16|8, 9)), fromBrowser(ownTag, chunkForwardTSN, 0, words(40)))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		for _, a := range []*Association{New(ownTag), opened(t, 1)} {
			for _, packet := range [][]byte{slices.Clone(first), slices.Clone(second)} {
				if len(packet) >= headerSize {
					seal(packet)
				}
				delivered := 0
				answer, _ := a.Receive(packet, func(m []byte) { delivered += len(m) })
				if delivered > len(packet) || len(answer) > headerSize+chunkHeaderSize+maxHeartbeat || delivered > 0 && !a.Open() {
					t.Fatalf("%x delivers %d bytes, and is answered with %d", packet, delivered, len(answer))
				}
				if sent := a.Send(nil, []byte{1}); len(sent)%4 != 0 {
					t.Fatalf("it then sends %x", sent)
				}
			}
		}
	})
}
