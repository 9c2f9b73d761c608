//! Computes the Grundy values of 2¹⁹ heaps of Officers.

use bachet_combinatorial_games::{Nimber, Rules};

fn main() {
    let values = Rules::officers().values(1 << 19).expect("it is within the limit");
    assert_eq!(values.iter().max(), Some(Nimber(292)));
}
