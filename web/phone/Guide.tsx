import { useFetched } from "../shared/api";
import { Emblem } from "../shared/Emblem";
import type { Section } from "../shared/protocol";
import { useRoom } from "../shared/room";
import { language, t } from "../shared/words";
import "./guide.css";

/** This game's rules. Everyone gets the same pages, so reading them tells nothing. */
export function Guide() {
  const { room, rules, lobby } = useRoom();
  const version = JSON.stringify([rules.name, lobby?.settings, lobby?.cast]);
  const { value, error } = useFetched<Section[]>(
    `/rooms/${room.code}/guide?language=${language()}`,
    version,
  );
  if (!value) return <p role="status">{error || t("loading")}</p>;
  return (
    <div class="guide">
      {value.map(({ id, title, items }) => (
        <details key={id} open={id === "about"}>
          <summary class="display">{title}</summary>
          {items.map(({ text, heading, role, ours }, index) => (
            <div key={index}>
              {heading && (
                <h3>
                  {role && <Emblem name={role} theme={rules.manner.theme} />}
                  {heading}
                </h3>
              )}
              <p>
                {text}
                {ours && (
                  <span class="badge" role="img" aria-label={t("our-ruling")}>
                    {"\u00a0◆"}
                  </span>
                )}
              </p>
            </div>
          ))}
        </details>
      ))}
    </div>
  );
}
