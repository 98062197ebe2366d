// Stopping a cell without losing Python. A busy worker reads no messages, and shared memory needs headers
// that most hosts do not send. But the worker can see whether an address of the page's still answers.

const EVERY_MS = 400;
const SIGINT = 2;

/**
 * The page's end. Returns what interrupts this worker's Python.
 * @param {Worker} worker
 */
export function leashOn(worker) {
  let address = "";
  const pull = () => {
    URL.revokeObjectURL(address);
    address = URL.createObjectURL(new Blob(["go on"]));
    worker.postMessage({ fangtyven: { type: "leash", address } }); // read once Python is idle again
  };
  pull();
  return pull;
}

/** @param {string} address */
function answers(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

// The worker's end: Pyodide's "interrupt buffer", which Python reads every few steps.
export function interruptBuffer() {
  let [address, due] = ["", 0];
  self.addEventListener("message", ({ data }) => {
    // In a browser where it never answers, Stop starts a new Python instead.
    if (data.fangtyven?.type === "leash") address = answers(data.fangtyven.address) ? data.fangtyven.address : "";
    due = performance.now() + EVERY_MS; // so that a click never waits for this
  });
  return {
    get 0() {
      if (!address || performance.now() < due) return 0;
      const goesOn = answers(address);
      due = performance.now() + EVERY_MS;
      if (goesOn) return 0;
      address = "";
      return SIGINT;
    },
    set 0(_) {},
  };
}
