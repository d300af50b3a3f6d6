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
    const message = { action, request: JSON.stringify(request) };
    waiting.push({ message, resolve, reject, onProgress });
    worker.postMessage(message);
  });
}

// Python cannot be interrupted, so its worker is replaced. Requests for this action are
// answered with null, and any others are sent again.
export function stop(action) {
  worker.terminate();
  for (const request of waiting.splice(0)) {
    if (request.message.action === action) request.resolve(null);
    else waiting.push(request);
  }
  startWorker();
  for (const { message } of waiting) worker.postMessage(message);
}
