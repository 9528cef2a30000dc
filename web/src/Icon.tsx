const PATHS = {
  check: "m5 12.5 4.5 4.5L19 7.5",
  cross: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  erase: "M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  lamp: "M9 18h6M10 21h4M12 3a6 6 0 0 0-3.5 10.9V15h7v-1.1A6 6 0 0 0 12 3z",
  gem: "M7 4h10l5 6-10 11L2 10zM2 10h20M8 10l4 11 4-11-4-6z",
  key: "M12 4a4 4 0 0 0-2 7.5L9 20h6l-1-8.5A4 4 0 0 0 12 4z",
  file: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  vampire:
    "M12 9.5 10 6v3.5C8 10 6 9 5 6.5 3 8 2 11 2 14c2-1.5 4-1 5 1.5 2-1 4 0 5 3 1-3 3-4 5-3 1-2.5 3-3 5-1.5 0-3-1-6-3-7.5-1 2.5-3 3.5-5 3V6z",
  zombie: "M5 4h14v12l-3 5H8l-3-5zM8 8.5l2.5 2.5M10.5 8.5 8 11M15 9v1.5M9 16h6M11 15v2M13 15v2",
  undo: "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3",
  redo: "m15 14 5-5-5-5M20 9H10a6 6 0 0 0 0 12h3",
  books: "M4 4h4v16H4zM8 7h4v13H8zM13.5 7.5l3.8-1 3.5 12.5-3.8 1z",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4M8 12h8M8 16h5",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z",
  rising: "M3 21 21 3",
  falling: "M3 3l18 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
