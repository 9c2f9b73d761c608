//! Who plays, who wins, and by which convention.

use bachet_core::named_enum;

named_enum! {
    /// What it means to make the last move.
    ///
    /// ```
    /// use bachet_combinatorial_games::Convention;
    ///
    /// assert_eq!("misère".parse(), Ok(Convention::Misere));
    /// assert_eq!(Convention::Normal.to_string(), "normal");
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Convention {
        /// Whoever moves last wins.
        Normal = "normal",
        /// Whoever moves last loses, so a player with no move has won.
        Misere = "misere" | "misère" | "MISÈRE",
    }
    impl parsed, stored;
}

named_enum! {
    /// The outcome of a position under perfect play, for the player who is about to move.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Verdict {
        /// The player to move loses: a P-position.
        Loss = "loss",
        /// The player to move wins: an N-position.
        Win = "win",
    }
    impl stored;
}

impl Verdict {
    pub(crate) const fn win_if(wins: bool) -> Self {
        if wins { Self::Win } else { Self::Loss }
    }
}

named_enum! {
    /// One of the two players, named by who began.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Player {
        /// The player who made, or will make, the first move.
        First = "first" => "first player",
        /// The other player.
        Second = "second" => "second player",
    }
    impl stored;
}

impl Player {
    /// This player's opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}
