import { drawn, EDGE, LANDMARK, type Layer, through } from "../layer";
import { cottage, pine } from "../props";
import type { Theme } from "../theme";

const MILL = 520;
const hump = (x: number, at: number, width: number) => Math.exp(-(((x - at) / width) ** 2));
const ridge = (x: number) =>
  112 + 16 * Math.sin(x / 130) + 9 * Math.sin(x / 53) + 70 * hump(x, 1000, 220);
const woods = (x: number) => 78 + 15 * Math.sin(x / 170 + 2);
const green = (x: number) => 44 + 7 * Math.sin(x / 110) + 42 * hump(x, MILL, 170);
const verge = (x: number) => 13 + 6 * Math.sin(x / 150) + 22 * hump(Math.abs(x), 900, 240);

/** A wolf on a crag, howling at the moon behind it. */
function wolf(layer: Layer): void {
  const crag = [
    -230, 0, -170, 76, -112, 98, -70, 112, 52, 121, 66, 117, 40, 99, 46, 80, 24, 62, 90, 0,
  ];
  const back = [-30, 113, -48, 116, -58, 124, -62, 137, -52, 128, -42, 124, -33, 124, -31, 137];
  const neck = [-22, 151, -10, 163, -9, 170, -6, 168, -4, 179, -1, 187, -11, 193, 1, 196, -3, 203];
  const head = [8, 201, 15, 204, 27, 217, 31, 214, 24, 202, 33, 208, 34, 205, 26, 193, 27, 182];
  const chest = [30, 172, 27, 173, 28, 160, 25, 162, 21, 147, 21, 124, 27, 121, 27, 113, 14, 113];
  const legs = [
    11, 141, 7, 139, 7, 123, 10, 113, 1, 113, 0, 137, -5, 132, -8, 122, -2, 119, -2, 112,
  ];
  const place = (outline: number[]) =>
    outline.map((value, i) => (i % 2 ? value : value + LANDMARK));
  layer.shape(place(crag));
  layer.byNight(() => layer.shape(place([...back, ...neck, ...head, ...chest, ...legs])));
}

function hamlet(layer: Layer): void {
  layer.ground(green);
  wolf(layer);
  for (const x of [-380, -270, -150, 120, 235, 345, 720]) {
    cottage(layer, x, green(x), layer.random(0.95, 1.25));
  }
  for (const x of [-735, -700, -668, -445, -325, -85, 62, 180, 640, 790]) {
    pine(layer, x, green(x), layer.random(60, 96));
  }
  layer.tower(-20, [14, 0, 14, 118, 18, 118, 8, 134, 0, 182]);
  layer.tower(12, [36, 0, 36, 70, 39, 70, 28, 92]);
  layer.pane(-20, 98, 7, 10, 5, 0);
  for (const x of [4, 18, 32]) layer.pane(x, 52, 5, 10, 4, 2);
  layer.tower(
    MILL,
    [30, 60, 25, 104, 36, 106, 36, 109, 24, 109, 16, 160, 20, 160, 13, 174, 0, 181],
  );
  layer.pane(MILL, 86, 10, 12, 4, 0);
  layer.pane(MILL, 124, 6, 8, 3, 1);
}

function foreground(layer: Layer): void {
  layer.ground(verge);
  for (let x = 800; x < EDGE; x += layer.random(34, 60)) {
    for (const at of [x, -x + 14])
      pine(layer, at, verge(at), layer.random(130, 190) + (x - 800) / 6);
  }
  for (let x = -420; x < 420; x += 20) {
    if (x > -140 && x < 120) continue;
    layer.tower(x, [2, -2, 2, layer.random(17, 20), 0, 23], verge(x));
    for (const y of [7, 14]) layer.line(x - 10, verge(x - 10) + y, x + 10, verge(x + 10) + y);
  }
}

/** Four lattice sails, each a spar with slats along one side. */
function sails(): string {
  let path = "";
  for (let turn = 0.5; turn < 4; turn++) {
    const [cos, sin] = [Math.cos((turn * Math.PI) / 2), Math.sin((turn * Math.PI) / 2)];
    const at = (x: number, y: number) => [x * cos - y * sin, x * sin + y * cos];
    const plank = (x1: number, y1: number, x2: number, y2: number) =>
      `${through([...at(x1, y1), ...at(x2, y1), ...at(x2, y2), ...at(x1, y2)])}Z`;
    path += plank(0, -1.6, 80, 1.6) + plank(20, 16, 78, 17.5);
    for (let x = 20; x < 78; x += 7.5) path += plank(x, 0, x + 5.5, 17);
  }
  return path;
}

export const village: Theme = {
  palettes: {
    dusk: ["#151a38", "#3a2648", "#77382f", "#ffab4a", "#100f17"],
    night: ["#030b14", "#08202f", "#113c48", "#549593", "#02090c"],
    dawn: ["#132c47", "#2f4163", "#5f4658", "#ffd19a", "#0f1b21"],
    day: ["#08436f", "#085079", "#0a5771", "#f4eaa0", "#0a2c24"],
  },
  daylight: "#8fd08a",
  layers: () => [
    drawn(1, (layer) => layer.ground(ridge)),
    drawn(2, (layer, random) => {
      layer.ground(woods);
      for (let x = -EDGE; x < EDGE; x += random(9, 26)) {
        if (Math.sin(x / 90) > -0.6) pine(layer, x, woods(x) - 6, random(26, 52));
      }
    }),
    drawn(7, hamlet),
    drawn(4, foreground),
  ],
  motion: { kind: "sails", x: MILL, y: 164, path: sails() },
};
