package limits

// Sizes on a link, in bytes.
const (
	// Headers is what IPv4 and UDP add to each packet.
	Headers = 28
	// SmallPacket is the UDP payload that passes an MTU of 576, the least that IPv4 hosts must take.
	// Whatever can be split is sent in packets of this size, so only a large snapshot needs more.
	SmallPacket = 576 - Headers
	// SmallDatagram is to SmallPacket what Datagram is to Packet.
	SmallDatagram = SmallPacket - (Packet - Datagram)
)
