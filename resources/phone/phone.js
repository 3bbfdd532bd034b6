// The web page on which one player plays from a phone. It contains no game rules: each message
// from the server holds all that the player may see and do.
// This file loads the other modules. It imports none itself, as a browser never retries an import.

export const RETRY_MS = 1000;
const DOWNLOAD_MS = 60_000; // as long as the server allows

export function pauseBeforeRetry() {
  return new Promise((resolve) => setTimeout(resolve, RETRY_MS));
}

/**
 * Downloads a file, and retries until all of it has arrived.
 * @template T
 * @param {string} path
 * @param {(response: Response) => Promise<T>} read
 */
export async function download(path, read) {
  for (;;) {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), DOWNLOAD_MS);
    try {
      const response = await fetch(path, { signal: attempt.signal });
      if (response.ok) return await read(response);
    } catch {
      // The connection failed, or was cut short.
    } finally {
      clearTimeout(timer);
    }
    await pauseBeforeRetry();
  }
}

async function loadModules() {
  // Each module is first downloaded into the browser's cache, with retries. One download at a time
  // keeps many phones behind one address within the server's limit on connections.
  for (const path of await download("modules.json", (response) => response.json())) {
    await download(path, (response) => response.text());
  }
  try {
    (await import("./main.js")).start();
  } catch (error) {
    console.error(error);
    await pauseBeforeRetry();
    // A reload while the host is out of reach would end on the browser's error page.
    await download("/", (response) => response.text());
    location.reload();
  }
}

// support.js has run by now.
if (!document.getElementById("unsupported")) loadModules();
