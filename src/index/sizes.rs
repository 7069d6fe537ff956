//! How large the files of each kind are. Small files make a query cheap, but hosts cap a site's
//! files, so past a point both grow: each with the square root of the total.

pub struct Sizing {
    /// The size of a file on a small site.
    bytes: usize,
    /// The number of files from which they grow.
    comfortable: usize,
    most: usize,
}

pub const TEXT: Sizing = Sizing { bytes: 7000, comfortable: 800, most: 6000 };
pub const WORDS: Sizing = Sizing { bytes: 6500, comfortable: 200, most: 2000 };
pub const BACKWARDS: Sizing = Sizing { bytes: 12_000, comfortable: 30, most: 500 };
pub const CARDS: Sizing = Sizing { bytes: 10_000, comfortable: 250, most: 1000 };

impl Sizing {
    /// The size to aim for, where all files together hold `total` bytes.
    pub fn file_bytes(&self, total: usize) -> usize {
        let grown = (total as u64 * self.bytes as u64 / self.comfortable as u64).isqrt() as usize;
        self.bytes.max(grown).max(total / self.most)
    }
}
