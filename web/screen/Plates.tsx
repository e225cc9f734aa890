import type { ComponentChildren } from "preact";
import { Name } from "../shared/Fit";

export interface Plate {
  name: string;
  note?: string;
  out?: boolean;
  lit?: boolean;
  emblem?: ComponentChildren;
}

/** How many stand in a row, so that five look as composed as a hundred. */
function columns(count: number, widest: number): number {
  const most = count <= 12 ? 5 : count <= 36 ? 6 : count <= 64 ? 8 : 10;
  return Math.ceil(count / Math.ceil(count / Math.min(most, widest)));
}

export function Plates({ plates, widest = 10 }: { plates: Plate[]; widest?: number }) {
  const across = columns(plates.length, widest);
  const rows = Math.ceil(plates.length / across);
  const size = Math.min(2.5, 13 / Math.max(across, 4), 9.2 / rows);
  return (
    <ul class="plates" style={{ fontSize: `${size}rem` }}>
      {plates.map(({ name, note, out, lit, emblem }, index) => (
        <li key={index} style={{ width: `${100 / Math.max(across, Math.min(4, widest))}%` }}>
          <div class={`plate${out ? " plate-out" : ""}${lit ? " plate-lit" : ""}`}>
            {emblem}
            <div class="plate-words">
              <Name room={plates.length}>{name}</Name>
              {note && (
                <small>
                  <Name>{note}</Name>
                </small>
              )}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
