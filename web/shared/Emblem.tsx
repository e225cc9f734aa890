/** Decoration: the role's name always stands beside it. */
export function Emblem({ name, theme = "" }: { name: string; theme?: string }) {
  const own = [`${name}_${theme}`, name].find((key) => typeof EMBLEMS[key] === "string");
  const svg = EMBLEMS[own || "unknown"];
  return <span class="emblem" aria-hidden="true" dangerouslySetInnerHTML={{ __html: svg }} />;
}
