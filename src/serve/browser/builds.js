// Tells of the latest build. A browser opens only six connections to a host, so one window listens
// to the server and tells the others. When it closes, the next takes over.

/** @typedef {{version: string, error: string | null, warnings: string[]}} Build */

const NAME = "toolmatter-builds";

/** @param {(build: Build) => void} listener Called with the latest build, and with each later one. */
export function onBuild(listener) {
  const channel = new BroadcastChannel(NAME);
  /** @type {Build | undefined} Known only to the window that listens to the server. */
  let latest;
  channel.onmessage = ({ data }) => {
    if (data) listener(data);
    else if (latest) channel.postMessage(latest);
  };
  channel.postMessage(null);
  navigator.locks.request(NAME, () => {
    const events = new EventSource(new URL("events", import.meta.url));
    events.onmessage = ({ data }) => {
      latest = /** @type {Build} */ (JSON.parse(data));
      channel.postMessage(latest);
      listener(latest);
    };
    return new Promise(() => {});
  });
}
