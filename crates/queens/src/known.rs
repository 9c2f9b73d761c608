//! Published values, to compare with. Nothing in this crate that counts ever reads them.

const SOLUTIONS: [u64; 28] = [
    1,
    1,
    0,
    0,
    2,
    10,
    4,
    40,
    92,
    352,
    724,
    2_680,
    14_200,
    73_712,
    365_596,
    2_279_184,
    14_772_512,
    95_815_104,
    666_090_624,
    4_968_057_848,
    39_029_188_884,
    314_666_222_712,
    2_691_008_701_644,
    24_233_937_684_440,
    227_514_171_973_736,
    2_207_893_435_808_352,
    22_317_699_616_364_044,
    234_907_967_154_122_528,
];

const FUNDAMENTAL: [u64; 28] = [
    1,
    1,
    0,
    0,
    1,
    2,
    1,
    6,
    12,
    46,
    92,
    341,
    1_787,
    9_233,
    45_752,
    285_053,
    1_846_955,
    11_977_939,
    83_263_591,
    621_012_754,
    4_878_666_808,
    39_333_324_973,
    336_376_244_042,
    3_029_242_658_210,
    28_439_272_956_934,
    275_986_683_743_434,
    2_789_712_466_510_289,
    29_363_495_934_315_694,
];

/// The published number of solutions for sizes 0 to 27 (OEIS A000170).
///
/// ```
/// use bachet_queens::known;
///
/// assert_eq!(known::solutions(27), Some(234_907_967_154_122_528));
/// assert_eq!(known::solutions(28), None);
/// ```
pub fn solutions(size: usize) -> Option<u128> {
    SOLUTIONS.get(size).copied().map(u128::from)
}

/// The published number of solutions up to rotation and reflection, for sizes 1 to 27
/// (OEIS A002562). Size 0 gives 1, for the empty board.
///
/// ```
/// assert_eq!(bachet_queens::known::fundamental(8), Some(12));
/// ```
pub fn fundamental(size: usize) -> Option<u128> {
    FUNDAMENTAL.get(size).copied().map(u128::from)
}
