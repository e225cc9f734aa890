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
function columns(count: number): number {
  const most = count <= 36 ? 6 : count <= 64 ? 8 : 10;
  return Math.max(4, Math.ceil(count / Math.ceil(count / most)) || 0);
}

/** `slim` plates hold a name alone, and leave the room to what is above them. */
export function Plates({ plates, slim }: { plates: Plate[]; slim?: boolean }) {
  const across = columns(plates.length);
  const rows = Math.ceil(plates.length / across);
  const size = Math.min(2.6, (slim ? 12 : 14.5) / across, 9.4 / rows);
  return (
    <ul class={`plates${slim ? " plates-slim" : ""}`} style={{ fontSize: `${size}rem` }}>
      {plates.map(({ name, note, out, lit, emblem }, index) => (
        <li key={index} style={{ width: `${100 / across}%` }}>
          <div class={`plate${out ? " plate-out" : ""}${lit ? " plate-lit" : ""}`}>
            {emblem}
            <div class="plate-words">
              <Name room={`${plates.length}/${!emblem}`}>{name}</Name>
              {note && (
                <small>
                  <Name room={plates.length}>{note}</Name>
                </small>
              )}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
