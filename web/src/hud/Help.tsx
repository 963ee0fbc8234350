import type { Board } from "../protocol";
import { Dialog } from "../ui/Dialog";

const GESTURES = [
  ["Move", "Everyone who can act is selected already. Point at the ground to see the paths, and click to go."],
  ["Waypoints", "To choose the way, Shift-click places on it first. On a touch screen, tap a place and then “Via”."],
  ["Sight", "The eye shows all that any figure can see, and how far it shoots."],
  ["Attack", "Point at an enemy to see the chances, and click. To attack another way, first pick it below the table."],
  ["Pick figures", "Click one for it alone, and again for its group. Shift-click adds one; Shift-drag draws a box."],
  ["Tasks", "A figure beside something gets a button there for what it can do, with the chance."],
  ["Vessels", "Click a hull to select it. Point or drag to see its course, or point at a target; then click."],
  [
    "Real dice",
    "Choose them in Settings. Tap or type each face when asked, 0 for 10, and confirm; M has the program roll.",
  ],
  ["Look about", "Drag the ground to pan. Scroll or pinch to zoom."],
  ["On a touch screen", "The first tap previews, and the second confirms."],
];

const KEYS: [string[], string][] = [
  [["←", "↑", "→", "↓"], "Move the cursor; with Shift, pan"],
  [["F"], "Your next figure; with Shift, back"],
  [["G"], "Select your next group"],
  [["V"], "Select your next vessel"],
  [["T"], "The next target; with Shift, back"],
  [["Enter"], "Click at the cursor"],
  [["1–9"], "Pick a card or an order, by its number"],
  [["E"], "The main button"],
  [["A"], "Select all"],
  [["Esc"], "Start the order afresh"],
  [["U"], "Undo"],
  [["H"], "Suggest a move"],
  [["R"], "Ruler"],
  [["S"], "Sight and range"],
  [["P"], "Point, for all to see"],
  [["Space"], "Skip"],
  [["+", "−", "0"], "Zoom in, out, and to fit"],
  [["B"], "Rulebook"],
  [["?"], "This sheet"],
];

export function Help({ board, onClose }: { board: Board; onClose(): void }) {
  return (
    <Dialog title="How to play" onClose={onClose}>
      <div class="help stack">
        <p>{board.blurb}</p>
        <dl class="gestures">
          {GESTURES.map(([what, how]) => (
            <div key={what}>
              <dt>{what}</dt>
              <dd>{how}</dd>
            </div>
          ))}
        </dl>
        <h3>Keys</h3>
        <dl class="keys">
          {KEYS.map(([keys, what]) => (
            <div key={what}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{what}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}
