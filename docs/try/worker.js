// Runs fiveup under Pyodide, away from the page's own thread so that the page never freezes.

const runtime = new URL("runtime/", import.meta.url);
const report = (progress) => postMessage({ progress });

async function download(name, onBytes = () => {}) {
  // A file keeps its name from one build to the next, so a cached copy has to be checked.
  const response = await fetch(new URL(name, runtime), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} could not be downloaded (error ${response.status})`);
  const counter = new TransformStream({
    transform(chunk, output) {
      onBytes(chunk.length);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

async function start() {
  const { sizes, packages } = JSON.parse(new TextDecoder().decode(await download("files.json")));
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let done = 0;
  const count = (bytes) => report({ text: "Downloading Python…", done: (done += bytes), total });

  // Pyodide reports no progress, and waits for ever if its WebAssembly is missing or cannot
  // run. So its files are fetched and checked here, and its own requests are given those.
  const fetched = Object.keys(sizes).map(async (name) => [name, await download(name, count)]);
  const files = Object.fromEntries(await Promise.all(fetched));
  if (!WebAssembly.validate(files["pyodide.asm.wasm"])) {
    throw new Error("this browser cannot run the page's WebAssembly");
  }
  self.fetch = async (address) => {
    const headers = { "Content-Type": "application/wasm" };
    return new Response(files[String(address).split("/").at(-1)], { headers });
  };

  report({ text: "Starting Python…" });
  const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
  const python = await loadPyodide({ indexURL: runtime.href });
  report({ text: "Loading fiveup…" });
  for (const name of packages) python.unpackArchive(files[name], "zip");
  return python.pyimport("tryit").answer;
}

// The first question starts Python, so that a failure always has someone to be reported to.
let started;

onmessage = async ({ data: { action, request } }) => {
  try {
    const answer = await (started ??= start());
    postMessage(JSON.parse(answer(action, request)));
  } catch (error) {
    console.error(error);
    // The last line of a Python traceback is the one that says what went wrong.
    postMessage({ error: String(error.message ?? error).trim().split("\n").at(-1) });
  }
};
