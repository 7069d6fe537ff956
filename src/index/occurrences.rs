//! Finds where each word occurs. Batches of neighbouring pages are read in parallel, each into
//! one array of positions sorted by word, so nothing is allocated for a single occurrence.

use std::ops::Range;

use foldhash::HashMap;
use xxhash_rust::xxh3::xxh3_64;

use super::indexable::Indexable;
use super::names::Names;
use super::parts::Part;
use super::ranges::order;
use crate::html::BlockKind;
use crate::parallel;
use crate::wire::TITLE_STEPS;
use crate::words::{Language, Splitter, Token, capitalised, fold, spelled_out, words_of};

const MAX_BATCH_BYTES: usize = 32 << 20;
/// Marks a word number that takes no position of its own.
const VARIANT: u32 = 1 << 31;
/// Stands between blocks, so that no phrase runs across them.
const GAP: u32 = u32::MAX;
/// The table that leads from a position to its stretch has one row for this many positions.
const STRIDE: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Title,
    Label,
    Description,
    Heading,
    Body,
}

/// Consecutive positions in one field of one part.
pub struct Stretch {
    end: u32,
    pub field: Field,
    pub page: u32,
    pub part: u32,
    /// The position at which its part starts.
    pub part_start: u32,
}

#[derive(Clone, Copy, Default)]
pub struct PageSize {
    pub words: u32,
    /// In `TITLE_STEPS` for each word. Its function words together count as one step.
    pub title_length: u32,
}

/// A word in one language, as a range of its batch's `spellings`.
struct Word {
    /// Its stem, a space and its spelling. So sorted, the forms of a stem stand together.
    entry: Range<u32>,
    stem_length: u32,
    language: u32,
}

/// What one batch knows of a word.
pub struct Found<'a> {
    pub stem: &'a str,
    pub word: &'a str,
    /// See [`Token::Joints`].
    pub joints: &'a str,
    pub language: usize,
    pub positions: &'a [u32],
}

#[derive(Default)]
pub struct Batch {
    spellings: String,
    /// By number.
    words: Vec<Word>,
    /// The numbers of the words in order of stem and spelling.
    sorted: Vec<usize>,
    /// Where the words that pages write with signs, as `pg_dump`, have them.
    joints: HashMap<u32, Box<str>>,
    /// The positions of the words that are written like abbreviations.
    pub capitals: Vec<u32>,
    /// Abbreviations, each with its long form.
    pub spelled_out: Vec<(String, String)>,
    pub names: Names,
    starts: Vec<u32>,
    positions: Vec<u32>,
    stretches: Vec<Stretch>,
    stretch_table: Vec<u32>,
    sizes: Vec<PageSize>,
}

impl Batch {
    /// In order of stem and spelling.
    pub fn words(&self) -> impl ExactSizeIterator<Item = Found<'_>> {
        self.sorted.iter().map(|&number| {
            let word = &self.words[number];
            let (stem, rest) = self.entry(word).split_at(word.stem_length as usize);
            Found {
                stem,
                word: &rest[1..],
                joints: self.joints.get(&(number as u32)).map_or("", |joints| joints),
                language: word.language as usize,
                positions: &self.positions
                    [self.starts[number] as usize..self.starts[number + 1] as usize],
            }
        })
    }

    fn entry(&self, word: &Word) -> &str {
        &self.spellings[word.entry.start as usize..word.entry.end as usize]
    }

    #[cold]
    fn add_word(&mut self, word: &str, languages: &[Language], language: usize) -> u32 {
        let (start, stem) = (self.spellings.len() as u32, languages[language].stem(word));
        self.spellings.extend([&stem, " ", word]);
        let entry = start..self.spellings.len() as u32;
        self.words.push(Word { entry, stem_length: stem.len() as u32, language: language as u32 });
        self.words.len() as u32 - 1
    }

    #[inline]
    pub fn stretch_at(&self, position: u32) -> &Stretch {
        let near = self.stretch_table[(position / STRIDE) as usize] as usize;
        self.stretches[near..]
            .iter()
            .find(|stretch| position < stretch.end)
            .expect("stretches cover all positions")
    }
}

pub struct Occurrences {
    pub batches: Vec<Batch>,
    pub sizes: Vec<PageSize>,
}

pub fn gather(
    indexables: &[Indexable],
    parts: &[Vec<Part>],
    languages: &[Language],
) -> Occurrences {
    let size = |indexable: &Indexable| indexable.text.source().len() + indexable.title.len();
    let share = indexables.iter().map(size).sum::<usize>().div_ceil(rayon::current_num_threads());
    let mut plans: Vec<(Range<usize>, usize)> = Vec::new();
    let (mut filled, mut part_count) = (usize::MAX, 0);
    for (page, indexable) in indexables.iter().enumerate() {
        if filled >= share.min(MAX_BATCH_BYTES) {
            plans.push((page..page, part_count));
            filled = 0;
        }
        plans.last_mut().expect("one was just started").0.end += 1;
        (filled, part_count) = (filled + size(indexable), part_count + parts[page].len());
    }
    let read = |(pages, first_part): (Range<usize>, usize)| {
        let mut reader = Reader::new(languages, first_part);
        pages.for_each(|page| reader.page(page, &indexables[page], &parts[page]));
        reader.finish()
    };
    let batches: Vec<Batch> = parallel::map(plans, read);
    Occurrences {
        sizes: batches.iter().flat_map(|batch| batch.sizes.iter().copied()).collect(),
        batches,
    }
}

struct Reader<'a> {
    languages: &'a [Language],
    /// For each language, the number of each word by its hash, which is faster to compare.
    numbers: Vec<HashMap<u64, u32>>,
    tokens: Vec<u32>,
    splitter: Splitter,
    /// The text of one block.
    prose: String,
    batch: Batch,
    language: usize,
    page: u32,
    part: u32,
    part_start: u32,
    position: u32,
}

impl<'a> Reader<'a> {
    fn new(languages: &'a [Language], first_part: usize) -> Self {
        Self {
            languages,
            numbers: vec![HashMap::default(); languages.len()],
            tokens: Vec::new(),
            splitter: Splitter::default(),
            prose: String::new(),
            batch: Batch::default(),
            language: 0,
            page: 0,
            part: first_part as u32,
            part_start: 0,
            position: 0,
        }
    }

    fn page(&mut self, page: usize, indexable: &Indexable, parts: &[Part]) {
        self.language = self
            .languages
            .iter()
            .position(|language| language.code == indexable.language)
            .unwrap_or(0);
        self.page = page as u32;
        let mut words = self.read(Field::Title, [indexable.title])
            + self.read(Field::Description, indexable.description);
        for &label in &indexable.labels {
            self.read(Field::Label, [label]);
        }
        for text in [indexable.title].iter().chain(&indexable.description).chain(&indexable.labels)
        {
            self.note_abbreviations([*text]);
        }
        for part in parts {
            for piece in part.iter().filter(|piece| indexable.is_searched(piece.block)) {
                let kind = &indexable.text.blocks()[piece.block].kind;
                let is_heading = matches!(kind, BlockKind::Heading { .. });
                let texts = || indexable.text.readable(piece.range.clone());
                words += self.read(if is_heading { Field::Heading } else { Field::Body }, texts());
                if *kind != BlockKind::Code {
                    self.note_abbreviations(texts());
                }
            }
            (self.part, self.part_start) = (self.part + 1, self.position);
        }
        let function_words = &self.languages[self.language].function_words;
        let title = words_of(indexable.title);
        let subjects = title.iter().filter(|word| !function_words.contains(&*fold(word))).count();
        let title_length = subjects as u32 * TITLE_STEPS + u32::from(subjects < title.len());
        self.batch.sizes.push(PageSize { words, title_length });
    }

    fn note_abbreviations<'t>(&mut self, texts: impl IntoIterator<Item = &'t str>) {
        self.prose.clear();
        self.prose.extend(texts);
        // Neither an abbreviation nor a name has fewer than two capitals.
        let capitals: u32 =
            self.prose.bytes().map(|byte| u32::from(byte.is_ascii_uppercase())).sum();
        if capitals < 2 {
            return;
        }
        self.batch.spelled_out.extend(spelled_out(&self.prose, &self.languages[self.language]));
        capitalised(&self.prose, |words, is_whole| self.batch.names.add(words, is_whole));
    }

    /// Reads one block, and returns how many words it has.
    fn read<'t>(&mut self, field: Field, texts: impl IntoIterator<Item = &'t str>) -> u32 {
        let (numbers, start) = (&mut self.numbers[self.language], self.position);
        for text in texts {
            self.splitter.split(text, |word, token| {
                if token == Token::Capitals {
                    return self.batch.capitals.push(self.position - 1);
                }
                if token == Token::Joints {
                    let joined = self.tokens.last().map_or(0, |last| last & !VARIANT);
                    self.batch.joints.entry(joined).or_insert_with(|| word.into());
                    return;
                }
                let hash = xxh3_64(word.as_bytes());
                let number = numbers.get(&hash).copied().unwrap_or_else(|| {
                    let number = self.batch.add_word(word, self.languages, self.language);
                    numbers.insert(hash, number);
                    number
                });
                self.tokens.push(if token == Token::Word { number } else { number | VARIANT });
                self.position += u32::from(token == Token::Word);
            });
        }
        self.tokens.push(GAP);
        self.position += 1;
        let (page, part, part_start, end) = (self.page, self.part, self.part_start, self.position);
        match self.batch.stretches.last_mut() {
            Some(last) if last.part == part && last.field == field => last.end = end,
            _ => self.batch.stretches.push(Stretch { end, field, page, part, part_start }),
        }
        self.batch
            .stretch_table
            .resize(end.div_ceil(STRIDE) as usize, self.batch.stretches.len() as u32 - 1);
        end - start - 1
    }

    /// Sorts the words, and the positions by word, by counting.
    fn finish(self) -> Batch {
        let mut batch = self.batch;
        drop(self.numbers);
        batch.sorted = order(&Vec::from_iter(batch.words.iter().map(|word| batch.entry(word))));
        batch.starts = vec![0; batch.words.len() + 1];
        for token in self.tokens.iter().filter(|&&token| token != GAP) {
            batch.starts[(token & !VARIANT) as usize] += 1;
        }
        let mut total = 0;
        for start in &mut batch.starts {
            (*start, total) = (total, total + *start);
        }
        batch.positions = vec![0; total as usize];
        let (mut next, mut taken) = (batch.starts.clone(), 0_u32);
        for token in self.tokens {
            taken += u32::from(token == GAP || token & VARIANT == 0);
            if token != GAP {
                let slot = &mut next[(token & !VARIANT) as usize];
                batch.positions[*slot as usize] = taken.saturating_sub(1);
                *slot += 1;
            }
        }
        batch
    }
}
