import { useLayoutEffect, useState } from "preact/hooks";

const DOUBLE_TAP_MS = 450;

/** True just after a step appears, when a tap can only have been meant for the one before. */
export function useResting(step: string, atFirst = false): boolean {
  const [settled, setSettled] = useState<string | null>(atFirst ? null : step);
  useLayoutEffect(() => {
    if (settled === step) return;
    setSettled(null);
    const timer = setTimeout(() => setSettled(step), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [step]);
  return settled !== step;
}
