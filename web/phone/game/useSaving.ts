import { useRef, useState } from "preact/hooks";
import { t } from "../../shared/words";

/** Tracks the latest tap from sent to stored. `sending` is what it chose, until it is answered. */
export function useSaving() {
  const [state, setState] = useState<{ status: string; sending?: number[] | null }>({ status: "" });
  const latest = useRef(0);
  const save = async (sending: number[] | null, refusal: Promise<unknown>) => {
    const tap = ++latest.current;
    setState({ status: t("saving"), sending });
    const refused = await refusal;
    if (tap === latest.current) setState({ status: refused ? "" : t("saved") });
    return !refused && tap === latest.current;
  };
  const tell = (status: string) => {
    latest.current++;
    setState({ status });
  };
  return { ...state, save, tell };
}
