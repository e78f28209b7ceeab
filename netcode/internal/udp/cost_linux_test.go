//go:build amd64 || arm64

package udp

import (
	"net"
	"os"
	"os/exec"
	"slices"
	"testing"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/sys/unix"

	"hindsight/netcode/internal/limits"
)

// The load is that of 16 clients, each sending and being sent about 60 packets a second.
const (
	clients        = 16
	packetInterval = time.Millisecond
	packetsPerTurn = 30 * clients
	snapshotBytes  = 200
	// serverVariable tells the benchmark's child process which server to send to.
	serverVariable = "HINDSIGHT_BENCH_SERVER"
)

// BenchmarkSocketAgainstXNet measures the process's CPU time for a packet in and a packet out, by turns with Socket and with
// golang.org/x/net's batches. The packets come paced and from another process, because most of the cost is in waking up.
// Use -benchtime 20x; x/net-ratio is the median of the turns.
func BenchmarkSocketAgainstXNet(b *testing.B) {
	if server := os.Getenv(serverVariable); server != "" {
		sendPaced(b, server)
		return
	}
	s, err := Listen(&net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		b.Fatal(err)
	}
	defer s.Close()
	// A server on every address has control messages, so ask for them on loopback too.
	batches := ipv4.NewPacketConn(s.conn)
	if err := batches.SetControlMessage(ipv4.FlagDst, true); err != nil {
		b.Fatal(err)
	}
	sender := exec.Command(os.Args[0], "-test.run=^$", "-test.bench=^"+b.Name()+"$", "-test.benchtime=1x")
	sender.Env = append(os.Environ(), serverVariable+"="+s.Addr().String())
	if err := sender.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = sender.Process.Kill(), sender.Wait() }()

	serveRaw(b, s) // until the sender has started
	var raw, library, ratios []float64
	for b.Loop() {
		ours, theirs := cpuPerPacket(func() { serveRaw(b, s) }), cpuPerPacket(func() { serveBatches(b, batches) })
		raw, library, ratios = append(raw, ours), append(library, theirs), append(ratios, theirs/ours)
	}
	b.ReportMetric(0, "ns/op")
	for unit, values := range map[string][]float64{"raw-µs": raw, "x/net-µs": library, "x/net-ratio": ratios} {
		slices.Sort(values)
		b.ReportMetric(values[len(values)/2], unit)
	}
}

// sendPaced sends until the server has gone. The answers overflow its socket unread.
func sendPaced(b *testing.B, server string) {
	conn, err := Network{}.Dial(b.Context(), server)
	if err != nil {
		b.Fatal(err)
	}
	defer conn.Close()
	for packet := make([]byte, 60); err == nil; time.Sleep(packetInterval) {
		_, err = conn.Write(packet)
	}
}

// cpuPerPacket returns the µs of CPU time that all threads spend on each of a turn's packets.
func cpuPerPacket(turn func()) float64 {
	var before, after unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &before) // every Linux has this clock
	turn()
	_ = unix.ClockGettime(unix.CLOCK_PROCESS_CPUTIME_ID, &after)
	return float64(after.Nano()-before.Nano()) / 1000 / packetsPerTurn
}

// serveRaw reads packets as they come, and sends a frame's snapshots after each client's worth.
func serveRaw(b *testing.B, s *Socket) {
	buffer := make([]byte, limits.Packet)
	for read := 1; read <= packetsPerTurn; read++ {
		_, from, at, err := s.Read(buffer)
		if err != nil {
			b.Fatal(err)
		}
		for i := 0; read%clients == 0 && i < clients; i++ {
			s.Write(buffer[:snapshotBytes], from, at)
		}
	}
}

// serveBatches does the same, and gives x/net its best case: one call for all that waits, and one for each frame.
func serveBatches(b *testing.B, conn *ipv4.PacketConn) {
	in, out := make([]ipv4.Message, clients), make([]ipv4.Message, clients)
	for i := range clients {
		in[i] = ipv4.Message{Buffers: [][]byte{make([]byte, limits.Packet)}, OOB: ipv4.NewControlMessage(ipv4.FlagDst)}
		out[i].Buffers = [][]byte{make([]byte, snapshotBytes)}
	}
	var control ipv4.ControlMessage
	for read := 0; read < packetsPerTurn; {
		n, err := conn.ReadBatch(in[:clients-read%clients], 0)
		if err != nil {
			b.Fatal(err)
		}
		for _, m := range in[:n] {
			if err := control.Parse(m.OOB[:m.NN]); err != nil {
				b.Fatal(err)
			}
		}
		read += n
		if read%clients != 0 {
			continue
		}
		source := (&ipv4.ControlMessage{Src: control.Dst}).Marshal()
		for i := range out {
			out[i].Addr, out[i].OOB = in[0].Addr, source
		}
		if _, err := conn.WriteBatch(out, unix.MSG_DONTWAIT); err != nil {
			b.Fatal(err)
		}
	}
}
