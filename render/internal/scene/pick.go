package scene

import (
	"math"

	"hindsight/game/frame"
	"hindsight/maps"
	"hindsight/physics"
)

// Pick returns the material of the nearest face under the crosshair, and its
// distance. It tries every face, so it is no job for each frame.
func Pick(f *frame.Frame) (material int, distance float64, found bool) {
	s, eye := f.Map.Scenery(), f.Camera.Eye
	ahead := eye.Add(f.Camera.Orient.Rotate(physics.Vec{1, 0, 0}))
	distance = math.Inf(1)
	try := func(face *maps.Face, plane physics.Plane, from, towards physics.Vec) {
		along := plane.Height(from) / (plane.Height(from) - plane.Height(towards))
		if plane.Height(from) > 0 && along > 0 && along < distance && holds(face, plane.Normal, physics.Lerp(from, towards, along)) {
			material, distance, found = face.Material, along, true
		}
	}
	for _, node := range s.Nodes {
		for i, face := range node.Faces {
			plane := node.Plane
			if face.Back {
				plane = physics.Plane{Normal: plane.Normal.Mul(-1), Dist: -plane.Dist}
			}
			try(&node.Faces[i], plane, eye, ahead)
		}
	}
	for i, mover := range f.Movers {
		for _, face := range s.Movers[i] {
			try(&face.Face, face.Plane, mover.Pose.ToLocal(eye), mover.Pose.ToLocal(ahead))
		}
	}
	return material, distance, found
}

// holds tells whether a point of a face's plane lies on the face.
func holds(face *maps.Face, normal, at physics.Vec) bool {
	from := face.Vertices[len(face.Vertices)-1].Pos
	for _, to := range face.Vertices {
		if edge := to.Pos.Sub(from); edge.Cross(at.Sub(from)).Dot(normal) < -0.01*edge.Len() {
			return false
		}
		from = to.Pos
	}
	return true
}
