package nav

import (
	"crypto/sha256"
	"fmt"
	"reflect"
	"testing"

	"hindsight/maps"
	"hindsight/physics"
)

func grown(m *maps.Map, params physics.Params, slice int) *Graph {
	g := New(m, params)
	for !g.Ready() {
		g.Grow(slice)
	}
	return g
}

func load(t testing.TB, name string) *maps.Map {
	t.Helper()
	m, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEveryGoalOfABuiltInMapCanBeReachedFromEveryNode(t *testing.T) {
	stored := sha256.New()
	for _, name := range maps.Builtin() {
		g := grown(load(t, name), physics.DefaultParams(), 1500)
		checkStored(t, g)
		stored.Write(g.Encode())
		var kinds [Ride + 1]int
		for _, n := range g.Nodes {
			for _, l := range n.Links {
				kinds[l.Kind]++
			}
		}
		t.Logf("%s: %d nodes in %d slices, links by kind %v", name, len(g.Nodes), g.Slices, kinds)
		for i, goal := range g.Goals {
			var cut []physics.Vec
			for id, n := range g.Nodes {
				if _, ok := goal.Seconds(NodeID(id)); !ok {
					cut = append(cut, n.Pos)
				}
			}
			if len(cut) > 0 {
				t.Errorf("%s: no way to goal %d at %.0f from %d nodes, such as %.0f", name, i, goal.Pos, len(cut), cut[:min(4, len(cut))])
			}
		}
	}
	if got := fmt.Sprintf("%s %.8x", Version, stored.Sum(nil)); got != "bots' graph 1 9630c3f363bfdd4e" {
		t.Errorf("the graphs are now %q: note that here, and unless only a map has changed raise Version, or caches go stale", got)
	}
}

func checkStored(t *testing.T, g *Graph) {
	t.Helper()
	data := g.Encode()
	read := Decode(g.Map, g.Params, data)
	parts := func(g *Graph) []any {
		return []any{g.Nodes, g.Goals, g.switches, g.ladders, g.cells, g.Slices, g.Ready()}
	}
	if read == nil || !reflect.DeepEqual(parts(read), parts(g)) {
		t.Errorf("%s: the stored graph differs", g.Map.Name)
	}
	if Decode(g.Map, g.Params, data[:len(data)/2]) != nil {
		t.Errorf("%s: half a graph was taken for a whole one", g.Map.Name)
	}
}

func TestTheGraphIsTheSameHoweverItsGrowthIsSliced(t *testing.T) {
	m := load(t, "drift")
	a, b := grown(m, physics.DefaultParams(), 1), grown(m, physics.DefaultParams(), 1<<30)
	if !reflect.DeepEqual(a.Nodes, b.Nodes) || !reflect.DeepEqual(a.Goals, b.Goals) {
		t.Error("the graphs differ")
	}
}

func TestATeamsRoomThatNoWayLeadsIntoIsKnown(t *testing.T) {
	m, err := maps.Parse("rooms", []byte(`format = 1
room = [{ min = [0, 0, 0], max = [256, 256, 128] }, { min = [1024, 0, 0], max = [1280, 256, 128] }]
spawn = [{ at = [128, 128, 0] }]
teleporter = [{ min = [1216, 0, 0], max = [1280, 256, 128], to = [64, 64, 0] }]
# /// extras
# team_spawn = [{ side = "red", at = [1060, 128, 0] }]
# ///`))
	if err != nil {
		t.Fatal(err)
	}
	g := grown(m, physics.DefaultParams(), 1500)
	if _, ok := g.Goals[0].Seconds(g.Locate(m.TeamSpawns[0].Pos)); !ok {
		t.Error("there is no way out of it")
	}
}

func BenchmarkGrow(b *testing.B) {
	for _, name := range maps.Builtin() {
		m := load(b, name)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				grown(m, physics.DefaultParams(), 1500)
			}
		})
	}
}

func TestOneWhoIsStuckLandsWhereHeIsAtOnce(t *testing.T) {
	m, params := load(t, maps.Default), physics.DefaultParams()
	g := New(m, params)
	stuck := standing(m, m.Spawns[0].Pos.Sub(physics.Vec{0, 0, 20}))
	before := g.spent
	if at, safe := g.Landing(&stuck, &params); at != stuck.Pos || !safe || g.spent-before > 1 {
		t.Errorf("from %v he lands at %v after %d steps; safe: %v", stuck.Pos, at, g.spent-before, safe)
	}
}
