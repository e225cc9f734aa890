import { History } from "../afterwards/OnPhone";
import { Confirm } from "../shared/Confirm";
import { Ask, Languages, Opener } from "../shared/controls";
import { personName, useRoom } from "../shared/room";
import { explain, t } from "../shared/words";
import { Invite } from "./Invite";

export function Menu({ belongs, close }: { belongs: boolean; close(): void }) {
  const view = useRoom();
  const { you, link, lobby } = view;
  const addFriend = async (name: string) => {
    const refused = await link.send({ type: "join", name, friend: true }, true);
    if (!refused) close();
    return refused && explain(refused);
  };
  return (
    <>
      <Languages />
      <Opener title={t("invite")}>
        <Invite />
      </Opener>
      {belongs && <History />}
      {belongs && (
        <Opener title={t("share-phone")}>
          <p class="soft">{t("share-phone-help")}</p>
          <Ask label={t("friend-name")} action={t("add")} onSubmit={addFriend} />
        </Opener>
      )}
      {lobby &&
        you.people.map((person) => (
          <Confirm
            key={person}
            label={t("leave", { name: personName(view, person) })}
            warning={t("leave-warning")}
            onConfirm={() => link.send({ type: "leave", person }).then(close)}
          />
        ))}
      <a class="button" href="/">
        {t("another-room")}
      </a>
    </>
  );
}
