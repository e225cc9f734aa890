import type { Claim } from "./protocol";
import { type InGame, roleName, seatName } from "./room";
import { t } from "./words";

export function sayClaim(view: InGame, claim: Claim): string {
  const said = { name: seatName(view, claim.seat), role: roleName(view, claim.role) };
  if (claim.about == null) return t("claim-role", said);
  return t(claim.suspect ? "claim-suspect" : "claim-clear", {
    ...said,
    about: seatName(view, claim.about),
  });
}
