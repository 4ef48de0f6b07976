//! The page's third module, which only the worker that runs a person's program loads. The feature
//! `examiner` builds it in place of `mod.rs`. None of it is promised to other callers.
//!
//! What comes in is JSON, which crosses the border many times faster than objects do.

use js_sys::Function;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::examiner::inspection::Transcript;
use crate::examiner::{self, Build, Executable, Language, LezerNode, Limits, News, Run, Trace};
use crate::text::read_cases;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import(\"../js/runner/subject.js\").Subject")]
    pub type Subject;
    #[wasm_bindgen(method, js_name = build)]
    fn build_source(this: &Subject, source: &str, trial: bool) -> Built;
    #[wasm_bindgen(method, js_name = parse)]
    fn parse_source(this: &Subject, source: &str) -> String;

    pub type Built;
    #[wasm_bindgen(method, getter)]
    fn messages(this: &Built) -> String;
    #[wasm_bindgen(method, getter)]
    fn runs(this: &Built) -> bool;
    #[wasm_bindgen(method, js_name = run)]
    fn run_on(this: &Built, input: &str, limits: JsValue) -> String;
    #[wasm_bindgen(method, js_name = trace)]
    fn trace_on(this: &Built, input: &str, limits: JsValue, events: usize) -> String;
}

impl examiner::Subject for Subject {
    type Program = Built;

    fn build(&self, source: &str, trial: bool) -> Build<Built> {
        let built = self.build_source(source, trial);
        let messages: Build<Built> = from_json(&built.messages());
        Build { program: built.runs().then_some(built), ..messages }
    }

    fn parse(&self, source: &str) -> Vec<LezerNode> {
        from_json(&self.parse_source(source))
    }
}

impl Executable for Built {
    fn run(&self, input: &str, limits: Limits) -> Run {
        from_json(&self.run_on(input, to_js(&limits)))
    }

    fn trace(&self, input: &str, limits: Limits, events: usize) -> Trace {
        let (run, trace) = from_json(&self.trace_on(input, to_js(&limits), events));
        Trace { run, ..trace }
    }
}

#[wasm_bindgen]
pub struct Examiner(examiner::Examiner<Subject>);

#[wasm_bindgen]
impl Examiner {
    /// Builds the source.
    #[wasm_bindgen(constructor)]
    pub fn new(subject: Subject, language: &str, source: &str) -> Result<Self, JsError> {
        let language = Language::named(language).ok_or_else(|| JsError::new("no such language"))?;
        Ok(Self(examiner::Examiner::new(subject, language, source)))
    }

    /// `tell` hears of each piece of work, and gets a draft of the finding once it has its verdict.
    #[wasm_bindgen(unchecked_return_type = "Finding")]
    pub fn examine(
        &self,
        #[wasm_bindgen(unchecked_param_type = "(stage: string, draft?: Finding) => void")]
        tell: Function,
    ) -> JsValue {
        to_js(&self.0.examine(&|news| {
            let (stage, draft) = match news {
                News::Testing(stage) => (to_js(&stage), JsValue::UNDEFINED),
                News::Tracing => ("tracing".into(), JsValue::UNDEFINED),
                News::Proving => ("proving".into(), JsValue::UNDEFINED),
                News::Draft(finding) => ("tracing".into(), to_js(finding)),
            };
            tell.call2(&JsValue::NULL, &stage, &draft).unwrap_throw();
        }))
    }

    /// Its calls beside ours, without a whole examination.
    #[wasm_bindgen(unchecked_return_type = "Comparison | undefined")]
    pub fn compare(&self) -> JsValue {
        to_js(&self.0.compare())
    }

    /// What the program does on one case.
    #[wasm_bindgen(unchecked_return_type = "Play | undefined")]
    pub fn play(&self, text: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.play(&text.parse()?)))
    }

    /// What it does on the last of these cases, if the earlier ones change its answer.
    #[wasm_bindgen(js_name = playAfter, unchecked_return_type = "Play | undefined")]
    pub fn play_after(&self, text: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.play_after(&read_cases(text)?)))
    }

    /// The key to its trace on the last of these cases.
    #[wasm_bindgen(unchecked_return_type = "Inspection | undefined")]
    pub fn inspect(&self, text: &str) -> Result<JsValue, JsError> {
        Ok(to_js(&self.0.inspect(&read_cases(text)?)))
    }
}

/// Makes one portion of the test cases ahead of need. False if there is no such portion.
#[wasm_bindgen(js_name = prepareCases)]
pub fn prepare_cases(portion: usize) -> bool {
    examiner::prepare_cases(portion)
}

/// An output beside the right answers to its input.
#[wasm_bindgen(unchecked_return_type = "Transcript")]
pub fn transcribe(input: &str, output: &str) -> JsValue {
    to_js(&Transcript::new(input, output))
}

fn from_json<T: DeserializeOwned>(text: &str) -> T {
    serde_json::from_str(text).expect("the runners keep to their types")
}

fn to_js(value: &impl Serialize) -> JsValue {
    // Flattened fields would otherwise make a `Map`.
    value.serialize(&Serializer::new().serialize_maps_as_objects(true)).unwrap_throw()
}
