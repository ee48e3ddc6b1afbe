"""Chromium, saying what an iPhone and an iPad say of themselves."""

import json

from playwright.sync_api import expect

from tests.support.site import FileHost, Visitor, run_in_workers

MAC = {
    "userAgent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15",
    "platform": "MacIntel",
    "maxTouchPoints": 0,
}
IPAD = MAC | {"maxTouchPoints": 5}
IPHONE = {
    "userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) Mobile Safari/604.1",
    "platform": "iPhone",
    "maxTouchPoints": 5,
}


def test_python_compiles_no_wasm_gc_on_an_iphone_or_an_ipad(browser, site_folder, tmp_path):
    """Pyodide keeps it in two small modules, which it makes only where it thinks that safe."""

    def small_modules(device):
        ana = Visitor(browser, host)
        ana.context.add_init_script(f"({_POSE})({json.dumps(device)})")
        ana.visit("#deck/snorkelin")
        expect(ana.page.locator(".deck-preview li").first).to_be_visible()
        exported = set(ana.page.workers[0].evaluate("exported"))
        ana.close()
        return exported - {"f"}  # Emscripten's wrapper of a JavaScript function

    with FileHost(run_in_workers(_NOTE_MODULES, site_folder, tmp_path / "site")) as host:
        assert small_modules(MAC) >= {"trampoline_call", "JsvError_Check"}
        assert small_modules(IPAD) == small_modules(IPHONE) == set()


# In the page only: a worker's navigator has no `maxTouchPoints`.
_POSE = """(device) => {
  for (const name in device) Object.defineProperty(navigator, name, { value: device[name] });
}"""

_NOTE_MODULES = """{
  self.exported = [];
  const { Module, compile, instantiate } = WebAssembly;
  const note = (bytes) => {
    if (bytes.byteLength < 10_000) {
      exported.push(...Module.exports(new Module(bytes)).map((each) => each.name));
    }
    return bytes;
  };
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(note(bytes)) });
  WebAssembly.compile = (bytes) => compile(note(bytes));
  WebAssembly.instantiate = (bytes, imports) => instantiate(note(bytes), imports);
}"""
