// Every role gets the same pages of the same names, and each tap the same mark.

import { useEffect, useRef, useState } from "preact/hooks";
import { Fit } from "../../shared/Fit";
import type { Ask, Hand } from "../../shared/protocol";
import { seatName, useGame } from "../../shared/room";
import { list, t } from "../../shared/words";
import { followIdleTaps, idleTaps, keepIdleTap } from "./idleTaps";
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
  const { room, game, rules, you, link } = view;
  const [index, setIndex] = useState(0);
  const night = `${room.code}/${room.question}/${hand.seat}`;
  // What was tapped on each page, whether or not the server knows of it.
  const [local, setLocal] = useState(() => idleTaps(night));
  const saving = useSaving();
  const turning = useRef(0);
  const { living } = game.board;
  const alive = living.includes(hand.seat);

  const turnTo = (page: number, status = "") => {
    clearTimeout(turning.current);
    setIndex(page);
    saving.tell(status);
  };
  const forget = (page: number) => setLocal(({ [page]: _, ...others }) => others);

  useEffect(() => () => clearTimeout(turning.current), []);
  useEffect(() => followIdleTaps(() => setLocal(idleTaps(night))), [night]);
  // A tap on someone who has since been taken out is void, and is asked for again.
  useEffect(() => {
    const tapped = Object.keys(local).map(Number);
    const voided = tapped.filter((page) => local[page].some((seat) => !living.includes(seat)));
    for (const page of voided) forget(page);
    if (voided.length) turnTo(voided[0], t("barred"));
  }, [living.length]);

  if (!alive && !rules.manner.hunches) return <Out />;

  const pages = pagesOf(hand, alive ? rules.taps : 1);
  const { ask, half } = pages[Math.min(index, pages.length - 1)];
  const guessing = rules.manner.hunches && !hand.asks.length && index === 0;
  const hunch = you.hunch !== null && living.includes(you.hunch) ? [you.hunch] : undefined;
  const stored = ask && hand.picks[ask.verb];
  const first = half === 1 ? local[index - 1] || stored?.slice(0, 1) || [] : [];

  const chosen = (): number[] | undefined => {
    if (local[index]) return local[index];
    if (guessing) return hunch;
    return half === undefined ? stored : stored?.slice(half, half + 1);
  };

  const send = (seats: number[]): Promise<unknown> => {
    if (guessing && seats.length)
      return link.reply({ type: "hunch", seat: hand.seat, suspect: seats[0] });
    if (!ask) return link.feign();
    let whole = [...first, ...seats];
    if (half === 0) {
      // The second of a pair stands while the first is changed, unless it has become the first.
      const second = local[index + 1] || stored?.slice(1) || [];
      if (seats.length && second[0] !== seats[0]) whole = [...seats, ...second];
      else forget(index + 1);
    }
    const complete = seats.length > 0 && whole.length >= ask.fewest;
    if (half === 0 && !complete && !stored) return link.feign();
    const targets = complete ? whole.slice(0, ask.most) : null;
    return link.reply({ type: "pick", seat: hand.seat, verb: ask.verb, targets });
  };

  const tap = async (seats: number[]) => {
    clearTimeout(turning.current);
    setLocal({ ...local, [index]: seats });
    const refusal = send(seats);
    refusal.then((refused) => refused && forget(index));
    if (!(await saving.save(seats, refusal))) return;
    if (!onDone) keepIdleTap(night, index, seats.length && (ask || guessing) ? undefined : seats);
    turning.current = setTimeout(() => {
      if (index + 1 < pages.length) turnTo(index + 1);
      else onDone?.();
    }, TURN_PAGE_MS);
  };

  const tiles: Tile[] = living.map((seat) => {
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
    // A hunch can be changed, but not taken back.
    onTap: () => (guessing && hunch ? saving.tell(t("barred")) : tap([])),
  });

  const key = ask ? `ask-${ask.team ? "team" : ask.kind}` : guessing ? "ask-hunch" : "ask-idle";
  const once = ask && rules.cards[hand.role].once.includes(ask.verb);
  const asked = once ? t("ask-once", { question: t(key) }) : t(key);
  const question =
    half === undefined ? asked : t("ask-half", { question: asked, number: half + 1 });
  // Without this, a page that has just turned looks like a tap that was lost.
  const place = pages.length > 1 ? t("evening-page", { page: index + 1, pages: pages.length }) : "";
  const peeking = ask?.kind === "peek" && stored && !local[index];
  return (
    <>
      {!alive && <Out />}
      <div class="question">
        <Fit>
          <h2>{question}</h2>
        </Fit>
        <p class="saved" role="status">
          {saving.status || (peeking || chosen() ? t("saved") : place)}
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
