package nav

import (
	"encoding/binary"
	"math"

	"hindsight/maps"
	"hindsight/physics"
)

// Version names the form of a stored graph. Raise it whenever the same map would give other bytes.
const Version = "bots' graph 1"

// Encode returns all that Grow has added to a graph that is Ready.
func (g *Graph) Encode() []byte {
	var c coder
	g.code(&c)
	return c.data
}

// Decode returns the graph that Encode was called on, or nil if data is not that of this map.
func Decode(m *maps.Map, params physics.Params, data []byte) *Graph {
	g, c := New(m, params), coder{data: data, reading: true}
	goals, switches := len(g.Goals), len(g.switches)
	if g.code(&c); c.failed || len(c.data) > 0 || len(g.Goals) != goals || len(g.switches) != switches {
		return nil
	}
	clear(g.cells)
	for id := range g.Nodes {
		at := cellOf(g.Nodes[id].Pos)
		g.cells[at] = append(g.cells[at], NodeID(id))
	}
	g.routed = switches + goals
	return g
}

// coder writes or reads, so that one list of fields serves for both.
type coder struct {
	data            []byte
	reading, failed bool
}

func (g *Graph) code(c *coder) {
	codeInt(c, &g.Slices)
	codeList(c, &g.Nodes, codeNode)
	codeList(c, &g.Goals, codeGoal)
	codeList(c, &g.switches, func(c *coder, sw *Switch) { codeGoal(c, &sw.Goal) })
	codeList(c, &g.ladders, func(c *coder, l *ladder) {
		c.floats(l.foot[:])
		c.floats(l.into[:])
	})
}

func codeNode(c *coder, n *Node) {
	c.floats(n.Pos[:])
	c.floats(n.Body.V[:])
	c.float(&n.Body.W)
	c.flags(&n.Open, &n.Risky, &n.Brink, &n.curved, &n.crushed, &n.entered)
	codeInt(c, &n.medium)
	codeInt(c, &n.on)
	codeList(c, &n.Links, codeLink)
}

func codeLink(c *coder, l *Link) {
	codeInt(c, &l.To)
	codeInt(c, &l.Kind)
	codeInt(c, &l.trigger)
	codeInt(c, &l.cost)
	c.flags(&l.coast, &l.level)
	for _, f := range [...]*float32{&l.Seconds, &l.runUp} {
		bits := math.Float32bits(*f)
		codeInt(c, &bits)
		*f = math.Float32frombits(bits)
	}
	for _, small := range [...]*uint8{&l.door, &l.carrier, &l.board, &l.alight} {
		codeInt(c, small)
	}
	for i := range l.heading {
		codeInt(c, &l.heading[i])
	}
}

func codeGoal(c *coder, goal *Goal) {
	codeInt(c, &goal.Node)
	c.flags(&goal.InFlight)
	codeLink(c, &goal.Flight)
	codeList(c, &goal.costs, codeInt)
}

// codeList reads into the items that a list already has, if there are as many.
func codeList[T any](c *coder, list *[]T, codeItem func(*coder, *T)) {
	count := uint32(len(*list))
	codeInt(c, &count)
	if c.reading && uint64(count) > uint64(len(c.data)) {
		c.failed = true
		return
	}
	if int(count) != len(*list) {
		*list = make([]T, count)
	}
	for i := range *list {
		codeItem(c, &(*list)[i])
	}
}

func codeInt[T ~int8 | ~uint8 | ~int16 | ~uint16 | ~int32 | ~uint32 | ~uint64](c *coder, v *T) {
	if !c.reading {
		c.data = binary.AppendUvarint(c.data, uint64(*v))
	} else if read, size := binary.Uvarint(c.data); size > 0 {
		*v, c.data = T(read), c.data[size:]
	} else {
		c.failed = true
	}
}

func (c *coder) float(f *float64) {
	bits := math.Float64bits(*f)
	codeInt(c, &bits)
	*f = math.Float64frombits(bits)
}

func (c *coder) floats(list []float64) {
	for i := range list {
		c.float(&list[i])
	}
}

func (c *coder) flags(flags ...*bool) {
	var bits uint8
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	codeInt(c, &bits)
	for i, flag := range flags {
		*flag = bits>>i&1 != 0
	}
}
