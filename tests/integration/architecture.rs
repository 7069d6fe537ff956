//! The modules depend on each other as `docs/architecture.md` says.

use std::fs;
use std::path::Path;

/// The names after `crate::` in a source, also within one pair of braces.
fn used_modules(source: &str) -> Vec<&str> {
    let first_name =
        |path: &'_ str| path.trim_start().find(|c: char| !c.is_alphanumeric()).unwrap_or(0);
    let paths = source.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => {
            list.split_inclusive([',', '}']).take_while(|it| !it.starts_with(';')).collect()
        }
        None => vec![rest],
    });
    paths.map(|path| &path.trim_start()[..first_name(path)]).collect()
}

#[test]
fn each_module_uses_only_those_above_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let page = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let table = page.split("| Module | Job |").nth(1).unwrap().split("\n\n").next().unwrap();
    let cells = table.lines().filter_map(|row| row.split('|').nth(1));
    let order: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let rank = |name: &str| order.iter().position(|it| *it == name);

    let (sources, mut faults) = (root.join("src"), Vec::new());
    for entry in walkdir::WalkDir::new(&sources).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&sources).unwrap();
        let is_test = path.iter().any(|name| name == "tests" || name == "tests.rs");
        if is_test || path.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        let module = path.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("the table lacks {module}"));
        let source = fs::read_to_string(entry.path()).unwrap();
        let later = used_modules(&source).into_iter().filter(|used| rank(used) > Some(own));
        faults.extend(later.map(|used| format!("{} uses {used}", path.display())));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
