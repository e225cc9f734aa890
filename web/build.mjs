// Bundles the two pages into the Python package.
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const PACKAGE = "../src/nightcall";
const OUT = `${PACKAGE}/server/static`;

// Every emblem is in the bundle, since a request for one would tell the network whose card it is.
const emblems = {};
for (const file of readdirSync(`${PACKAGE}/rulesets/emblems`)) {
  emblems[basename(file, ".svg")] = readFileSync(`${PACKAGE}/rulesets/emblems/${file}`, "utf8");
}

const languages = {};
for (const code of readdirSync(`${PACKAGE}/wording`)) {
  const file = `${PACKAGE}/wording/${code}/roles.ftl`;
  if (existsSync(file))
    languages[code] = readFileSync(file, "utf8").match(/^language-name = (.+)/m)[1];
}

rmSync(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { phone: "phone/main.tsx", screen: "screen/main.tsx" },
  entryNames: "[name]-[hash]",
  outdir: OUT,
  publicPath: "/static",
  bundle: true,
  minify: true,
  metafile: true,
  charset: "utf8",
  target: ["chrome68", "safari14.1", "firefox78"],
  loader: { ".woff2": "file" },
  define: { EMBLEMS: JSON.stringify(emblems), LANGUAGES: JSON.stringify(languages) },
  banner: { js: "/*! Third-party licences: /static/licences.txt */" },
});

for (const [path, { entryPoint, cssBundle }] of Object.entries(metafile.outputs)) {
  if (!entryPoint) continue;
  const page = readFileSync("page.html", "utf8")
    .replace("SCRIPT", basename(path))
    .replace("STYLES", basename(cssBundle));
  writeFileSync(`${OUT}/${entryPoint.split("/")[0]}.html`, page);
}
copyFileSync("art/favicon.svg", `${OUT}/favicon.svg`);

const licences = [
  "preact",
  "@fluent/bundle",
  "@fontsource/playfair-display",
  "@fontsource/jost",
].map((name) => {
  const { license, author } = JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8"));
  const file = `node_modules/${name}/LICENSE`;
  return `${name} (${license})\n\n${existsSync(file) ? readFileSync(file, "utf8") : author}`;
});
writeFileSync(`${OUT}/licences.txt`, licences.join("\n\n"));
