import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const SMALLEST = 0.2;

function shrink(box: HTMLElement | null): void {
  if (!box) return;
  box.style.fontSize = "";
  const full = Number.parseFloat(getComputedStyle(box).fontSize);
  const spills = () =>
    box.scrollWidth > box.clientWidth + 1 ||
    (box.tagName === "DIV" && box.scrollHeight > box.clientHeight + 1);
  for (let scale = 0.94; scale > SMALLEST && spills(); scale *= 0.94) {
    box.style.fontSize = `${(full * scale) / Number.parseFloat(getComputedStyle(box.parentElement as Element).fontSize)}em`;
  }
}

function useFit<Box extends HTMLElement>(content: unknown) {
  const box = useRef<Box>(null);
  useLayoutEffect(() => shrink(box.current), [content]);
  useEffect(() => {
    const again = () => shrink(box.current);
    window.addEventListener("resize", again);
    document.fonts?.addEventListener?.("loadingdone", again);
    return () => {
      window.removeEventListener("resize", again);
      document.fonts?.removeEventListener?.("loadingdone", again);
    };
  }, []);
  return box;
}

/** A name on one line, made smaller rather than cut. It keeps its own direction. */
export function Name({ children, room }: { children: string; room?: unknown }) {
  return (
    <bdi class="name" ref={useFit(`${children}/${room}`)}>
      {children}
    </bdi>
  );
}

/** A box whose type, and all that is sized in em, shrinks until nothing spills out. */
export function Fit(props: { class?: string; children: ComponentChildren }) {
  return (
    <div class={`fit ${props.class || ""}`} ref={useFit<HTMLDivElement>(props.children)}>
      {props.children}
    </div>
  );
}
