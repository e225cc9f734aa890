// Every role gets the same pages of the same names, and each tap the same mark.

import { useState } from "preact/hooks";
import type { Ask, Hand } from "../../shared/protocol";
import { seatName, useGame } from "../../shared/room";
import { list, t } from "../../shared/words";
import { Out } from "./Out";
import { type Tile, Tiles, toggled } from "./Tiles";
import { useSaving } from "./useSaving";

const TURN_PAGE_MS = 600;

/** One tap each: a question about a pair takes two pages, and idle pages make up the number. */
type NightPage = { ask?: Ask; half?: 0 | 1 };

function pagesOf(hand: Hand, taps: number): NightPage[] {
  const pages: NightPage[] = [];
  for (const ask of hand.asks) {
    if (ask.fewest === 2) pages.push({ ask, half: 0 }, { ask, half: 1 });
    else pages.push({ ask });
  }
  while (pages.length < taps) pages.push({});
  return pages;
}

/** With `onDone` the device is going round, and the last page's tap ends this player's turn. */
export function Night({ hand, onDone }: { hand: Hand; onDone?(): void }) {
  const view = useGame();
  const { game, rules, you, link } = view;
  const [index, setIndex] = useState(0);
  // What was tapped on pages that the server knows nothing of.
  const [local, setLocal] = useState<{ [page: number]: number[] }>({});
  const saving = useSaving();
  const alive = game.board.living.includes(hand.seat);
  if (!alive && !rules.manner.hunches) return <Out />;

  const pages = pagesOf(hand, alive ? rules.taps : 1);
  const { ask, half } = pages[Math.min(index, pages.length - 1)];
  const guessing = rules.manner.hunches && !hand.asks.length && index === 0;
  const stored = ask && hand.picks[ask.verb];
  const first = half === 1 ? local[index - 1] || stored?.slice(0, 1) || [] : [];

  const chosen = (): number[] | undefined => {
    if (local[index]) return local[index];
    if (guessing) return you.hunch === null ? undefined : [you.hunch];
    return half === undefined ? stored : stored?.slice(half, half + 1);
  };

  const send = (seats: number[]): Promise<unknown> => {
    if (guessing && seats.length)
      return link.reply({ type: "hunch", seat: hand.seat, suspect: seats[0] });
    if (!ask || (half === 0 && seats.length && !stored)) {
      return new Promise((resolve) => setTimeout(resolve, link.roundTrip));
    }
    const whole = half === 1 ? [...first, ...seats] : seats;
    const complete = seats.length > 0 && whole.length >= ask.fewest;
    const targets = complete ? whole.slice(0, ask.most) : null;
    return link.reply({ type: "pick", seat: hand.seat, verb: ask.verb, targets });
  };

  const tap = async (seats: number[]) => {
    setLocal({ ...local, [index]: seats });
    const refusal = send(seats);
    refusal.then((refused) => refused && setLocal(({ [index]: _, ...others }) => others));
    if (!(await saving.save(seats, refusal))) return;
    setTimeout(() => {
      if (index + 1 < pages.length) turnTo(index + 1);
      else onDone?.();
    }, TURN_PAGE_MS);
  };

  const turnTo = (page: number) => {
    setIndex(page);
    saving.tell("");
  };

  const tiles: Tile[] = game.board.living.map((seat) => {
    const barred = ask?.most
      ? !ask.targets.includes(seat) || first.includes(seat)
      : guessing && seat === hand.seat;
    const mates = Object.keys(hand.team).filter((mate) => hand.team[mate].includes(seat));
    const several = ask && ask.most > 1 && half === undefined && !onDone;
    return {
      name: seatName(view, seat),
      note:
        ask?.team && mates.length
          ? t("picked-by", { names: list(mates.map((mate) => game.names[+mate])) })
          : undefined,
      chosen: chosen()?.includes(seat),
      barred,
      onTap: () =>
        barred ? saving.tell(t("barred")) : tap(several ? toggled(chosen() || [], seat) : [seat]),
    };
  });
  const declined = local[index]?.length === 0;
  tiles.push({
    name: t(ask?.kind === "peek" ? "no-peek" : "nobody"),
    wide: true,
    chosen: declined,
    onTap: () => tap([]),
  });

  const key = ask ? `ask-${ask.team ? "team" : ask.kind}` : guessing ? "ask-hunch" : "ask-idle";
  const question =
    half === undefined ? t(key) : t("ask-half", { question: t(key), number: half + 1 });
  const peeking = ask?.kind === "peek" && stored && !local[index];
  return (
    <>
      {!alive && <Out />}
      <div class="question">
        <h2>{question}</h2>
        <p class="saved" role="status">
          {saving.status || (peeking || chosen() ? t("saved") : "")}
        </p>
      </div>
      <Tiles label={question} tiles={tiles} />
      {pages.length > 1 && !onDone && (
        <div class="pager">
          {pages.map((_, page) => (
            <button
              type="button"
              class="round"
              key={page}
              aria-label={t("question-number", { number: page + 1 })}
              aria-pressed={page === index}
              onClick={() => turnTo(page)}
            >
              {page + 1}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
