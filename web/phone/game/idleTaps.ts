// A real pick is still marked after a reload, so a tap that the server never stored must be too.

import { follow, randomHex, recall, remember } from "../../shared/memory";

export function idleTaps(night: string): { [page: number]: number[] } {
  const [when, taps] = (recall("taps") || "").split(" ");
  return when === night ? JSON.parse(taps) : {};
}

export function followIdleTaps(changed: () => void): () => void {
  return follow("taps", changed);
}

export function keepIdleTap(night: string, page: number, seats: number[] | undefined): void {
  const taps = JSON.stringify({ ...idleTaps(night), [page]: seats });
  // Another tab hears only of a value that has changed.
  remember("taps", `${night} ${taps} ${randomHex(4)}`);
}
