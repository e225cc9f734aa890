export type Random = (low: number, high: number) => number;

/** Seeded, so that every screen in the room shows the same town. */
export function seeded(seed: number): Random {
  let state = seed * 7919;
  return (low, high) => {
    state = (state * 16807) % 2147483647;
    return low + (state / 2147483647) * (high - low);
  };
}

/** Scenery runs from -EDGE to EDGE, and from the ground at 0 up to 300. */
export const EDGE = 1200;

/** Each theme stands its landmark here: the moon rises behind it and a tall screen crops to it. */
export const LANDMARK = -540;

const round = (value: number) => Math.round(value * 10) / 10;

/** Path data for a flat list of x, y pairs. Heights count upward, where SVG counts down. */
export function through(points: number[]): string {
  return `M${points.map((value, i) => round(i % 2 ? -value : value)).join(" ")}`;
}

/** One depth of a scene, gathered into a few long paths: old TVs crawl with many elements. */
export class Layer {
  solid = "";
  lines = "";
  /** Shapes that are gone by dawn. */
  creatures = "";
  /** Three shifts of windows, which light one after another. */
  panes = ["", "", ""];
  /** Tubes of the theme's two accent colours. */
  neon = ["", ""];

  constructor(readonly random: Random) {}

  /** Wound one way whatever the input, or overlapping shapes would punch holes in each other. */
  shape(points: number[]): void {
    const reversed: number[] = [];
    let area = 0;
    for (let i = 0; i < points.length; i += 2) {
      const [x = 0, y = 0, nextX = points[0] || 0, nextY = points[1] || 0] = points.slice(i, i + 4);
      area += x * nextY - nextX * y;
      reversed.unshift(x, y);
    }
    this.solid += `${through(area < 0 ? points : reversed)}Z`;
  }

  /** A shape mirrored about x, from pairs of half-width and height. */
  tower(x: number, profile: number[], base = 0, scale = 1): void {
    const points: number[] = [];
    for (let i = 0; i < profile.length; i += 2) {
      const [half = 0, y = 0] = profile.slice(i, i + 2);
      points.push(x + half * scale, base + y * scale);
      points.unshift(x - half * scale, base + y * scale);
    }
    this.shape(points);
  }

  box(x: number, y: number, width: number, height: number): void {
    this.tower(x, [width / 2, 0, width / 2, height], y);
  }

  disc(x: number, y: number, radius: number): void {
    this.solid += circle(x, y, radius);
  }

  ground(height: (x: number) => number): void {
    const points = [EDGE, 0, -EDGE, 0];
    for (let x = -EDGE; x <= EDGE; x += 12) points.push(x, height(x));
    this.shape(points);
  }

  /** Whatever solid shapes `draw` adds come out only after sunset. */
  byNight(draw: () => void): void {
    const { solid } = this;
    this.solid = "";
    draw();
    this.creatures += this.solid;
    this.solid = solid;
  }

  line(...points: number[]): void {
    this.lines += through(points);
  }

  /** A rope that sags from one point to another; with bulbs, a festoon. */
  rope(x1: number, y1: number, x2: number, y2: number, sag: number, bulbs = 0): void {
    const at = (t: number): [number, number] => [
      x1 + (x2 - x1) * t,
      y1 + (y2 - y1) * t - sag * 4 * t * (1 - t),
    ];
    const points: number[] = [];
    for (let i = 0; i <= 12; i++) points.push(...at(i / 12));
    this.line(...points);
    for (let i = 0.5; i < bulbs; i++) this.panes[1] += circle(...at(i / bulbs), 1.8);
  }

  /** A window; `arch` is the height of its point. The first shift stays lit until dawn. */
  pane(x: number, y: number, width: number, height: number, arch = 0, shift?: number): void {
    const [left, right, top] = [x - width / 2, x + width / 2, y + height];
    const outline = through([left, y, left, top, x, top + arch, right, top, right, y]);
    this.panes[shift ?? Math.floor(this.random(0, 3))] += `${outline}Z`;
  }

  /** Rows of windows about x, of which only a share are drawn. */
  windows(x: number, width: number, low: number, high: number, share: number, size = 4): void {
    const pitch = size * 2.3;
    const reach = (Math.floor(width / pitch - 1.6) * pitch) / 2;
    for (let y = high - size * 4; y > low; y -= size * 3) {
      for (let offset = -reach; offset <= reach + 1; offset += pitch) {
        if (this.random(0, 1) < share) this.pane(x + offset, y, size, size * 1.6);
      }
    }
  }

  lamp(x: number, y: number, radius: number): void {
    this.panes[0] += circle(x, y, radius);
  }

  tube(colour: 0 | 1, ...points: number[]): void {
    this.neon[colour] += through(points);
  }
}

function circle(x: number, y: number, r: number): string {
  return `${through([x - r, y])}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
}

/** A new layer, once `draw` has filled it. */
export function drawn(seed: number, draw: (layer: Layer, random: Random) => void): Layer {
  const layer = new Layer(seeded(seed));
  draw(layer, layer.random);
  return layer;
}
