/** A host that has not answered after this long is taken to be out of reach. */
const TIME_LIMIT_MS = 10_000;

/**
 * Rejects if the work takes too long. Its signal aborts then, and when `signal` does.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} work
 * @param {{signal?: AbortSignal, ms?: number}} [options]
 * @returns {Promise<T>}
 */
export function inTime(work, { signal, ms = TIME_LIMIT_MS } = {}) {
  const limit = new AbortController();
  signal?.addEventListener("abort", () => limit.abort());
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(Error("no answer in time"));
      limit.abort();
    }, ms);
    work(limit.signal)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
