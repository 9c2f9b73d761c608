//! Comparing stoppers, simplifying them, and finding the one that is the onside of a game.

use alloc::vec;
use alloc::vec::Vec;

use bachet_core::internal::end_step;

use super::graph::{Graph, ROOT};
use crate::Error;
use crate::memory::Memory;
use crate::partizan::Side::{self, Left, Right};
use crate::partizan::side::Sides;

/// For each position G of one game and H of another, whether Left, going second in G − H, can always find a
/// move. If the second game is a stopper, that is whether the onside of G is at least H.
pub(super) struct Survival {
    survives: Vec<bool>,
    width: usize,
}

impl Survival {
    /// Supposes that Left survives everywhere, and strikes out the pairs where Right has a move that leaves her
    /// no answer, until none is left to strike.
    pub(super) async fn of(high: &Graph, low: &Graph) -> Result<Self, Error> {
        let width = low.len();
        Memory::unlimited().afford(2 * high.len() * width)?;
        let mut going_second = vec![true; high.len() * width];
        let mut going_first = going_second.clone();
        let mut has_changed = true;
        while has_changed {
            has_changed = false;
            // Options mostly come later than their positions, so a sweep from the end settles most pairs.
            for g in (0..high.len()).rev() {
                end_step().await;
                for h in (0..width).rev() {
                    // A player's move in −H is the opponent's move in H.
                    let moves = |side: Side| {
                        let in_high = high.options(g, side).iter().map(move |&to| to * width + h);
                        in_high.chain(
                            low.options(h, side.other()).iter().map(move |&to| g * width + to),
                        )
                    };
                    let pair = g * width + h;
                    // A pass leads back to the same pair, so one strike there may bring the other at once.
                    loop {
                        if going_first[pair] && !moves(Left).any(|to| going_second[to]) {
                            going_first[pair] = false;
                        } else if going_second[pair] && !moves(Right).all(|to| going_first[to]) {
                            going_second[pair] = false;
                        } else {
                            break;
                        }
                        has_changed = true;
                    }
                }
            }
        }
        Ok(Self { survives: going_second, width })
    }

    pub(super) fn is_at_least(&self, high: usize, low: usize) -> bool {
        self.survives[high * self.width + low]
    }

    /// Whether `side` likes `better` at least as well as `worse`, where the two games are the same stopper.
    fn prefers(&self, side: Side, better: usize, worse: usize) -> bool {
        if side == Left { self.is_at_least(better, worse) } else { self.is_at_least(worse, better) }
    }
}

/// The canonical form of a `stopper`. As in a short game, dominated options are dropped and reversible ones
/// bypassed. Equal positions then have the same shape, and are made one.
async fn canonical(mut stopper: Graph) -> Result<Graph, Error> {
    // No change alters the value of any position, so the order is worked out only once.
    let order = Survival::of(&stopper, &stopper).await?;
    for position in (0..stopper.len()).rev() {
        end_step().await;
        for side in Side::BOTH {
            let mut open = stopper.options(position, side).to_vec();
            let mut best: Vec<usize> = Vec::new();
            let mut next = 0;
            while let Some(&option) = open.get(next) {
                next += 1;
                let mut answers = stopper.options(option, side.other()).iter();
                if let Some(&answer) =
                    answers.find(|&&answer| order.prefers(side, position, answer))
                {
                    for &onward in stopper.options(answer, side) {
                        if !open.contains(&onward) {
                            open.push(onward);
                        }
                    }
                } else if !best.iter().any(|&rival| order.prefers(side, rival, option)) {
                    best.retain(|&rival| !order.prefers(side, option, rival));
                    best.push(option);
                }
            }
            stopper.set_options(position, side, best);
        }
    }
    Ok(stopper.reachable()?.in_order().await)
}

/// The canonical stopper that `game` equals if Left wins all draws.
///
/// Give Left the win, not after endless play by turns, but after some number of such moves in a row. That
/// makes a stopper which is at least as good for her. If the game is at least as good as that stopper too, the
/// two are equal. Otherwise the number is doubled.
pub(super) async fn onside(game: &Graph) -> Result<Graph, Error> {
    /// The runs go up to this many moves for each position of the game, and this many besides.
    const PATIENCE: usize = 8;

    if game.is_stopper().await {
        return canonical(game.clone()).await;
    }
    let endless = game.endless().await;
    let mut longest_run = 1;
    while longest_run <= PATIENCE * (game.len() + 1) {
        let stopper = with_runs_cut(game, &endless, longest_run)?;
        if Survival::of(game, &stopper).await?.is_at_least(ROOT, ROOT) {
            return canonical(stopper).await;
        }
        longest_run *= 2;
    }
    Err(Error::SidesNotStoppers)
}

/// A position of a game whose runs are cut.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Counted {
    /// A position, and the run of moves by turns that has led to it, if that could go on for ever.
    At(usize, Option<Run>),
    /// The run grew too long, and now Left can always move.
    On,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Run {
    length: usize,
    last_mover: Side,
}

/// `game`, except that it turns into *on* after more than `longest` moves by turns that could go on for ever.
fn with_runs_cut(game: &Graph, endless: &[Sides<bool>], longest: usize) -> Result<Graph, Error> {
    Graph::explore(Counted::At(ROOT, None), |&counted, side| {
        let Counted::At(position, run) = counted else {
            return Ok(if side == Left { vec![Counted::On] } else { vec![] });
        };
        let length = 1 + run.filter(|run| run.last_mover != side).map_or(0, |run| run.length);
        let after = |&option: &usize| match endless[option][side.other()] {
            false => Counted::At(option, None),
            true if length > longest => Counted::On,
            true => Counted::At(option, Some(Run { length, last_mover: side })),
        };
        Ok(game.options(position, side).iter().map(after).collect())
    })
}
