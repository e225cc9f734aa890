import { useEffect, useState } from "preact/hooks";
import { request, useFetched } from "../../shared/api";
import { Opener } from "../../shared/controls";
import type { Choices, FairerCast, LobbyView, Reading } from "../../shared/protocol";
import { type InRoom, roleName, useRoom } from "../../shared/room";
import { say, t } from "../../shared/words";
import "./odds.css";

const AGAIN_MS = 150;
const RETRY_MS = 3000;

type Wins = Reading["wins"];

const percent = (chance: number) => Math.round(100 * chance);

function sideName({ rules }: InRoom, side: string): string {
  const card = Object.values(rules.cards).find((one) => one.side === side);
  return card ? say(card.side_name) : t("won-draw");
}

/** Asks again and again while the server's simulation is still sharpening. */
function useReading(code: string, version: string): Reading | null {
  const [latest, setLatest] = useState<{ version: string; reading: Reading } | null>(null);
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    const ask = async () => {
      const reading: Reading | null = await request(`/rooms/${code}/odds`)
        .then((response) => response.json())
        .catch(() => null);
      if (!wanted) return;
      if (reading) setLatest({ version, reading });
      if (!reading?.settled) timer = setTimeout(ask, reading ? AGAIN_MS : RETRY_MS);
    };
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [version]);
  return latest?.version === version ? latest.reading : null;
}

function Bars({ wins, known = true }: { wins: Wins; known?: boolean }) {
  const view = useRoom();
  const sides = Object.entries(wins).filter(([side, chance]) => side !== "draw" || percent(chance));
  return (
    <span class="odds-bars">
      {sides.map(([side, chance]) => (
        <span key={side}>
          <i style={{ width: `${100 * chance}%` }} />
          {sideName(view, side)}{" "}
          <b>{known ? t("odds-percent", { count: percent(chance) }) : "…"}</b>
        </span>
      ))}
    </span>
  );
}

export function Odds({ lobby, choices }: { lobby: LobbyView; choices: Choices }) {
  const view = useRoom();
  const version = JSON.stringify([lobby.rules, lobby.cast, lobby.settings, view.rules.cards]);
  const reading = useReading(view.room.code, version);
  const swing = reading?.swing;
  return (
    <section class="odds panel stack">
      <h2 class="eyebrow">{t("odds-title")}</h2>
      {/* Empty bars hold the place, so that the page does not jump under a thumb. */}
      <Bars wins={reading?.wins || { town: 0, mafia: 0 }} known={!!reading} />
      <small>
        {!reading
          ? t("loading")
          : reading.margin
            ? t("odds-simulated", { count: Math.max(1, percent(reading.margin)) })
            : t("odds-exact")}
        {reading && ` ${t("odds-length", { count: reading.minutes })}`}
      </small>
      {swing && (
        <p>
          {t("odds-swing", {
            count: swing.players,
            side: sideName(view, swing.side),
            now: percent(swing.now),
            after: percent(swing.then),
          })}
        </p>
      )}
      <Opener title={t("odds-fairer")}>
        {(close: () => void) => <Fairer lobby={lobby} choices={choices} close={close} />}
      </Opener>
    </section>
  );
}

function Fairer({ lobby, choices, close }: { lobby: LobbyView; choices: Choices; close(): void }) {
  const view = useRoom();
  const { value, error } = useFetched<FairerCast[]>(
    `/rooms/${view.room.code}/fairer`,
    JSON.stringify(lobby.cast),
  );
  if (!value?.length)
    return <p role="status">{error || t(value ? "odds-none-fairer" : "odds-searching")}</p>;
  const take = ({ cast }: FairerCast) => {
    // Only what differs from Auto is pinned, so the rest still follows the head count.
    const counts = Object.entries(choices.auto).map(([role, auto]) => ({
      [role]: (cast[role] || 0) === auto ? null : cast[role] || 0,
    }));
    view.link.send({ type: "set-up", cast: Object.assign({}, ...counts) }).then(close);
  };
  return (
    <>
      {value.map((offer, index) => (
        <button type="button" class="tile offer" key={index} onClick={() => take(offer)}>
          {Object.entries(offer.cast)
            .map(([role, count]) => `${roleName(view, role)}\u00a0×${count}`)
            .join(", ")}
          <Bars wins={offer.wins} />
        </button>
      ))}
    </>
  );
}
