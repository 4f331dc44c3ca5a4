//! A set of small numbers, one bit each, so that a meet handles 64 of them at a time.

#[derive(Clone, Default)]
pub struct Bits(Vec<u64>);

impl Bits {
    /// An empty set, with room for the numbers below `limit`. It grows if it must.
    pub fn below(limit: usize) -> Bits {
        Bits(vec![0; limit.div_ceil(64)])
    }

    pub fn all_below(limit: usize) -> Bits {
        let mut words = vec![u64::MAX; limit / 64];
        words.push((1 << (limit % 64)) - 1);
        Bits(words)
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|&word| word == 0)
    }

    pub fn contains(&self, number: usize) -> bool {
        let word = self.0.get(number / 64);
        word.is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    pub fn insert(&mut self, number: usize) {
        if self.0.len() <= number / 64 {
            self.0.resize(number / 64 + 1, 0);
        }
        self.0[number / 64] |= 1 << (number % 64);
    }

    pub fn remove(&mut self, number: usize) {
        if let Some(word) = self.0.get_mut(number / 64) {
            *word &= !(1 << (number % 64));
        }
    }

    /// Adds the members of a set with the same room, and says whether any was new.
    pub fn unite(&mut self, other: &Bits) -> bool {
        self.combine(other, |ours, theirs| ours | theirs)
    }

    /// Keeps the members of a set with the same room, and says whether any was lost.
    pub fn intersect(&mut self, other: &Bits) -> bool {
        self.combine(other, |ours, theirs| ours & theirs)
    }

    fn combine(&mut self, other: &Bits, operation: impl Fn(u64, u64) -> u64) -> bool {
        debug_assert_eq!(self.0.len(), other.0.len());
        let mut changes = 0;
        for (ours, &theirs) in self.0.iter_mut().zip(&other.0) {
            let combined = operation(*ours, theirs);
            changes |= combined ^ *ours;
            *ours = combined;
        }
        changes != 0
    }
}
