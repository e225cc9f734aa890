const PATHS = {
  check: "M4 12.5l5.5 5.5L20 6.5",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  up: "M6 15l6-6 6 6",
  down: "M6 9l6 6 6-6",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5v15l12-7.5z",
  undo: "M8 5L3.5 9.5 8 14M4 9.5h10a5 5 0 010 10h-3",
  eye: "M2 12q10-13 20 0-10 13-20 0zM12 9a3 3 0 100 6 3 3 0 000-6z",
  book: "M12 6.5Q8 3.5 3 5v13q5-1.5 9 1.5 4-3 9-1.5V5q-5-1.5-9 1.5zv13",
  crown: "M4 18L3 7l5.5 4.5L12 5l3.5 6.5L21 7l-1 11z",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 018 0v3",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9q2 3 0 6M19.5 6q4 6 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
