//! What we know of each language. The browser gets none of it as code: stems are stored with
//! their words, and the short lists here go into the index head.

use std::borrow::Cow;
use std::collections::BTreeSet;

use foldhash::HashMap;
use pagefind_stem::{Algorithm, Stemmer};

use super::{english, fold, words_of};
use crate::conventions::primary_language;
use crate::wire::PART_MARK;

/// Longer lists of function words hold real subjects.
const MAX_FUNCTION_WORDS: usize = 400;

pub struct Language {
    /// The primary subtag, as in `de`.
    pub code: String,
    stemmer: Option<Stemmer>,
    /// Folded.
    pub function_words: BTreeSet<String>,
    /// The forms of irregular verbs, each with its infinitive.
    pub irregular_forms: HashMap<&'static str, &'static str>,
}

impl Language {
    /// The `de` of `DE-ch, en`, as markup may state it.
    pub fn code_of(tags: &str) -> String {
        primary_language(tags.trim().split(',').next().unwrap_or_default()).to_ascii_lowercase()
    }

    pub fn new(code: &str) -> Self {
        let list_code = if matches!(code, "nb" | "nn") { "no" } else { code };
        let listed =
            stop_words::lookup(list_code).filter(|words| words.len() <= MAX_FUNCTION_WORDS);
        let irregular_forms: HashMap<_, _> =
            english::irregular_forms().filter(|_| code == "en").collect();
        let function_words = (listed.unwrap_or_default().iter().copied())
            .chain(question_words(code).split(' '))
            // The English list has the `won` of `won't`.
            .filter(|word| !word.contains([' ', '-']) && !irregular_forms.contains_key(word))
            .flat_map(|word| {
                let words = words_of(word);
                if word.contains(['\'', '’']) { words } else { vec![words.concat()] }
            })
            .filter(|word| !word.is_empty())
            .map(|word| fold(&word).into_owned())
            .collect();
        Self {
            code: code.to_owned(),
            stemmer: algorithm(code).map(Stemmer::create),
            function_words,
            irregular_forms,
        }
    }

    /// The folded stem. Names such as `n8n` and `c++` are their own.
    pub fn stem<'a>(&self, word: &'a str) -> Cow<'a, str> {
        let word = word.trim_prefix(PART_MARK);
        let word = self.irregular_forms.get(word).copied().unwrap_or(word);
        let is_name = word.bytes().any(|byte| byte.is_ascii() && !byte.is_ascii_lowercase());
        match self.stemmer.as_ref().filter(|_| !is_name).map(|stemmer| stemmer.stem(word)) {
            Some(Cow::Borrowed(stem)) if !stem.is_empty() => fold(stem),
            Some(Cow::Owned(stem)) if !stem.is_ascii() => fold(&stem).into_owned().into(),
            Some(stem) if !stem.is_empty() => stem,
            _ => fold(word),
        }
    }

    pub fn writes_compounds(&self) -> bool {
        matches!(
            self.code.as_str(),
            "de" | "nl" | "af" | "da" | "no" | "nb" | "nn" | "sv" | "is" | "fi" | "et" | "hu"
        )
    }

    /// The words that frame a question about a subject, as in "Has she worked with …?", folded.
    pub fn framing_words(&self) -> &'static str {
        match self.code.as_str() {
            "en" => {
                "work works worked working experience experiences experienced use uses used using \
                know knows familiar built done write written wrote mention mentions mentioned tell show find project projects \
                get gets got getting rid want wants need needs able possible"
            }
            "de" => {
                "arbeitet gearbeitet erfahrung erfahrungen kennt benutzt genutzt verwendet \
                eingesetzt gebaut gemacht geschrieben erwahnt zeige finde projekt projekte moglich"
            }
            "fr" => "travaille experience experiences connait utilise ecrit",
            "es" => "trabaja trabajado experiencia conoce usado utilizado escrito",
            "it" => "lavora lavorato esperienza conosce usato utilizzato scritto",
            _ => "",
        }
    }

    /// The endings that make a new word of a short stem, as in `passion`. Where a language has a
    /// list of them, no ending is learned from a site, since most would be of this kind.
    pub fn derivations(&self) -> &'static str {
        match self.code.as_str() {
            "en" => {
                "ly ion ions ation ations ment ments ness able ability ance ence ate ated ating"
            }
            "de" => {
                "ung ungen in innen heit heiten keit keiten end ende enden ender endes \
                ig ige igen iger iges lich liche lichen licher liches isch ische ischen ischer isches"
            }
            _ => "",
        }
    }

    /// Endings that a query may use although no page does, folded.
    pub fn inflections(&self) -> &'static str {
        match self.code.as_str() {
            "en" => "s es e ed ing ings",
            "de" => "e en n s es er ern em t te ten st et",
            "nl" => "e en s t te de den ing ingen",
            "fr" => "e s es x er ee ees ent ez ons ait aux ale ales ment ation ations",
            "es" | "pt" => {
                "a o e s as os es ar er ir an en am em ado ada ados adas ido ando mente cion ciones cao coes"
            }
            "it" => "a o e i he hi are ere ire ato ata ati ate ito ando ano ono mente zione zioni",
            "da" | "no" | "nb" | "nn" | "sv" => {
                "a e n t s en et er ar or na ene erne arna erna orna"
            }
            "ru" => {
                "а я ы и у ю е о ь ом ем ои еи ов ев ам ям ах ях ами ями ыи ии ая ое ые ого ому ых ть ет ит ют"
            }
            "pl" | "cs" | "sk" => "a e i o u y em ie ow om ach ami ou ech ego ych ej",
            _ => "",
        }
    }
}

/// What agents' questions hold and the published lists lack.
fn question_words(code: &str) -> &'static str {
    match code {
        "en" => {
            "would could might must shall also ever whether whose anything something anyone someone please since \
            many much"
        }
        "de" => {
            "wer wen wem wessen wann warum wieso weshalb woher wohin womit wofür worüber gibt wurde wurden schon bitte jemals seit \
            viel viele"
        }
        "fr" => {
            "quel quelle quels quelles quoi où comment quand combien pourquoi cette cet a y elles"
        }
        "es" => "cuál cuáles cuándo cómo dónde cuánto cuántos cuántas",
        "it" => "quali quando cosa quale quanti quante",
        "pt" => "quais onde quanto quantos quantas",
        "ru" => "какие какое каких каком сколько почему откуда",
        "pl" => {
            "i w z na do o się że nie to jest są czy jak co po od za dla a ale lub oraz jaki jaka jakie kto gdzie kiedy"
        }
        "zh" => "的 了 是 吗 呢 在 和 有 什么 哪些 哪个 多少 怎么 如何 是否 谁",
        "ja" => "の は が を に で と も か です ます とは",
        _ => "",
    }
}

fn algorithm(code: &str) -> Option<Algorithm> {
    use Algorithm::*;
    Some(match code {
        "ar" => Arabic,
        "ca" => Catalan,
        "da" => Danish,
        "de" => German,
        "el" => Greek,
        "en" => English,
        "eo" => Esperanto,
        "es" => Spanish,
        "et" => Estonian,
        "eu" => Basque,
        "fi" => Finnish,
        "fr" => French,
        "ga" => Irish,
        "hi" => Hindi,
        "hu" => Hungarian,
        "hy" => Armenian,
        "id" => Indonesian,
        "it" => Italian,
        "lt" => Lithuanian,
        "ne" => Nepali,
        "nl" => Dutch,
        "no" | "nb" | "nn" => Norwegian,
        "pl" => Polish,
        "pt" => Portuguese,
        "ro" => Romanian,
        "ru" => Russian,
        "sr" | "hr" | "bs" => Serbian,
        "sv" => Swedish,
        "ta" => Tamil,
        "tr" => Turkish,
        "yi" => Yiddish,
        // What these pages hold in Latin letters is mostly English.
        "zh" | "ja" | "ko" | "th" => English,
        _ => return None,
    })
}
