//! The exported functions, in a real browser.
#![cfg(target_arch = "wasm32")]

use js_sys::{JSON, Reflect};
use tempter_of_the_bone::wasm::{Search, count, judge, solve, times};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const NOTHING: JsValue = JsValue::UNDEFINED;
const GAP: &str = "SD./.X./...";

fn js(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

/// The value under these keys, as JSON.
fn field(value: &JsValue, keys: &str) -> String {
    let found =
        keys.split('.').fold(value.clone(), |at, key| Reflect::get(&at, &key.into()).unwrap());
    JSON::stringify(&found).unwrap().into()
}

fn ok<T>(result: Result<T, impl Into<JsValue>>) -> T {
    result.map_err(Into::into).unwrap()
}

fn thrown<T>(result: Result<T, impl Into<JsValue>>) -> JsValue {
    let error = result.err().expect("it throws").into();
    assert!(wasm_bindgen::JsCast::is_instance_of::<js_sys::Error>(&error));
    error
}

#[wasm_bindgen_test]
fn a_yes_has_its_path_and_a_no_its_reason() {
    let yes = ok(solve("2 2 3 SD/..".into(), NOTHING, NOTHING));
    assert_eq!((field(&yes, "answer"), field(&yes, "t")), ("\"YES\"".into(), "3".into()));
    assert_eq!(field(&yes, "path"), "[[0,0],[1,0],[1,1],[0,1]]");

    let no = ok(solve("2 2 3 SD/..".into(), 2.into(), NOTHING));
    assert_eq!(field(&no, "answer"), "\"NO\"");
    assert_eq!(field(&no, "reason.kind"), "\"parity\"");
}

#[wasm_bindgen_test]
fn t_is_never_coerced() {
    let numbers = [-1.0, 2.5, f64::NAN, f64::INFINITY, 2f64.powi(32)].map(JsValue::from);
    for t in numbers.into_iter().chain(["abc".into(), "3".into(), true.into()]) {
        assert_eq!(field(&thrown(solve(GAP.into(), t.clone(), NOTHING)), "code"), "\"bad-time\"");
        assert_eq!(field(&thrown(Search::new(GAP.into(), t, NOTHING)), "code"), "\"bad-time\"");
    }
}

#[wasm_bindgen_test]
fn bad_input_throws_with_its_place_and_leaves_the_module_usable() {
    let error = thrown(judge("2 2 1\nSD\n.?".into(), NOTHING));
    let fields = ["code", "line", "column"].map(|key| field(&error, key));
    assert_eq!(fields, ["\"unknown-cell\"", "3", "2"]);
    for (error, code) in [
        (thrown(solve(7.into(), 1.into(), NOTHING)), "bad-text"),
        (thrown(solve(GAP.into(), NOTHING, NOTHING)), "no-time"),
        (thrown(times("1 2 1 SD 1 2 1 SD".into(), NOTHING)), "several-cases"),
        (thrown(times(GAP.into(), js(r#"{"seconds": -1}"#))), "bad-option"),
        (thrown(times(GAP.into(), 5.into())), "bad-option"),
        (thrown(Search::new(GAP.into(), 1.into(), js(r#"{"rules": ["luck"]}"#))), "bad-option"),
        (thrown(Search::new(GAP.into(), 1.into(), js(r#"{"order": "dddd"}"#))), "bad-option"),
    ] {
        assert_eq!(field(&error, "code"), format!("{code:?}"));
    }
    assert_eq!(ok(judge("1 2 1 SD".into(), NOTHING)), "YES\n");
}

#[wasm_bindgen_test]
fn the_judge_cases_get_their_answers() {
    for (input, output) in [
        (include_str!("cases/judge/mixed.in"), include_str!("cases/judge/mixed.out")),
        (include_str!("cases/judge/hard.in"), include_str!("cases/judge/hard.out")),
    ] {
        assert_eq!(ok(judge(input.into(), js(r#"{"seconds": 600}"#))), output);
    }
}

#[wasm_bindgen_test]
fn times_and_counts_see_a_gap() {
    assert_eq!(field(&ok(times(GAP.into(), NOTHING)), "yes"), "[1,7]");
    let counts = field(&ok(count(GAP.into(), NOTHING)), "counts");
    assert_eq!(counts, r#"[{"t":1,"paths":"1"},{"t":7,"paths":"1"}]"#);
}

#[wasm_bindgen_test]
fn out_of_budget_is_never_a_no() {
    let maze = include_str!("cases/large/scatter-64-20a.txt");
    let no_time = || js(r#"{"seconds": 0}"#);
    assert_eq!(field(&ok(solve(maze.into(), 2779.into(), no_time())), "answer"), "\"UNKNOWN\"");
    assert_ne!(field(&thrown(count(maze.into(), no_time())), "code"), "undefined");
}

#[wasm_bindgen_test]
fn a_search_steps_and_counts() {
    let options = js(r#"{"rules": ["door"], "order": "rdlu"}"#);
    let mut search = ok(Search::new("SD/..".into(), 3.into(), options));
    assert_eq!([(); 3].map(|()| search.step()), ["called", "cut", "returned"]);
    assert_eq!(search.answer(), None);
    assert!(ok(search.run(f64::INFINITY.into())));
    assert_eq!((search.answer().as_deref(), search.calls()), (Some("YES"), 5.0));
    assert_eq!(field(&search.cuts(), "door"), "1");
}
