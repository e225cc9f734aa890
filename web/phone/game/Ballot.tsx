import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import type { Ask, Hand } from "../../shared/protocol";
import { seatName, useGame } from "../../shared/room";
import { t } from "../../shared/words";
import { type Tile, Tiles, toggled } from "./Tiles";
import { useSaving } from "./useSaving";

/** Any question of the day: a vote, an election, a nomination, a tie-break or a revenge. */
export function Ballot({ hand, ask }: { hand: Hand; ask: Ask }) {
  const view = useGame();
  const saving = useSaving();
  // A final pick waits here for a second tap.
  const [meant, setMeant] = useState<number | null>(null);
  const stored = hand.picks[ask.verb];
  const chosen = saving.sending === undefined ? stored : saving.sending;
  const [declined, setDeclined] = useState(false);
  const send = (targets: number[] | null) => {
    setDeclined(!targets);
    const pick = { type: "pick", seat: hand.seat, verb: ask.verb, targets } as const;
    return saving.save(targets, view.link.reply(pick));
  };

  // A pick of someone who has since been taken out is void, and must not go on looking saved.
  const before = useRef(stored);
  useEffect(() => {
    const gone = (seat: number) => !view.game.board.living.includes(seat);
    if (!stored && before.current?.some(gone)) saving.tell(t("barred"));
    if (meant !== null && gone(meant)) setMeant(null);
    before.current = stored;
  });

  if (ask.final && stored)
    return <p class="banner">{t("you-nominated", { name: seatName(view, stored[0]) })}</p>;

  const tap = (seat: number) => {
    if (ask.final) return setMeant(seat === meant ? null : seat);
    const seats = ask.most > 1 ? toggled(chosen || [], seat) : [seat];
    return send(seats.length ? seats : null);
  };
  const open = Object.values(view.ballots?.picks || {});
  const tiles: Tile[] = ask.targets.map((seat) => {
    const count = open.filter((targets) => targets.includes(seat)).length;
    const notes = [count && t("vote-count", { count }), seat === ask.default && t("vote-default")];
    return {
      name: seatName(view, seat),
      note: ask.verb === "vote" ? notes.filter(Boolean).join(" · ") : undefined,
      chosen: ask.final ? seat === meant : chosen?.includes(seat),
      onTap: () => tap(seat),
    };
  });
  if (ask.fewest === 0) {
    tiles.push({
      name: t("no-elimination"),
      wide: true,
      chosen: chosen?.length === 0,
      onTap: () => send([]),
    });
  } else if (!ask.final && ask.verb !== "vote") {
    tiles.push({
      name: t("nobody"),
      wide: true,
      chosen: declined && !chosen,
      onTap: () => send(null),
    });
  }
  const question = t(ask.most > 1 ? "ask-approval" : `ask-${ask.kind}`);
  return (
    <>
      <div class="question">
        <h2>{question}</h2>
        <p class="saved" role="status">
          {saving.status || (stored ? t("saved") : "")}
        </p>
      </div>
      <Tiles label={question} tiles={tiles} />
      {meant !== null && (
        <div class="pinned">
          <Button primary onClick={() => send([meant])}>
            {t("nominate", { name: seatName(view, meant) })}
          </Button>
        </div>
      )}
      <p class="soft">{t(ask.default != null ? "default-roll-call" : `default-${ask.kind}`)}</p>
    </>
  );
}
