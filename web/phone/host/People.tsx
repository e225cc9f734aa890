import { Confirm } from "../../shared/Confirm";
import { Ask, Button, Opener } from "../../shared/controls";
import { Name } from "../../shared/Fit";
import { Icon } from "../../shared/Icon";
import type { Guest } from "../../shared/protocol";
import { type InRoom, personName, useGame, useRoom } from "../../shared/room";
import { explain, t } from "../../shared/words";

export function guestNote({ room, host, game }: InRoom, guest: Guest): string {
  const playing = game && !game.board.ending;
  const seat = playing ? game.people.indexOf(guest.id) : null;
  return [
    guest.id === room.host && t("guest-host"),
    guest.bot && t("guest-bot"),
    host?.offline.includes(guest.id) && t("guest-offline"),
    seat === -1 && t("guest-watching"),
    playing && seat !== null && seat in game.board.out && t("seat-out"),
    playing &&
      seat !== null &&
      game.board.fouls[seat] &&
      t("seat-fouls", { count: game.board.fouls[seat] }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Everyone in the room, each opening what the host can do about them. */
export function People() {
  const view = useRoom();
  const { room, game } = view;
  return (
    <section class="stack">
      <h2 class="eyebrow">{t("players", { count: room.people.length })}</h2>
      <div class="tiles">
        {room.people.map((guest) => (
          <Opener
            key={guest.id}
            title={guest.name}
            class="tile"
            label={
              <>
                <Name>{guest.name}</Name>
                <small>{guestNote(view, guest)}</small>
              </>
            }
          >
            {(close: () => void) => <Person guest={guest} close={close} />}
          </Opener>
        ))}
      </div>
      {game &&
        !game.board.ending &&
        game.board.living.map(
          (seat) => game.people[seat] === null && <Vacancy key={seat} seat={seat} />,
        )}
    </section>
  );
}

function Person({ guest, close }: { guest: Guest; close(): void }) {
  const { room, game, link } = useRoom();
  const { id: person, name } = guest;
  const playing = game && !game.board.ending;
  const seat = playing ? game.people.indexOf(person) : -1;
  const order = room.people.map(({ id }) => id);
  const place = order.indexOf(person);
  const move = (by: number) => {
    const people = order.filter((other) => other !== person);
    people.splice(place + by, 0, person);
    return link.send({ type: "reorder", people });
  };
  const rename = async (typed: string) => {
    const refused = await link.send({ type: "rename", person, name: typed }, true);
    if (!refused) close();
    return refused && explain(refused);
  };
  return (
    <>
      {seat >= 0 && <Rulings seat={seat} close={close} />}
      {!playing && (
        <div class="setting">
          <span class="grow" role="status">
            {t("seat-number", { number: place + 1 })}
          </span>
          <button
            type="button"
            class="round"
            aria-label={t("move-earlier")}
            aria-disabled={place === 0}
            onClick={() => place > 0 && move(-1)}
          >
            <Icon name="up" />
          </button>
          <button
            type="button"
            class="round"
            aria-label={t("move-later")}
            aria-disabled={place === order.length - 1}
            onClick={() => place < order.length - 1 && move(1)}
          >
            <Icon name="down" />
          </button>
        </div>
      )}
      <Opener title={t("rename")}>
        <Ask label={t("new-name")} action={t("rename")} initial={name} onSubmit={rename} />
      </Opener>
      {guest.phone && person !== room.host && (
        <Confirm
          label={t("make-host")}
          warning={t("make-host-warning", { name })}
          onConfirm={() => link.send({ type: "give-hosting", person })}
        />
      )}
      {!game?.board.living.includes(seat) && (
        <Confirm
          label={t("kick")}
          warning={t("kick-warning", { name })}
          onConfirm={() => link.send({ type: "leave", person })}
        />
      )}
    </>
  );
}

/** The warnings are the same for every player, so that they tell a playing host nothing. */
function Rulings({ seat, close }: { seat: number; close(): void }) {
  const { game, rules, link } = useGame();
  const name = game.names[seat];
  const rule = (ruling: "remove" | "foul" | "pardon" | "forfeit") =>
    link.send({ type: "rule", game: game.number, ruling, seat }).then(close);
  if (game.board.out[seat] === "fouls") {
    return <Button onClick={() => rule("pardon")}>{t("pardon")}</Button>;
  }
  if (!game.board.living.includes(seat)) {
    return (
      rules.fouls && (
        <Confirm
          label={t("forfeit")}
          warning={t("forfeit-warning", { name })}
          onConfirm={() => rule("forfeit")}
        />
      )
    );
  }
  return (
    <>
      {rules.fouls && (
        <div class="row">
          <Button onClick={() => rule("foul")}>{t("give-foul")}</Button>
          <Button disabled={!game.board.fouls[seat]} onClick={() => rule("pardon")}>
            {t("pardon")}
          </Button>
        </div>
      )}
      <Confirm
        label={t("remove")}
        warning={t("remove-warning", { name })}
        onConfirm={() => rule("remove")}
      />
      <Confirm
        label={t("vacate")}
        warning={t("vacate-warning", { name })}
        onConfirm={() => link.send({ type: "vacate", game: game.number, seat })}
      />
    </>
  );
}

function Vacancy({ seat }: { seat: number }) {
  const view = useGame();
  const { game, host, link } = view;
  const name = game.names[seat];
  return (
    <Opener title={t("vacancy", { name })}>
      <p class="soft">{t("vacancy-help")}</p>
      {host?.newcomers.map((person) => (
        <Button
          key={person}
          onClick={() => link.send({ type: "fill-seat", game: game.number, seat, person })}
        >
          {t("vacancy-give", { name: personName(view, person) })}
        </Button>
      ))}
      <Confirm
        label={t("remove")}
        warning={t("remove-warning", { name })}
        onConfirm={() => link.send({ type: "rule", game: game.number, ruling: "remove", seat })}
      />
    </Opener>
  );
}
