//! The labels that themes print on their links and boxes. To teach toolmatter another, add it here.

use std::sync::LazyLock;

use foldhash::{HashMap, HashSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// A link from a teaser or a byline to its own page.
    More,
    /// A link that acts on the page.
    Command,
    /// A link to a neighbouring page.
    Step,
    /// A link to something that comes with a project or a paper.
    Resource,
    /// The heading of a list that a theme makes of other pages.
    Related,
    /// The heading of a list of the page's own sections.
    Contents,
    /// The question of a box that asks for a visitor's opinion.
    Survey,
}

/// Each label is written as its letters in lower case.
const LABELS: [(Label, &str); 7] = [
    (
        Label::More,
        "readmore readon readpost readarticle readfullarticle readthefullpost continuereading \
         keepreading learnmore more permalink share edit weiterlesen mehrlesen lirelasuite leermás \
         leiamais leggitutto leesmeer читатьдалее 阅读全文 阅读更多 続きを読む",
    ),
    (
        Label::Command,
        "editthispage editpage editongithub editthispageongithub improvethispage suggestchanges \
         suggestanedit backtotop returntotop scrolltotop skiptocontent skiptomaincontent",
    ),
    (
        Label::Step,
        "prev previous next older newer previouspage nextpage previouspost nextpost olderpost \
         newerpost olderposts newerposts previousarticle nextarticle previouschapter nextchapter \
         zurück weiter précédent suivant anterior siguiente",
    ),
    (
        Label::Resource,
        "abs abstract arxiv bib bibtex cite code data dataset demo details doi download html link \
         livedemo paper pdf poster preprint project projectpage repo repository slides source \
         sourcecode supplement video viewcode viewproject viewsource webpage website",
    ),
    (
        Label::Related,
        "relatedposts relatedarticles similarposts youmayalsoenjoy youmayalsolike youmightalsolike \
         youmightalsoenjoy enjoyreadingthisarticle ähnlichebeiträge articlessimilaires",
    ),
    (Label::Contents, "tableofcontents contents onthispage inhaltsverzeichnis tabledesmatières"),
    (Label::Survey, "wasthispagehelpful wasthishelpful wasthisarticlehelpful"),
];

impl Label {
    /// False if the first bytes of `text` rule out every label. Most texts of a page are asked about.
    pub fn may_be(text: &[u8]) -> bool {
        static STARTS: LazyLock<HashSet<&[u8; 3]>> = LazyLock::new(|| {
            let labels = LABELS.iter().flat_map(|(_, all)| all.split(' '));
            labels.filter_map(|label| label.as_bytes().first_chunk()).collect()
        });
        let start = text.first_chunk::<3>().filter(|it| it.iter().all(u8::is_ascii_alphabetic));
        start.is_none_or(|start| STARTS.contains(&start.map(|byte| byte.to_ascii_lowercase())))
    }

    /// The label that has exactly these `letters`.
    pub fn of(letters: &str) -> Option<Self> {
        static BY_LETTERS: LazyLock<HashMap<&str, Label>> = LazyLock::new(|| {
            LABELS.iter().flat_map(|&(it, all)| all.split(' ').map(move |one| (one, it))).collect()
        });
        BY_LETTERS.get(letters).copied()
    }
}
