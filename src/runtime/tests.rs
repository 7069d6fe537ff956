//! What Rust and JavaScript both do, they must do alike.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rquickjs::{Context, Function, Module, Runtime};

use crate::wire::to_json;
use crate::words::{Splitter, Token, fold, transliterate};

/// Hands `test` a JavaScript `function` that sees the exports of `modules`, each of which comes
/// after those that it imports.
fn with_function(modules: &[&str], function: &str, test: impl FnOnce(&dyn Fn(&str) -> String)) {
    Context::full(&Runtime::new().unwrap()).unwrap().with(|ctx| {
        for path in ["generated/constants.js"].iter().chain(modules) {
            let source = std::fs::read(format!("src/runtime/{path}")).unwrap();
            let (module, _) = Module::declare(ctx.clone(), *path, source).unwrap().eval().unwrap();
            ctx.globals().set("exports", module.namespace().unwrap()).unwrap();
            ctx.eval::<(), _>("Object.assign(globalThis, exports)").unwrap();
        }
        let tested: Function = ctx.eval(function).unwrap();
        test(&|text| tested.call((text,)).unwrap());
    });
}

/// Checks that `function` prints what `expected` does, for texts that fit `pattern`.
fn assert_alike(modules: &[&str], function: &str, pattern: &str, expected: fn(&str) -> String) {
    let rng_seed = RngSeed::Fixed(1);
    let config = Config { cases: 3000, rng_seed, failure_persistence: None, ..Config::default() };
    with_function(modules, function, |tested| {
        let check = |text: String| {
            prop_assert_eq!(tested(&text), expected(&text));
            Ok(())
        };
        TestRunner::new(config).run(&pattern, check).unwrap();
    });
}

#[test]
fn both_split_and_fold_words_alike() {
    let function = "(text) => splitWords(text).map((token) => \
        `${+takesPosition(token)} ${token.word} ${fold(token.word)} ${transliterate(token.word)}\\n`).join('')";
    // The middle dot is left out, since only pages are paired across it.
    let pattern = "([a-cA-Cs0-2]{1,3}|[,.\u{a0}]?[01]{3}|v|n['’]t|JavaScript|[☀-➿🏺-🐁]|ال|[ٰ-۹]|\
                   [ .'’_#+)`-]|\\+\\+|NET|a{63}|[À-žΑ-ωА-яא-תء-ٟऀ-ॿ]|[\u{300}-\u{308}\u{ad}\u{200d}\u{3099}]|\
                   [ก-๛ぁ-ヺー-ヿ一-丁가-갂ᄀ-나-ᅢｦ-ﾟ𠀀\u{f900}]|[Ａ-Ｃ²½ﬁ™Ⅳ⒈ⓐ😀。]){0,14}";
    assert_alike(
        &["text/spelling.js", "text/variants.js", "text/words.js"],
        function,
        pattern,
        |text| {
            let mut lines = String::new();
            Splitter::default().split(text, |word, token| {
                if matches!(token, Token::Capitals | Token::Joints) {
                    return;
                }
                let typed = transliterate(word).unwrap_or(fold(word).into());
                lines +=
                    &format!("{} {word} {} {typed}\n", u8::from(token == Token::Word), fold(word));
            });
            lines
        },
    );
}

#[test]
fn both_give_a_page_the_same_key() {
    let pattern = "(/(a|index|e\u{301}|b\\.c)){0,3}(/|\\.html|\\.htm)?";
    assert_alike(&["text/address.js"], "pageKey", pattern, crate::address::page_key);
}

#[test]
fn the_runtime_restores_the_texts_that_the_index_shortens() {
    let function = "(json) => JSON.stringify(decodeSorted(JSON.parse(json)))";
    let long = "a".repeat(80);
    let texts = ["", "2024-01-09", "2024-01-10", &long, &long, "ab", "aé😀", "aé😁", "aéz", "b"];
    with_function(&["index/numbers.js"], function, |tested| {
        assert_eq!(tested(&to_json(&crate::index::encode_sorted(&texts))), to_json(&texts));
    });
}

#[test]
fn the_runtime_reads_the_sets_that_the_index_writes() {
    let function =
        "(text) => { const [size, set] = text.split(' '); return decodeSet(set, +size).join(''); }";
    let members: String =
        [1, 56, 57, 58, 1994, 1995, 70_000].iter().map(|&run| "1".repeat(run) + "0").collect();
    let set = crate::index::encode_set(members.chars().map(|flag| flag == '1'));
    with_function(&["index/numbers.js"], function, |tested| {
        assert_eq!(tested(&format!("{} {set}", members.len())), members);
    });
}
