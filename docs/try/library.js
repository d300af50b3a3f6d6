// Asks fiveup, which runs in a worker and answers in the order that it was asked.

const waiting = [];
let worker;

function startWorker() {
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => {
    if (data.progress) waiting[0]?.onProgress?.(data.progress);
    else if ("error" in data) waiting.shift().reject({ message: data.error, field: data.field });
    else waiting.shift().resolve(data.result);
  };
  worker.onerror = (event) => {
    const message = event.message ?? "the page's worker script could not be run";
    for (const { reject } of waiting.splice(0)) reject({ message });
  };
}

export function ask(action, request = {}, onProgress = null) {
  return new Promise((resolve, reject) => {
    if (!worker) startWorker();
    waiting.push({ resolve, reject, onProgress });
    worker.postMessage({ action, request: JSON.stringify(request) });
  });
}
