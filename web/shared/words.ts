// The catalogue in the browser. Variants are looked up in the same order as on the server.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { recall, remember } from "./memory";
import type { Line, Manner } from "./protocol";

export type Text = string | Line;
type Args = NonNullable<Line["args"]>;

let bundle = new FluentBundle("en");
let variants = [""];

export function language(): string {
  return bundle.locales[0];
}

export function preferredLanguage(): string {
  const wanted = [recall("language") || "", ...(navigator.languages || [navigator.language])];
  return wanted.map((tag) => tag.toLowerCase().split("-")[0]).find((c) => c in LANGUAGES) || "en";
}

export async function loadLanguage(code: string): Promise<void> {
  const response = await fetch(`/static/${code}.ftl`);
  if (!response.ok) throw new Error(response.statusText);
  const loaded = new FluentBundle(code, { useIsolating: false });
  loaded.addResource(new FluentResource(await response.text()));
  bundle = loaded;
  document.documentElement.lang = code;
}

export async function chooseLanguage(code: string): Promise<void> {
  await loadLanguage(code);
  remember("language", code);
  window.dispatchEvent(new Event("languagechange"));
}

export function setManner({ theme, gentle }: Manner): void {
  variants = [...(gentle ? [`_${theme}_gentle`, "_gentle"] : []), `_${theme}`, ""];
}

export function t(key: string, args: Args = {}): string {
  const message = variants.map((variant) => bundle.getMessage(key + variant)).find(Boolean);
  if (!message?.value) {
    console.error(`no message ${key}`);
    return key;
  }
  const filled: { [name: string]: string | number } = {};
  for (const [name, value] of Object.entries(args)) {
    filled[name] =
      typeof value === "number" ? value : Array.isArray(value) ? list(value) : say(value);
  }
  const errors: Error[] = [];
  const said = bundle.formatPattern(message.value, filled, errors);
  if (errors.length) console.error(key, errors[0].message);
  return said;
}

export function say(text: Text): string {
  return typeof text === "string" ? text : t(text.key, text.args);
}

export function list(items: Text[]): string {
  const most = items.map(say);
  const last = most.pop() || "";
  // Spanish has another "and" before this sound.
  const key = /^h?[ií](?![aeo])/i.test(last) ? "list-and-before-i" : "list-and";
  return most.length ? t(key, { most: most.join(", "), last }) : last;
}

/** A refusal in this language, or in the server's words where it has its own to add. */
export function explain(refusal: { code: string; message: string; details?: Args }): string {
  const key = `refused-${refusal.code}`;
  return bundle.hasMessage(key) ? t(key, refusal.details) : refusal.message;
}
