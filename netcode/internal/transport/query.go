package transport

import "hindsight/netcode/internal/limits"

// MaxStatus is the most bytes in the answer to a query. A query is padded to a
// whole packet, so the answer is never the larger.
const MaxStatus = limits.Packet - 5

// Query asks servers for their status, without connecting.
type Query struct{ nonce uint32 }

// NewQuery returns a query with a new nonce, so that it ignores answers to earlier ones.
func NewQuery() Query { return Query{nonce: randomWord()} }

// Packet returns the packet to send.
func (q Query) Packet() []byte { return request(kindQuery, q.nonce, limits.Packet)[:limits.Packet] }

// Answer returns what a packet says, if it answers this query.
func (q Query) Answer(packet []byte) ([]byte, bool) {
	body, ok := parseReply(packet, q.nonce)
	return body, ok && kind(packet[0]) == kindStatus
}
