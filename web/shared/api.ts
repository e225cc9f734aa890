// Requests that are not part of the live view.

import { useEffect, useState } from "preact/hooks";
import { token } from "./memory";
import type { Refused, RoomAddress } from "./protocol";
import { explain, t } from "./words";

/** Fails with an error whose message can be shown. */
export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { Authorization: `Bearer ${token()}`, "Content-Type": "application/json" };
  const response = await fetch(`/api${path}`, { ...init, headers }).catch(() => null);
  if (response?.ok) return response;
  const refused: Refused | null = response && (await response.json().catch(() => null));
  throw Object.assign(new Error(refused ? explain(refused) : t("no-server")), {
    code: refused?.code,
  });
}

export async function openRoom(way: "screen" | "narrator" | "pass"): Promise<RoomAddress> {
  const body = JSON.stringify({ token: token(), way });
  return (await request("/rooms", { method: "POST", body })).json();
}

export async function findRoom(typed: string): Promise<RoomAddress> {
  return (
    await request(`/rooms/${encodeURIComponent(typed.replace(/[\s./]/g, "") || "-")}`)
  ).json();
}

export async function download(path: string, name: string): Promise<void> {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(await (await request(path)).blob());
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/** JSON from `path`, fetched again whenever `path` or `version` changes. */
export function useFetched<Value>(path: string, version: unknown = null) {
  const [result, setResult] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    let wanted = true;
    request(path)
      .then((response) => response.json())
      .then(
        (value) => wanted && setResult({ value }),
        (error: Error) => wanted && setResult({ error: error.message }),
      );
    return () => {
      wanted = false;
    };
  }, [path, version]);
  return result;
}
