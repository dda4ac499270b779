//! Joins the checker's front for the site (`src/site/`) to JavaScript.

use std::time::Duration;

use baem::__site as site;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../src/checker/protocol.ts').Host")]
    pub type Page;

    #[wasm_bindgen(method, catch, js_name = perform)]
    async fn perform_order(this: &Page, order: String) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method)]
    fn progress(this: &Page, progress: String);

    #[wasm_bindgen(method)]
    fn report(this: &Page, report: String);

    #[wasm_bindgen(typescript_type = "{ drawn(done: number, total: number): void }")]
    pub type Counter;

    #[wasm_bindgen(method)]
    fn drawn(this: &Counter, done: usize, total: usize);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_name = String)]
    fn to_text(value: JsValue) -> String;
}

impl site::Host for Page {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }

    async fn perform(&self, order: String) -> Result<String, String> {
        self.perform_order(order).await.map(to_text).map_err(to_text)
    }

    fn show_progress(&self, progress: String) {
        self.progress(progress);
    }

    fn show_report(&self, report: String) {
        self.report(report);
    }
}

#[wasm_bindgen]
pub async fn answer(request: String, page: Page) -> Result<String, String> {
    site::answer(&request, &page).await
}

#[wasm_bindgen]
pub fn picture(
    game: &str,
    format: &str,
    language: &str,
    counter: &Counter,
) -> Result<Vec<u8>, String> {
    site::picture(game, format, language, |done, total| counter.drawn(done, total))
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    site::decode(bytes)
}
