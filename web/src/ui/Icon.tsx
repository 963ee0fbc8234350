import type { ButtonHTMLAttributes } from "preact";

/** Strokes in a square of 24. */
const ICONS = {
  home: "M4 11l8-7 8 7M6 10v10h4v-6h4v6h4V10",
  close: "M6 6l12 12M18 6L6 18",
  boat: "M3 14h18l-3 5H6ZM12 14V4l6 8h-6",
  warning: "M12 4L21 20H3ZM12 10v4M12 17v.1",
  scroll: "M8 4h11a2 2 0 0 1 0 4h-2v10a2 2 0 0 1-2 2H5a2 2 0 0 1 0-4h1V6a2 2 0 0 1 2-2M10 9h4M10 13h4",
  seal: "M3 6h18v12H3ZM3 6l7 6M21 6l-7 6M12 11a2 2 0 1 0 .1 0",
  undo: "M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h5",
  pencil: "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
  copy: "M9 9h11v11H9ZM15 5.5V4H4v11h1.5",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 0 0 6 0ZM19 7l-3 7a3.2 3.2 0 0 0 6 0Z",
  ruler: "M3 16L16 3l5 5L8 21ZM7.5 11.5l2 2M10.5 8.5l2 2M13.5 5.5l2 2",
  box: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2",
  eye: "M2.5 12Q12 1 21.5 12 12 23 2.5 12ZM12 14.8a2.8 2.8 0 1 0-.01 0",
  phone: "M7 3h10v18H7ZM11 17.5h2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M3 6h18v12H3ZM8 12h8M10 10l-2 2 2 2M14 10l2 2-2 2",
  book: "M12 6Q8 3.5 3 5v13q5-1.5 9 1 4-2.5 9-1V5q-5-1.5-9 1v13",
  log: "M5 6h14M5 10h14M5 14h14M5 18h8",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  help: "M8.5 9a3.5 3.5 0 1 1 5.5 2.9q-2 1.2-2 3.1M12 19v.1",
  dice: "M5 5h14v14H5ZM9 9v.1M15 15v.1M15 9v.1M9 15v.1",
  erase: "M9 5h12v14H9l-6-7ZM12 9l6 6M18 9l-6 6",
  send: "M5 12h13M13 6l6 6-6 6",
  skip: "M5 6l7 6-7 6ZM12 6l7 6-7 6Z",
  back: "M17 6l-8 6 8 6ZM6 6v12",
  forward: "M7 6l8 6-8 6ZM18 6v12",
  people: "M9 11a3.2 3.2 0 1 0-.01 0M3 20q0-6 6-6t6 6M16 5a3.2 3.2 0 0 1 0 6M18 14.5q3 1.5 3 5.5",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 16v4h14v-4",
  renew: "M19 12a7 7 0 1 1-2.5-5.4M17 3v4h-4",
  ping: "M12 21q-6.5-7-6.5-11.5a6.5 6.5 0 0 1 13 0Q18.5 14 12 21ZM12 11.5a2 2 0 1 0-.01 0",
  gavel: "M13 3l7 7-3.5 3.5-7-7ZM13 10l-9 9M13 21h8",
  screen: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M4 4l5 5M20 4l-5 5M20 20l-5-5M4 20l5-5",
  lamp: "M9 17q0-2.5-1.7-4.3a6 6 0 1 1 9.4 0Q15 14.5 15 17ZM10 20.5h4",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: IconName;
  label: string;
  /** Shows the label too, where there is room. */
  worded?: boolean;
}

export function IconButton({ icon, label, worded, ...rest }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {worded && <span class="roomy">{label}</span>}
    </button>
  );
}
