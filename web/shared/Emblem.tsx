import { roleName, useRoom } from "./room";

/** Decoration: the role's name always stands beside it. A host's own role gets its initial. */
export function Emblem({ name, theme = "" }: { name: string; theme?: string }) {
  const view = useRoom();
  const drawn = [`${name}_${theme}`, name].find((key) => typeof EMBLEMS[key] === "string");
  const initial = !drawn && roleName(view, name).match(/[\p{L}\p{N}]/u);
  const svg = initial
    ? EMBLEMS.initial.replace(">?<", `>${initial[0].toUpperCase()}<`)
    : EMBLEMS[drawn || "unknown"];
  return <span class="emblem" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
