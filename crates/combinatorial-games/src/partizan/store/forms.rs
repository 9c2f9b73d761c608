//! The canonical forms of a store, each held once.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::{HashMap, HashTable};
use smallvec::SmallVec;

use crate::Hasher;
use crate::partizan::compact::Compact;
use crate::partizan::side::Sides;
use crate::partizan::value::Id;
use crate::partizan::{Dyadic, Error, Side};

/// The game with no moves, in every store.
pub(in crate::partizan) const ZERO: Id = 0;

/// The options of one player.
pub(in crate::partizan) type Options = SmallVec<[Id; 16]>;

#[derive(Debug)]
pub(in crate::partizan) struct Forms {
    forms: Vec<Form>,
    traits: Vec<Traits>,
    /// All the lists of options, one after another.
    lists: Vec<Id>,
    compacts: HashMap<Compact, Id, Hasher>,
    /// Lists of options that have been met, canonical or not, and the forms that they make.
    games: HashTable<(Span, Id)>,
}

/// What comparisons read, in one cache line.
#[derive(Clone, Copy, Debug)]
struct Form {
    stops: Sides<Dyadic>,
    /// A compact form lists its options only when they are needed.
    options: Option<Span>,
    /// The ups and the nimber of a compact form, whose number is its stops.
    ups: i64,
    star: u64,
}

/// Marks, in place of its ups, a form that is not compact.
const NOT_COMPACT: i64 = i64::MIN;

/// Where in the lists Left's options begin, Right's begin, and Right's end.
#[derive(Clone, Copy, Debug)]
struct Span([u32; 3]);

/// What follows at once from the same facts about the options.
#[derive(Clone, Copy, Debug)]
pub(in crate::partizan) struct Traits {
    pub(in crate::partizan) birthday: u64,
    /// No nimber in the game is larger.
    pub(in crate::partizan) largest_star: u64,
    pub(in crate::partizan) is_all_small: bool,
    /// The same in every store, so that options are always written in one order.
    fingerprint: u64,
}

impl Default for Forms {
    fn default() -> Self {
        let (forms, traits, lists, compacts, games) = Default::default();
        let mut forms = Self { forms, traits, lists, compacts, games };
        let zero = forms.intern_compact(Compact::default());
        debug_assert_eq!(zero, Ok(ZERO));
        forms
    }
}

impl Forms {
    pub(super) fn bytes(&self) -> usize {
        self.forms.capacity() * (size_of::<Form>() + size_of::<Traits>())
            + self.lists.capacity() * size_of::<Id>()
            + self.compacts.allocation_size()
            + self.games.allocation_size()
    }

    #[inline]
    pub(in crate::partizan) fn stops(&self, id: Id) -> Sides<Dyadic> {
        self.forms[id as usize].stops
    }

    pub(in crate::partizan) fn traits(&self, id: Id) -> Traits {
        self.traits[id as usize]
    }

    #[inline]
    pub(in crate::partizan) fn compact(&self, id: Id) -> Option<Compact> {
        let Form { stops, ups, star, .. } = self.forms[id as usize];
        (ups != NOT_COMPACT).then_some(Compact { number: stops[Side::Left], ups, star })
    }

    #[inline]
    pub(in crate::partizan) fn number(&self, id: Id) -> Option<Dyadic> {
        self.compact(id).filter(|compact| compact.is_number()).map(|compact| compact.number)
    }

    /// The places of a player's options, for [`option`](Self::option). Unlike a slice, they leave the
    /// forms free to grow.
    #[inline]
    pub(in crate::partizan) fn places(
        &mut self,
        id: Id,
        side: Side,
    ) -> Result<core::ops::Range<usize>, Error> {
        let Span(bounds) = match self.forms[id as usize].options {
            Some(span) => span,
            None => self.expand(id)?,
        };
        Ok(bounds[side as usize] as usize..bounds[side as usize + 1] as usize)
    }

    #[inline]
    pub(in crate::partizan) fn option(&self, place: usize) -> Id {
        self.lists[place]
    }

    pub(in crate::partizan) fn options(&mut self, id: Id, side: Side) -> Result<Options, Error> {
        self.places(id, side).map(|places| Options::from_slice(&self.lists[places]))
    }

    /// Compact options first, and then the simpler ones, whatever else the store has held.
    pub(in crate::partizan) fn options_in_order(
        &mut self,
        id: Id,
        side: Side,
    ) -> Result<Options, Error> {
        let mut options = self.options(id, side)?;
        options.sort_by_key(|&option| {
            let (compact, Traits { birthday, fingerprint, .. }) =
                (self.compact(option), self.traits(option));
            (compact.is_none(), birthday, compact, self.stops(option).0, fingerprint)
        });
        Ok(options)
    }

    #[inline]
    pub(in crate::partizan) fn intern_number(&mut self, number: Dyadic) -> Result<Id, Error> {
        self.intern_compact(Compact::number(number))
    }

    pub(in crate::partizan) fn intern_compact(&mut self, compact: Compact) -> Result<Id, Error> {
        if let Some(&id) = self.compacts.get(&compact) {
            return Ok(id);
        }
        let Compact { number, ups, star } = compact;
        let [high, low] = [number.numerator() >> 64, number.numerator()].map(|half| half as u64);
        let traits = Traits {
            birthday: compact.birthday(),
            largest_star: star | 1,
            is_all_small: number == Dyadic::ZERO,
            fingerprint: [high, low, number.halvings().into(), ups as u64, star]
                .into_iter()
                .fold(0, mix),
        };
        let id = self.push(Form { stops: Sides([number; 2]), options: None, ups, star }, traits)?;
        self.compacts.insert(compact, id);
        Ok(id)
    }

    /// The form that these sorted options are known to make.
    pub(super) fn find(&self, options: &Sides<Options>) -> Option<Id> {
        let options = options.0.each_ref().map(|side| &side[..]);
        let is_it = |&(span, _): &(Span, Id)| span.of(&self.lists) == options;
        self.games.find(Hasher::default().hash_one(options), is_it).map(|&(_, id)| id)
    }

    /// Notes that these sorted options, which are not yet known, make the form `id`.
    pub(super) fn add_alias(&mut self, options: &Sides<Options>, id: Id) -> Result<(), Error> {
        self.add_lists(options).map(|span| self.index(span, id))
    }

    /// The form of these sorted options, which are canonical and make no compact value.
    pub(super) fn intern(
        &mut self,
        options: &Sides<Options>,
        stops: Sides<Dyadic>,
    ) -> Result<Id, Error> {
        if let Some(id) = self.find(options) {
            return Ok(id);
        }
        let all = || options.0.iter().flatten().map(|&option| self.traits(option));
        let side = |options: &Options| {
            options.iter().fold(0, |sum, &id| sum ^ self.traits(id).fingerprint)
        };
        let traits = Traits {
            birthday: all().map(|option| option.birthday.saturating_add(1)).max().unwrap_or(0),
            largest_star: all().map(|option| option.largest_star).max().unwrap_or(0),
            is_all_small: all().all(|option| option.is_all_small),
            fingerprint: options.0.iter().map(side).fold(1, mix),
        };
        let span = self.add_lists(options)?;
        let id =
            self.push(Form { stops, options: Some(span), ups: NOT_COMPACT, star: 0 }, traits)?;
        self.index(span, id);
        Ok(id)
    }

    #[cold]
    fn expand(&mut self, id: Id) -> Result<Span, Error> {
        let (compact, mut options) =
            (self.compact(id).unwrap_or_default(), Sides::<Options>::default());
        for side in Side::BOTH {
            let ids = compact.options(side)?.into_iter().map(|option| self.intern_compact(option));
            options[side] = ids.collect::<Result<_, _>>()?;
            options[side].sort_unstable();
        }
        let span = self.add_lists(&options)?;
        self.forms[id as usize].options = Some(span);
        Ok(span)
    }

    fn push(&mut self, form: Form, traits: Traits) -> Result<Id, Error> {
        let id = self.narrow(self.forms.len())?;
        self.forms.push(form);
        self.traits.push(traits);
        Ok(id)
    }

    fn add_lists(&mut self, options: &Sides<Options>) -> Result<Span, Error> {
        let mut bounds = [self.narrow(self.lists.len())?; 3];
        for side in Side::BOTH {
            bounds[side as usize + 1] = self.narrow(self.lists.len() + options[side].len())?;
            self.lists.extend_from_slice(&options[side]);
        }
        Ok(Span(bounds))
    }

    fn index(&mut self, span: Span, id: Id) {
        let hash = |&(span, _): &(Span, Id)| Hasher::default().hash_one(span.of(&self.lists));
        self.games.insert_unique(hash(&(span, id)), (span, id), hash);
    }

    /// Whatever its limit, a store holds fewer than 2³² − 1 forms and options.
    fn narrow(&self, index: usize) -> Result<u32, Error> {
        let narrowed = u32::try_from(index).ok().filter(|&index| index < u32::MAX);
        narrowed.ok_or_else(|| Error::StoreFull { limit: self.bytes() })
    }
}

impl Span {
    fn of(self, lists: &[Id]) -> [&[Id]; 2] {
        let [start, middle, end] = self.0.map(|place| place as usize);
        [&lists[start..middle], &lists[middle..end]]
    }
}

/// Stirs `word` into a fingerprint, alike on every platform.
const fn mix(print: u64, word: u64) -> u64 {
    let stirred =
        (print.rotate_left(23) ^ word).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    stirred ^ stirred >> 29
}
