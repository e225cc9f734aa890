import { useEffect, useState } from "preact/hooks";
import { Cast } from "../shared/Cast";
import { Emblem } from "../shared/Emblem";
import { Fit, Name } from "../shared/Fit";
import { Icon } from "../shared/Icon";
import { personName, useRoom } from "../shared/room";
import { explain, say, t } from "../shared/words";
import { Plates } from "./Plates";

const NOBODY_CAME_MS = 60_000;

export function Lobby({ url }: { url: string }) {
  const view = useRoom();
  const { room, rules, lobby } = view;
  const [lonely, setLonely] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLonely(true), NOBODY_CAME_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!lobby) return null;

  const status = () => {
    if (room.dealing) return t("screen-dealing");
    if (!room.people.length && lobby.way === "screen")
      return t(lonely ? "screen-trouble" : "screen-first");
    if (lobby.problem) return explain(lobby.problem);
    const waiting =
      room.host === null
        ? t("waiting-narrator")
        : t("waiting-host", { name: personName(view, room.host) });
    return [...lobby.warnings.map(say), waiting].join(" ");
  };
  const plates = room.people.map(({ id, name, bot }) => ({
    name: bot ? `${name} (${t("guest-bot")})` : name,
    lit: id === room.host,
    emblem: id === room.host && <Icon name="crown" />,
  }));
  return (
    <div class="lobby">
      <section class="door" aria-label={t("invite")}>
        <p class="wordmark display">
          <Emblem name="nightcall" />
          Nightcall
        </p>
        <img src={`/api/rooms/${room.code}/qr.svg`} alt={t("qr")} />
        <p class="soft">{t(room.locked ? "screen-locked" : "screen-scan")}</p>
        <p class="door-url">
          <Name>{url.replace(/^http:\/\/|\/\w+$/g, "")}</Name>
        </p>
        <p class="door-code display" data-code={room.code}>
          {room.code}
        </p>
      </section>
      <section class="column">
        <Fit class="bill">
          <h1>{say(rules.title)}</h1>
          <Cast cast={lobby.cast} />
          <ul class="house-rules">
            {lobby.house_rules.map((rule) => (
              <li key={rule.key}>{say(rule)}</li>
            ))}
          </ul>
        </Fit>
        <p class="status" role="status">
          {status()}
        </p>
        <Plates plates={plates} slim />
      </section>
    </div>
  );
}
