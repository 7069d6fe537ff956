//! The theme's own words in one language.

use std::collections::BTreeMap;

use jiff::civil::Date;

pub type WordList = BTreeMap<String, String>;

#[derive(Clone, Default)]
pub struct Words {
    /// The language that they are in, which is English where the theme lacks the page's.
    pub language: String,
    pub list: WordList,
}

impl Words {
    pub fn get(&self, key: &str) -> &str {
        self.list.get(key).map_or_default(String::as_str)
    }

    pub fn date(&self, date: Date) -> String {
        let month = self.get("months").split(',').nth(date.month() as usize - 1);
        (self.get("date").replace("{day}", &date.day().to_string()))
            .replace("{month}", month.unwrap_or_default().trim())
            .replace("{year}", &date.year().to_string())
            .replace("{iso}", &date.to_string())
    }
}
