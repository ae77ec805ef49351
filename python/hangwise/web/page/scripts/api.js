// Talks to the server. Addresses are relative, so the page works wherever it is mounted.

// In milliseconds: how long a request may take before it is sent again, and the pause before that.
const PATIENCE = 8000;
const RETRY_PAUSE = 1000;
const BUSY_STATUSES = [429, 503];

/**
 * A GET, or with a body a POST. An error has the server's line as its message, and the response's
 * `status`, which is 0 if none came.
 */
export async function ask(route, body, signal, method = body ? "POST" : "GET") {
  const request = { method, signal };
  if (body instanceof FormData) {
    request.body = body;
  } else if (body) {
    request.body = JSON.stringify(body);
    request.headers = { "Content-Type": "application/json" };
  }
  const response = await fetch(`api/${route}`, request).catch(() => null);
  const reply = await response?.json().catch(() => null);
  if (response?.ok && reply && !signal?.aborted) return reply;
  const line = reply?.error ?? "the server does not answer: is hangwise still running?";
  throw Object.assign(new Error(line), { status: reply?.error ? response.status : 0 });
}

/**
 * Calls `attempt(signal, isRetry)` until the server answers it, or `signal` aborts.
 * An attempt that got no answer may still have arrived, so it must be safe to repeat.
 */
export async function untilAnswered(signal, attempt) {
  for (let tries = 1; ; tries += 1) {
    const current = new AbortController();
    const stop = () => current.abort();
    const timer = setTimeout(stop, PATIENCE * tries);
    signal.addEventListener("abort", stop);
    try {
      return await attempt(current.signal, tries > 1);
    } catch (error) {
      const mayPass = error.status === 0 || BUSY_STATUSES.includes(error.status);
      if (signal.aborted || !mayPass) throw error;
    } finally {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
    }
    await pause(RETRY_PAUSE);
  }
}

/**
 * For questions that follow someone's typing. Each one cancels the one before, so a late reply
 * never overwrites a newer one.
 */
export function latestOnly(route, { signal, reply, failure }) {
  let current;
  const cancel = () => current?.abort();
  signal.addEventListener("abort", cancel);
  async function send(body, delay = 0) {
    cancel();
    const mine = new AbortController();
    current = mine;
    await pause(delay);
    await ask(route, body, mine.signal).then(reply, (error) => {
      if (!mine.signal.aborted) failure(error);
    });
  }
  return { send, cancel };
}

export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The fields that have a value. */
export function withoutBlanks(fields) {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
}
