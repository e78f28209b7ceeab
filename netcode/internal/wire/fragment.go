package wire

import (
	"slices"

	"hindsight/netcode/internal/bitpack"
	"hindsight/netcode/internal/limits"
)

// A snapshot nearly always fits one datagram. That of a full server can outgrow
// it when it has no baseline, and then goes in fragments, as a smaller one does on
// a link with a small MTU. It is read only if all of them come, so its ID still defines it.

const (
	maxFragments  = 4
	largeFragment = limits.Datagram - 16
	smallFragment = limits.SmallDatagram - 16
)

func (p *Packer) sendFragments(whole []byte, fragmentSize int) {
	p.split++
	last := (len(whole) - 1) / fragmentSize
	for i := 0; i <= last; i++ {
		c := new(bitpack.Coder)
		bitpack.Fixed(c, &p.level, 8)
		bitpack.Near(c, &p.executed, 0, 16)
		codeTag(c, partFragment)
		codeFragmentHeader(c, &p.split, &i, &last)
		p.send(append(c.Bytes(), whole[i*fragmentSize:min(len(whole), (i+1)*fragmentSize)]...))
	}
}

func codeFragmentHeader(c *bitpack.Coder, split *uint16, index, last *int) {
	bitpack.Fixed(c, split, 16)
	bitpack.Enum(c, index, maxFragments)
	bitpack.Enum(c, last, maxFragments)
}

// fragments collects the pieces of the last few split datagrams.
type fragments []pieces

type pieces struct {
	split uint16
	parts [maxFragments][]byte
}

const maxSplits = 8

// add reads a fragment, and returns the whole datagram if that was its last piece.
func (f *fragments) add(c *bitpack.Coder) []byte {
	var split uint16
	var index, last int
	codeFragmentHeader(c, &split, &index, &last)
	if !c.Require(index <= last) || c.Failed() {
		return nil
	}
	at := slices.IndexFunc(*f, func(p pieces) bool { return p.split == split })
	if at < 0 {
		*f = append((*f)[max(0, len(*f)-maxSplits):], pieces{split: split})
		at = len(*f) - 1
	}
	parts := (*f)[at].parts[:last+1]
	parts[index] = slices.Clone(c.Bytes()[(c.Pos()+7)/8:])
	if slices.ContainsFunc(parts, func(part []byte) bool { return len(part) == 0 }) {
		return nil
	}
	whole := slices.Concat(parts...)
	*f = slices.Delete(*f, at, at+1)
	return whole
}
