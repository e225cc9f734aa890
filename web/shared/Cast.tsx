import { Emblem } from "./Emblem";
import { roleName, useRoom } from "./room";

export function Cast({ cast }: { cast: { [role: string]: number } }) {
  const view = useRoom();
  return (
    <ul class="cast">
      {Object.entries(cast).map(([role, count]) => (
        <li key={role}>
          <Emblem name={role} theme={view.rules.manner.theme} />
          <span>
            {roleName(view, role)}
            {count > 1 && <b>{`\u00a0×${count}`}</b>}
          </span>
        </li>
      ))}
    </ul>
  );
}
