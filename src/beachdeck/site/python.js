/** @file Starts Python in a worker, with Beachdeck installed. */

/**
 * Where the files are, as the export wrote it. `bytes` is the size of those that are counted.
 * `device` is what the page's `navigator` says.
 * @typedef {{runtime: string, bytes: number, lock: object, device: object}} Python
 */

const PACKAGES = "/beachdeck";

/**
 * @param {Python} python
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<{browser: any, blobs: object}>} `browser` is the module `beachdeck.site.browser`.
 */
export async function startPython({ runtime, bytes, lock, device }, onProgress = () => {}) {
  // Pyodide avoids wasm-gc, which crashes iOS (WebKit bug 293113). It tells an iPad from a Mac by
  // `maxTouchPoints`, which a worker's navigator lacks.
  for (const [name, value] of Object.entries(device)) {
    Object.defineProperty(navigator, name, { value });
  }
  const own = (/** @type {string} */ name) =>
    new URL(`../python/${name}.pack`, import.meta.url).href;
  const indexURL = new URL(runtime, import.meta.url).href;
  let loaded = 0;
  const broken = watchDownloads((count) => {
    loaded += count;
    onProgress(Math.min(loaded / bytes, 1));
  });
  const zips = Promise.all([own("beachdeck"), own("libraries")].map(bytesOf));
  const starting = Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]).then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      stdLibURL: own("stdlib"),
      lockFileContents: lock,
      env: { PYTHONPATH: `${PACKAGES}:/libraries.zip` },
    }),
  );
  const [pyodide, [packages, libraries]] = await Promise.race([
    Promise.all([starting, zips]),
    broken,
  ]);
  pyodide.unpackArchive(packages, "zip", { extractDir: PACKAGES });
  pyodide.FS.writeFile("/libraries.zip", libraries);
  // Neither was there when Python first looked.
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  return { browser: pyodide.pyimport("beachdeck.site.browser"), blobs: blobsIn(pyodide.FS) };
}

/**
 * Lets Python read a Blob a piece at a time, as a file.
 * @param {any} files Emscripten's file system.
 */
function blobsIn(files) {
  return {
    /** @type {(data: Blob, folder: string, name: string) => void} */
    mount(data, folder, name) {
      files.mkdir(folder);
      files.mount(files.filesystems.WORKERFS, { blobs: [{ name, data }] }, folder);
    },
    /** @param {string} folder */
    unmount(folder) {
      files.unmount(folder);
      files.rmdir(folder);
    },
  };
}

/** @param {string} url */
async function bytesOf(url) {
  return new Uint8Array(await (await fetch(url)).arrayBuffer());
}

/** @param {Response} answer */
export function unpacked(answer) {
  return new Response(answer.body?.pipeThrough(new DecompressionStream("gzip")));
}

/**
 * Stands between Pyodide and its downloads: it reports no progress, waits for ever after one has
 * failed, and cannot unpack ours.
 * @param {(count: number) => void} onBytes
 * @returns {Promise<never>} Fails when one does.
 */
function watchDownloads(onBytes) {
  const [plainFetch, instantiate] = [fetch, WebAssembly.instantiateStreaming];
  /** @param {Response} answer */
  const count = async (answer) => {
    if (!answer.ok || !answer.body) throw new Error(`${answer.url} gave ${answer.status}`);
    const reader = answer.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      onBytes(part.value.length);
    }
  };
  return new Promise((_, fail) => {
    self.fetch = (...asked) => {
      const answer = plainFetch(...asked);
      answer.then((each) => count(each.clone())).catch(fail);
      return String(asked[0]).endsWith(".pack") ? answer.then(unpacked) : answer;
    };
    WebAssembly.instantiateStreaming = async (coming, imports) => {
      const answer = await coming;
      // A plain file host may not know the type, and streaming insists on it.
      const typed = answer.headers.get("content-type") === "application/wasm";
      const made = typed
        ? instantiate(answer, imports)
        : WebAssembly.instantiate(await answer.arrayBuffer(), imports);
      made.catch(fail);
      return made;
    };
  });
}
