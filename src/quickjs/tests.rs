use std::time::Duration;

use serde_json::{Value, json};

use super::{Bundle, Limits, Outcome, Runtime};

const HEAD: &str = r#"{"format":1,"runtime":"r.js","manifest":"m.json","baseUrl":"/sub/"}"#;

/// A site whose every call runs `body`.
fn site(body: &str) -> Bundle {
    let script = format!(
        "let calls = 0;
         export const openSite = (head, host) => ({{ async call(name, input, options) {{ {body} }} }});"
    );
    let read = move |path: &str| match path {
        "toolmatter/index.json" => Some(HEAD.into()),
        "toolmatter/r.js" => Some(script.clone().into()),
        _ => Some(format!("text of {path}").into()),
    };
    Bundle::new(read).unwrap()
}

fn failure(body: &str, limits: Limits) -> String {
    let runtime = Runtime::start(&site(body), limits).unwrap();
    runtime.call("tool", &Value::Null, None).unwrap_err().to_string()
}

#[test]
fn one_instance_answers_many_calls() {
    let body = "return [name, input, options.page, host.root, ++calls]";
    let runtime = site(body).start().unwrap();
    let first = runtime.call("a", &json!({"q": "ü\0😀"}), Some("/x/")).unwrap();
    assert_eq!(first, json!(["a", {"q": "ü\0😀"}, "/x/", "/sub/", 1]));
    assert_eq!(runtime.call("b", &json!(7), None).unwrap(), json!(["b", 7, null, "/sub/", 2]));
}

#[test]
fn a_runtime_without_outcomes_fails_only_with_a_lone_error() {
    let runtime = site("return input").start().unwrap();
    let attempt = |reply| runtime.attempt("echo", reply, None).unwrap();
    let (refusal, data) = (json!({"error": "No."}), json!({"mean": 3, "error": "small"}));
    assert_eq!(attempt(&refusal), Outcome::Failure("No.".into()));
    assert_eq!(attempt(&data), Outcome::Answer(data.clone()));
}

#[test]
fn the_script_reads_only_its_own_folder() {
    let runtime = site("return host.load(input).catch((error) => error.message)").start().unwrap();
    let load = |path| runtime.call("load", &json!(path), None).unwrap();
    assert_eq!(load("a/b.json"), "text of toolmatter/a/b.json");
    for path in ["../page.html", "a/../../page.html", "/page.html", "%2e%2e/a", "..\\a", "a?b"] {
        assert_eq!(load(path), format!("cannot read toolmatter/{path}"));
    }
}

#[test]
fn a_script_that_never_ends_is_stopped() {
    let brief = Limits { time: Duration::from_millis(200), ..Limits::default() };
    assert!(failure("for (;;);", brief).contains("ran past the limit"));
    assert!(failure("for (;;) await 0;", brief).contains("ran past the limit"));
    assert!(failure("for (;;) await host.load('a');", brief).contains("ran past the limit"));
    assert!(failure("/(a+)+b/.test('a'.repeat(99))", brief).contains("ran past the limit"));
    assert!(failure("await new Promise(() => {})", Limits::default()).contains("never answered"));
    assert!(failure("(function f() { f(); })()", Limits::default()).contains("stack"));
}

#[test]
fn a_script_that_hoards_memory_is_stopped() {
    let small = Limits { memory_bytes: 8 << 20, ..Limits::default() };
    let message = failure("for (const all = []; ; ) all.push(new Uint8Array(1 << 20));", small);
    assert!(message.contains("out of memory"), "{message}");
}

#[test]
fn the_script_can_import_nothing_itself() {
    for name in ["os", "qjs:std", "./r2.js"] {
        let message = failure(&format!("await import('{name}')"), Limits::default());
        assert!(message.contains("could not load module"), "{message}");
    }
}

#[test]
fn a_runtime_says_when_its_cache_is_full() {
    let body =
        "(globalThis.kept ??= []).push(new Uint8Array(input << 20)); return 'a'.repeat(2 << 20)";
    let runtime = site(body).start().unwrap();
    let is_full_after = |mebibytes: u32| {
        runtime.call("keep", &json!(mebibytes), None).unwrap();
        runtime.has_outgrown(16 << 20)
    };
    assert_eq!([is_full_after(8), is_full_after(0), is_full_after(9)], [false, false, true]);
}

#[test]
fn another_format_is_named() {
    let error = Bundle::new(|_| Some(br#"{"format":99}"#.into())).err().unwrap();
    assert!(error.to_string().contains("has format 99"), "{error}");
}
