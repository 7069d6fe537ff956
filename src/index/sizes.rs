//! How large the files of each kind are. Small files make a query cheap, but each takes time to
//! write and hosts cap their number. So on a large site both grow, each with the square root of the
//! total.

pub struct Sizing {
    /// Up to this total there is only one file, which the runtime asks for a round trip earlier.
    single: usize,
    /// The least size of a file otherwise.
    bytes: usize,
    /// The number of files from which they grow.
    comfortable: usize,
    most: usize,
}

pub const TEXT: Sizing = Sizing { single: 72_000, bytes: 4000, comfortable: 900, most: 6000 };
pub const WORDS: Sizing = Sizing { single: 0, bytes: 3200, comfortable: 400, most: 3000 };
pub const BACKWARDS: Sizing = Sizing { single: 0, bytes: 5000, comfortable: 40, most: 500 };
pub const CARDS: Sizing = Sizing { single: 24_000, bytes: 5000, comfortable: 500, most: 1000 };

impl Sizing {
    /// The size to aim for, where all files together hold `total` bytes.
    pub fn file_bytes(&self, total: usize) -> usize {
        if total <= self.single {
            return 2 * self.single.max(self.bytes);
        }
        let grown = (total as u64 * self.bytes as u64 / self.comfortable as u64).isqrt() as usize;
        self.bytes.max(grown).max(total / self.most)
    }
}
