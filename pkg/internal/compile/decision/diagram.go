// Package decision holds the rules that have many states and no formula: tables of
// transitions, and the decision diagrams that they compile to.
//
// A table is a list of lines, of which the first that matches a neighbourhood gives the next
// state. Trying them all for each cell would be slow. A diagram, which Golly calls a rule tree,
// gives the same answer in one step for each neighbour: each node has a child for every
// state, and the state of the next neighbour chooses among them. Equal nodes are shared.
package decision

import (
	"encoding/binary"
	"sync"
)

// Centre is the place of the cell itself, among nine in reading order.
const Centre = 4

// A Diagram is a transition as a decision diagram.
type Diagram struct {
	States int
	// Order lists the cells that are read, from the root on, by their places in reading order: five or nine.
	Order []int
	// Children has each node's children, by state. A node is known by where its children
	// start. After the last cell is read, a child is the next state itself.
	Children []uint32
	Root     uint32

	staging sync.Once
	staged  *Staged
}

// Next returns the next state of the middle one of nine cells.
func (d *Diagram) Next(around []uint8) uint8 {
	node := d.Root
	for _, position := range d.Order {
		node = d.Node(node)[around[position]]
	}
	return uint8(node)
}

// Node returns a node's children.
func (d *Diagram) Node(node uint32) []uint32 { return d.Children[node:][:d.States] }

// A builder makes a diagram from the bottom up.
type builder struct {
	Diagram
	known map[string]uint32 // nodes, by their children
	key   []byte
}

func newBuilder(states int, order []int) *builder {
	return &builder{Diagram: Diagram{States: states, Order: order}, known: map[string]uint32{}}
}

// add returns the node that has some children.
func (b *builder) add(children []uint32) uint32 {
	key := b.keyOf(children)
	node, exists := b.known[string(key)]
	if !exists {
		node = uint32(len(b.Children))
		b.Children = append(b.Children, children...)
		b.known[string(key)] = node
	}
	return node
}

// keyOf returns some numbers as bytes, which are valid until the next call.
func (b *builder) keyOf(numbers []uint32) []byte {
	b.key = b.key[:0]
	for _, number := range numbers {
		b.key = binary.LittleEndian.AppendUint32(b.key, number)
	}
	return b.key
}

// finish returns the diagram, without the builder's memory.
func (b *builder) finish(root uint32) *Diagram {
	return &Diagram{States: b.States, Order: b.Order, Children: b.Children, Root: root}
}
