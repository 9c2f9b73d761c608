//! The part of a Hackenbush drawing that stands on the ground.

use alloc::vec;
use alloc::vec::Vec;

/// A depth-first walk from the ground, which is vertex 0.
#[derive(Clone, Debug)]
pub(crate) struct Walk {
    /// The vertices that stand, in the order of the walk, so that each comes after its parent.
    pub(crate) vertices: Vec<Vertex>,
    /// For each edge that stands, the places of its ends among `vertices`, the earlier first.
    pub(crate) ends: Vec<Option<[usize; 2]>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Vertex {
    pub(crate) parent: usize,
    /// The edge from the parent. The ground has none.
    pub(crate) edge: Option<usize>,
}

impl Walk {
    pub(crate) fn new(edges: impl Iterator<Item = [u32; 2]>) -> Self {
        let leaving = |(edge, [a, b]): (usize, [u32; 2])| [(a, edge, b), (b, edge, a)];
        let mut arcs: Vec<(u32, usize, u32)> = edges.enumerate().flat_map(leaving).collect();
        arcs.sort_unstable();
        // A vertex is known by the first of its arcs.
        let first_arc = |vertex: u32| arcs.partition_point(|&(from, ..)| from < vertex);
        let mut places: Vec<Option<usize>> = vec![None; arcs.len() + 1];
        let mut walk = Self { vertices: Vec::new(), ends: vec![None; arcs.len() / 2] };
        let mut waiting = vec![(0, Vertex { parent: 0, edge: None })];
        while let Some((label, arrival)) = waiting.pop() {
            let (first, fresh) = (first_arc(label), walk.vertices.len());
            let place = *places[first].get_or_insert(fresh);
            if let Some(edge) = arrival.edge {
                walk.ends[edge] = Some([place.min(arrival.parent), place.max(arrival.parent)]);
            }
            if place == fresh {
                walk.vertices.push(arrival);
                let onward = &arcs[first..arcs.partition_point(|&(from, ..)| from <= label)];
                let arrive = |&(_, edge, to)| (to, Vertex { parent: place, edge: Some(edge) });
                waiting.extend(onward.iter().rev().map(arrive));
            }
        }
        walk
    }

    /// Whether the walk went along `edge` to a new vertex. Every other edge closes a cycle.
    pub(crate) fn is_branch(&self, edge: usize) -> bool {
        self.ends[edge].is_some_and(|[_, later]| self.vertices[later].edge == Some(edge))
    }

    /// The edges that stand, in groups that meet only at the ground.
    pub(crate) fn parts(&self) -> Vec<Vec<usize>> {
        let (mut parts, mut part_of) = (Vec::new(), vec![0; self.vertices.len()]);
        for (place, vertex) in self.vertices.iter().enumerate().skip(1) {
            parts.extend((vertex.parent == 0).then(Vec::new));
            part_of[place] = parts.len() - 1;
        }
        for (edge, ends) in self.ends.iter().enumerate() {
            match *ends {
                Some([_, 0]) => parts.push(vec![edge]),
                Some([_, later]) => parts[part_of[later]].push(edge),
                None => {}
            }
        }
        parts
    }

    /// The Grundy value if every edge is green.
    ///
    /// The vertices of a cycle may be fused into one, with its edges as loops, each worth 1. What is
    /// left is a tree, where an edge adds 1 to the nim-sum of what stands on it.
    pub(crate) fn green_value(&self) -> u64 {
        let mut values = vec![0; self.vertices.len()];
        // Summed over a branch, these count the cycles that pass through the edge below it.
        let mut cycles = vec![0isize; self.vertices.len()];
        for edge in (0..self.ends.len()).filter(|&edge| !self.is_branch(edge)) {
            if let Some([earlier, later]) = self.ends[edge] {
                values[later] ^= 1;
                cycles[later] += 1;
                cycles[earlier] -= 1;
            }
        }
        for (place, vertex) in self.vertices.iter().enumerate().skip(1).rev() {
            values[vertex.parent] ^=
                if cycles[place] == 0 { values[place] + 1 } else { values[place] ^ 1 };
            cycles[vertex.parent] += cycles[place];
        }
        values[0]
    }
}

/// `edges` without the one at `cut`, and without those that then fall.
pub(crate) fn after_cut<E: Copy>(edges: &[E], cut: usize, ends: impl Fn(&E) -> [u32; 2]) -> Vec<E> {
    let rest = [&edges[..cut], &edges[cut + 1..]].concat();
    let walk = Walk::new(rest.iter().map(ends));
    rest.into_iter().zip(walk.ends).filter_map(|(edge, ends)| ends.map(|_| edge)).collect()
}
