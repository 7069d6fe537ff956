//! Which spellings find which pages.

use super::NOTHING;
use crate::in_memory::Answering;

#[track_caller]
fn assert_found(language: &str, text: &str, queries: &[&str]) {
    let site = Answering::saying(language, &[text]);
    for query in queries {
        let answer = site.search(query);
        assert!(answer["total"] == 1 && answer.get("unmatched").is_none(), "{query}: {answer}");
    }
}

#[test]
fn languages_named_with_signs_are_told_apart() {
    let site =
        Answering::saying("en", &["Raytracer in C++", "Payroll in C#", "Bootloader in C", "Cats"]);
    assert_eq!(site.titles("c++"), ["0"]);
    assert_eq!(site.titles("c#"), ["1"]);
    assert_eq!(site.titles("c"), ["2"]);
}

#[test]
fn a_leading_dot_is_part_of_a_name() {
    let site =
        Answering::saying("en", &["A fishing net", "Invoices on .NET.", "A shop on ASP.NET"]);
    assert_eq!(site.titles(".net"), ["1", "2"]);
    assert_eq!(Answering::saying("en", &["A fishing net"]).titles(".NET"), NOTHING);
    assert_found("en", "Edit your gitignore", &[".gitignore"]);
}

#[test]
fn joined_words_are_found_whole_and_in_parts() {
    assert_found("en", "Bot in Node.js", &["node.js", "nodejs", "node", "Node JS"]);
    assert_found(
        "en",
        "An e-bike tracker using max_speed",
        &["e-bike", "ebike", "bike", "speed", "max_speed"],
    );
    assert_found("en", "An ebike, set to max speed", &["e-bike", "max_speed"]);
    assert_found("en", "Call os.path.join", &["os.path", "path.join"]);
}

#[test]
fn a_dotted_name_is_not_its_parts_apart() {
    let site = Answering::saying("en", &["Next steps with Node.js"]);
    assert_eq!(site.search("three.js")["unmatched"][0], "three.js");
    assert_eq!(site.titles("three.js"), NOTHING);
}

#[test]
fn numbers_and_versions_are_words() {
    assert_found("de", "ISO 27001 mit n8n", &["27001", "n8n"]);
    let site = Answering::saying("en", &["Rust 1.50.2", "Rust 1.5.0", "50 ways, 1 tool"]);
    assert_eq!(site.titles("1.50"), ["0"]);
    assert_eq!(site.titles("27002"), NOTHING);
}

#[test]
fn possessives_and_elisions_come_off() {
    assert_found(
        "en",
        "Orbit's logs. La memoria dell’agente.",
        &["orbit", "agente", "dell'agente", "Orbit’s"],
    );
    assert_found("fr", "Un hôpital", &["l'hôpital", "hopital"]);
}

#[test]
fn german_compounds_are_found_by_their_parts() {
    assert_eq!(
        Answering::saying("de", &["Rechnungsverwaltung", "Verwaltung"]).titles("verwaltung"),
        ["1", "0"]
    );
    assert_found("de", "Eine Wissensdatenbank", &["datenbank", "Datenbanken", "wissen"]);
    assert_found("de", "Die Verwaltung von Rechnungen", &["Rechnungsverwaltung"]);
    assert_found("de", "Das Lager und die Software", &["Lagersoftware"]);
    assert_eq!(Answering::saying("de", &["Ein Auftrag", "Ein RAG-System"]).titles("rag"), ["1"]);
}

#[test]
fn accents_do_not_matter() {
    assert_found(
        "it",
        "Caffè a Tromsø e Łódź",
        &["caffe", "caffe\u{300}", "tromso", "lodz", "CAFFÈ"],
    );
    assert_found("de", "Brücke an der Straße", &["brucke", "bruecke", "strasse", "Brücken"]);
    assert_found("de", "Die Bruecke ueber den Fluss", &["Brücke", "Fluß"]);
    assert_found("de", "Daten\u{ad}schutz, ＡＢＣ und ﬁlter", &["datenschutz", "abc", "filter"]);
}

#[test]
fn each_language_has_its_stems() {
    let site = Answering::saying("es", &["Las canciones", "Una canción", "Un cantante"]);
    assert_eq!(site.titles("canción"), ["1", "0"]);
    assert_found("ru", "Поиск по документам", &["документы", "поиска"]);
    assert_found("en", "Her availability for studies", &["available", "study", "studying"]);
}

#[test]
fn scripts_without_spaces_are_found_by_whole_words() {
    let japanese =
        Answering::saying("ja", &["図書館検索アプリ", "地図を描く", "インターネットの本"]);
    assert_eq!(japanese.titles("図書館"), ["0"]);
    assert_eq!(japanese.titles("図書館のアプリはありますか"), ["0"]);
    assert_eq!(japanese.titles("本"), ["2"]);
    assert_eq!(japanese.search("クバネティス")["unmatched"][0], "クバネティス");
    assert_eq!(japanese.titles("ネットワーク"), NOTHING);

    let chinese = Answering::saying("zh", &["我用Rust写了搜索引擎", "机器学习笔记"]);
    assert_eq!(chinese.titles("搜索"), ["0"]);
    assert_eq!(chinese.titles("rust"), ["0"]);
    assert_eq!(chinese.titles("她有机器学习的经验吗"), ["1"]);

    let thai = Answering::saying("th", &["ระบบค้นหาห้องสมุด", "แผนที่ของเมือง"]);
    assert_eq!(thai.titles("ห้องสมุด"), ["0"]);
    assert_eq!(thai.titles("โรงพยาบาล"), NOTHING);
}

#[test]
fn korean_particles_do_not_hide_a_word() {
    assert_found(
        "ko",
        "데이터베이스를 만들고 책이 나왔다",
        &["데이터베이스", "데이터베이스는", "책", "책을"],
    );
}

#[test]
fn forms_that_no_page_has_are_found() {
    assert_found("en", "Automation notes", &["automations", "automated", "note"]);
    assert_found("en", "We stop, hope and study", &["stopped", "hoping", "hoped", "studies"]);
    assert_found("en", "The processes of a deployment", &["process", "deployed"]);
    assert_found("de", "Wir verhindern es", &["verhindert"]);
}

#[test]
fn the_words_inside_a_name_are_found_below_the_plain_words() {
    let site = Answering::saying("en", &["readTideGauge and ReactJS", "The tide gauge in React"]);
    for query in ["tide gauge", "gauge", "React"] {
        assert_eq!(site.titles(query), ["1", "0"], "{query}");
    }
    assert_eq!(Answering::saying("en", &["JavaScript, useJavaScript"]).titles("java"), NOTHING);
}

#[test]
fn a_number_is_found_however_it_is_written() {
    assert_found("en", "12,500 euros, 250 mm, v2.1.0", &["12500", "12,500", "250mm", "2.1.0"]);
    assert_found("en", "12500 euros, 250mm, 2.1.0", &["12,500", "250 mm", "v2.1.0"]);
    assert_found("de", "12.500 Euro", &["12500", "12,500"]);
}

#[test]
fn an_emoji_is_a_word() {
    assert_eq!(Answering::saying("en", &["Rust🦀!", "Python 🐍"]).titles("🦀"), ["0"]);
}

#[test]
fn arabic_persian_and_hebrew_are_found_in_any_spelling_and_behind_prefixes() {
    assert_found("ar", "بالقطار سفينة", &["قطار", "القطار", "سفينه"]);
    assert_found("fa", "کشتی ۱۲", &["كشتي", "12"]);
    assert_found("he", "נסענו ברכבת אל נמל", &["רכבת", "הרכבת", "בנמל"]);
}

#[test]
fn a_long_word_in_katakana_is_found_only_whole() {
    let site = Answering::saying("ja", &["ファイアウォールの設定", "ファイルの設定"]);
    assert_eq!(site.titles("ファイアウォール"), ["0"]);
}

#[test]
fn a_name_in_katakana_is_found_without_its_middle_dot() {
    assert_found("ja", "ミラ・ハルベリング", &["ミラハルベリング", "ミラ・ハルベリング"]);
    assert_found("ja", "ミラ・デ・ハル", &["ミラデハル", "ハル"]);
}

#[test]
fn punctuation_is_never_syntax() {
    assert_found(
        "en",
        "Tip: pass --force",
        &["tip:", "--force", "(force", "\"force", "force*", "-tip"],
    );
    assert_eq!(Answering::saying("en", &["Tip"]).titles("?!"), NOTHING);
}

#[test]
fn names_of_object_properties_are_ordinary_words() {
    assert_found("en", "The constructor sets __proto__", &["constructor", "__proto__"]);
}
