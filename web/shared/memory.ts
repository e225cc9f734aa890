// What this browser remembers. A cookie stands in where storage is switched off.

const unsaved: { [key: string]: string } = {};
const YEAR = 365 * 24 * 60 * 60;

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`nightcall-${key}`);
  } catch {
    const cookie = document.cookie.match(`nightcall-${key}=([^;]*)`);
    return cookie ? decodeURIComponent(cookie[1]) : unsaved[key] || null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`nightcall-${key}`, value);
  } catch {
    unsaved[key] = value;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs a secure context
    document.cookie = `nightcall-${key}=${encodeURIComponent(value)};path=/;max-age=${YEAR};samesite=strict`;
  }
}

/** Calls `changed` when another tab changes this key, until the returned function is called. */
export function follow(key: string, changed: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === `nightcall-${key}` && changed();
  window.addEventListener("storage", listener);
  return () => window.removeEventListener("storage", listener);
}

export function randomHex(bytes: number): string {
  const drawn = Array.from(crypto.getRandomValues(new Uint8Array(bytes)));
  return drawn.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Made before the first connection, so that every tab and every retry is the same device. */
export function token(): string {
  const known = recall("token") || unsaved.token;
  if (known) return known;
  const made = randomHex(20);
  remember("token", made);
  return made;
}
