import { useState } from "preact/hooks";
import { Ask, Button, Opener } from "../shared/controls";
import { Emblem } from "../shared/Emblem";
import { Name } from "../shared/Fit";
import { recall, remember } from "../shared/memory";
import { personName, useRoom } from "../shared/room";
import { explain, say, t } from "../shared/words";
import { Page } from "./Page";

/** `was` is who this device has been until now, if anyone. */
export function Join({ was }: { was: number | null }) {
  const view = useRoom();
  const { room, rules, you, link } = view;
  const [namesake, setNamesake] = useState<number | null>(null);
  const [asked, setAsked] = useState(false);
  const ask = async (person: number | null) => {
    setAsked(false);
    const refused = await link.send({ type: "ask-for-seat", person });
    setAsked(person !== null && !refused);
  };
  const join = async (name: string) => {
    const refused = await link.send({ type: "join", name }, true);
    const person = refused?.details?.person;
    setNamesake(typeof person === "number" ? person : null);
    if (!refused) remember("name", name);
    return refused && explain(refused);
  };

  if (you.request) {
    return (
      <Page
        title={t("request-title")}
        foot={<Button onClick={() => ask(null)}>{t("cancel")}</Button>}
      >
        <p>{t("request-help", { name: personName(view, you.request.person) })}</p>
        <p class="big-code display">{you.request.code}</p>
      </Page>
    );
  }
  const known = [...room.people, ...room.away].filter((guest) => !guest.bot);
  const moved = room.people.find(({ id }) => id === was);
  const gone = moved ? t("seat-moved", { name: moved.name }) : was !== null && t("seat-gone");
  const why = asked ? t("request-refused") : gone;
  return (
    <Page title={say(rules.title)}>
      <div class="crest">
        <Emblem name="nightcall" />
      </div>
      {why && (
        <p class="banner" role="status">
          {why}
        </p>
      )}
      <Ask
        label={t("your-name")}
        action={t("join")}
        initial={recall("name") || ""}
        onSubmit={join}
      />
      {namesake !== null && (
        <Button onClick={() => ask(namesake)}>
          {t("request-as", { name: personName(view, namesake) })}
        </Button>
      )}
      {known.length > 0 && (
        <Opener title={t("request-open")}>
          <p class="soft">{t("request-who")}</p>
          <div class="tiles">
            {known.map(({ id, name }) => (
              <button type="button" class="tile" key={id} onClick={() => ask(id)}>
                <Name>{name}</Name>
              </button>
            ))}
          </div>
        </Opener>
      )}
    </Page>
  );
}
