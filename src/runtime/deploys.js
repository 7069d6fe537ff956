// Keeps a host on the latest deploy of a site, in a browser and outside one.

/** After this long, a call asks again whether there has been a deploy. */
const FRESH_MILLISECONDS = 60_000;
/** A check this recent was made for the call at hand. */
const JUST_NOW_MILLISECONDS = 50;
/** A check that failed is not repeated for this many times as long as it took. */
const BACK_OFF = 5;

/**
 * @template {{version?: string}} Deploy
 * @param {Deploy} deploy
 * @param {() => Promise<Deploy>} reopen Opens the site as it is deployed now.
 * @param {(error: import("./types.js").Json) => unknown} mayBeStale Whether a later deploy might not
 *   fail with this error.
 * @returns {<T>(ask: (on: Deploy) => Promise<T>, freshMilliseconds?: number,
 *   isMiss?: (answer: T) => unknown) => Promise<T>} Asks the deploy at hand. After a miss or such an
 *   error it looks for a later deploy, and asks that one instead.
 */
export function followDeploys(deploy, reopen, mayBeStale) {
  let checked = Date.now();

  async function check() {
    const started = Date.now();
    checked = started;
    try {
      const latest = await reopen();
      if (latest.version !== deploy.version) deploy = latest;
    } catch {
      // What is loaded still answers, and a host that stalls must not delay every call.
      checked += (Date.now() - started) * BACK_OFF;
    }
  }

  return async (ask, freshMilliseconds = FRESH_MILLISECONDS, isMiss = () => false) => {
    const age = Date.now() - checked;
    if (age >= freshMilliseconds) await check();
    const asked = deploy;
    const isReplaced = () => check().then(() => deploy !== asked);
    // A miss is worth a check, unless the head was read for this very call.
    const isUnchecked = age >= JUST_NOW_MILLISECONDS && age < freshMilliseconds;
    return ask(asked).then(
      async (answer) =>
        isUnchecked && isMiss(answer) && (await isReplaced()) ? ask(deploy) : answer,
      async (error) => {
        if (mayBeStale(error) && (await isReplaced())) return ask(deploy);
        throw error;
      },
    );
  };
}
