//! The genus of a sum. It depends on every option, so unlike a verdict it allows no early exit.

use alloc::vec::Vec;

use bachet_core::internal::Sort;
use indexmap::IndexSet;

use super::memo::Memo;
use super::sum::{Ply, ReducedSum};
use crate::impartial::allowance::Allowance;
use crate::impartial::graph::Nodes;
use crate::memory::{Memory, Shortage, owned_bytes};
use crate::{Genus, Hasher, Stopped};

/// The index of a genus in [`Genera::distinct`].
type GenusIndex = usize;

/// What a frame allocates for each of its moves, at the most: its two lists, with room to spare.
const PLY_BYTES: usize = 2 * (size_of::<Ply>() + size_of::<GenusIndex>());

/// The search, with what it has found. After a stop, the same question goes on from where it was.
#[derive(Clone, Debug, Default)]
pub(in crate::impartial) struct Genera {
    memo: Memo<GenusIndex>,
    /// Many sums have the same genus, so each genus is held once.
    distinct: IndexSet<Genus, Hasher>,
    /// The sums that are being searched. Each is an option of the one before it.
    path: Vec<Frame>,
}

/// A sum whose options are being searched.
#[derive(Clone, Debug)]
struct Frame {
    sum: ReducedSum,
    /// The moves whose genera are still to be found. They are tried from the last.
    open: Vec<Ply>,
    /// The genera that the other moves lead to.
    found: Vec<GenusIndex>,
    /// What it counts for in the memory of the solver.
    bytes: usize,
}

impl Frame {
    /// Takes in the genus of the option that the last open move leaves.
    fn close_ply(&mut self, genus: GenusIndex) {
        self.open.pop();
        self.found.push(genus);
    }
}

impl Genera {
    pub(in crate::impartial) fn genus(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        Allowance { meter, memory }: &mut Allowance<'_>,
    ) -> Result<Genus, Stopped> {
        if let Some(genus) = self.known_genus(nodes, &sum, memory)? {
            return Ok(self.distinct[genus].clone());
        }
        let is_resumed = self.path.first().is_some_and(|root| root.sum == sum);
        if !is_resumed {
            memory.give_back(self.path.iter().map(|frame| frame.bytes).sum());
            memory.free(&mut self.path);
            self.enter(nodes, sum, memory)?;
        }
        loop {
            let last = self.path.len() - 1;
            if let Some(&ply) = self.path[last].open.last() {
                meter.tick()?;
                let option = self.path[last].sum.after(nodes, ply);
                match self.known_genus(nodes, &option, memory)? {
                    Some(genus) => self.path[last].close_ply(genus),
                    None => self.enter(nodes, option, memory)?,
                }
            } else {
                let genus = self.leave(memory)?;
                match self.path.last_mut() {
                    Some(parent) => parent.close_ply(genus),
                    None => return Ok(self.distinct[genus].clone()),
                }
            }
        }
    }

    /// The genus of `sum`, if the Nim rule gives it or it has been searched.
    fn known_genus(
        &mut self,
        nodes: &Nodes,
        sum: &ReducedSum,
        memory: &mut Memory,
    ) -> Result<Option<GenusIndex>, Shortage> {
        match sum.tame(nodes) {
            Some(tame) => self.intern(Genus::of_tame(tame), memory).map(Some),
            None => Ok(self.memo.get(sum)),
        }
    }

    /// Puts `sum` on the path.
    fn enter(
        &mut self,
        nodes: &Nodes,
        sum: ReducedSum,
        memory: &mut Memory,
    ) -> Result<(), Shortage> {
        let bytes =
            sum.ply_count(nodes).saturating_mul(PLY_BYTES).saturating_add(sum.owned_bytes());
        memory.make_room(&mut self.path, 1)?;
        memory.take(bytes)?;
        let open = sum.plies(nodes).collect();
        self.path.push(Frame { sum, open, found: Vec::new(), bytes });
        Ok(())
    }

    /// Takes the last sum off the path, once it has no open move, and gives its genus.
    fn leave(&mut self, memory: &mut Memory) -> Result<GenusIndex, Shortage> {
        let last = self.path.len() - 1;
        let options = &mut self.path[last].found;
        options.arrange();
        options.dedup();
        let genus = Genus::from_options(options.iter().map(|&option| &self.distinct[option]));
        let genus = self.intern(genus, memory)?;
        self.memo.insert(self.path[last].sum.clone(), genus, memory)?;
        memory.give_back(self.path[last].bytes);
        self.path.pop();
        Ok(genus)
    }

    fn intern(&mut self, genus: Genus, memory: &mut Memory) -> Result<GenusIndex, Shortage> {
        if let Some(index) = self.distinct.get_index_of(&genus) {
            return Ok(index);
        }
        memory.make_room(&mut self.distinct, 1)?;
        memory.take(owned_bytes(&genus))?;
        let (index, _) = self.distinct.insert_full(genus);
        Ok(index)
    }
}
