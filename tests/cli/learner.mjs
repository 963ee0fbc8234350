// A player who does what a lesson's step says, and no more. It knows only what the page shows.

/** The buttons that each step names, or means by "pick", the most wanted first. */
const ASKED_FOR = {
  Move: ["Move"],
  Shoot: ["Shoot", "Move"],
  Charge: ["Charge"],
  "Take the chest": ["Move"],
  "Run for the boat": ["Move"],
  "Mind the doubles": ["Move"],
  Attack: ["Attack"],
  "They shoot back": ["Attack"],
  "Take the bridge": ["Move"],
  Sail: ["Sail"],
  "Fire a broadside": ["Fire low"],
  "Clear her deck": ["Sail", "Volley at a deck"],
  "Close in": ["Sail"],
  "Grapple and board": ["Grapple", "Board"],
  "Take her": ["Grapple", "Charge", "Board"],
  "Play a card and move": ["Move"],
  Dig: ["Dig", "Pick up", "Move"],
  "Carry it off": ["Dig", "Pick up", "Move"],
  "Go ashore": ["Land", "Move"],
  "Set a task": ["Cut wood"],
  Fight: ["Charge"],
  "Fetch the doctor": ["Move"],
  "Run for the river": ["Run", "Move"],
};

export const stepsIn = (events) => events.filter(({ kind }) => kind === "lesson_step").map(({ facts }) => facts);

const middleOf = (points) => [0, 1].map((axis) => points.reduce((sum, at) => sum + at[axis], 0) / points.length);

/** For an outline that is an upright box. */
const isIn = (outline, at) =>
  [0, 1].every((axis) => outline.some((it) => it[axis] <= at[axis]) && outline.some((it) => it[axis] >= at[axis]));

const nearestTo = ({ at: [x, y] }, ids, at) =>
  [...ids].sort((a, b) => Math.hypot(at(a)[0] - x, at(a)[1] - y) - Math.hypot(at(b)[0] - x, at(b)[1] - y))[0];

/** The main button, or else the first answer to a question. */
export function passing({ offers }, { table }) {
  const offer = offers.find(({ main }) => main) ?? offers[0];
  return { offer, to: offer.aim === "ground" ? [table.width / 2, table.depth - 1] : undefined };
}

/** What the step asks for now: an offer, with those of its figures that should act and where to. */
export function following({ title, outline }, prompt, scene, board) {
  const at = (id) => scene.figures.find((figure) => figure.id === id).at;
  const loose = scene.things.find(({ bearer, shape }) => bearer === undefined && shape !== "wood");
  const bearer = scene.things.find((thing) => thing.bearer !== undefined)?.bearer;
  const answer = prompt.question && prompt.offers.find(({ verb }) => verb !== "hold");
  if (answer) return { offer: answer };
  for (const label of ASKED_FOR[title]) {
    for (const offer of prompt.offers.filter((it) => it.label === label || it.label.startsWith(`${label} the `))) {
      if (offer.aim !== "ground") return { offer };
      if (outline.length === 0) continue;
      if (loose?.shape === "person") return { offer, to: loose.at, figures: [nearestTo(loose, offer.figures, at)] };
      if (offer.figures.includes(bearer) && offer.group === undefined)
        return { offer, to: middleOf(outline), figures: [bearer] };
      const vessel = scene.vessels.find(({ id }) => id === offer.vessel);
      const late = offer.figures.filter((id) => !isIn(outline, at(id)));
      if (vessel ? !isIn(outline, vessel.pose.at) : late.length > 0)
        return { offer, to: loose?.at ?? middleOf(outline), figures: offer.singly ? late : offer.figures };
    }
  }
  return passing(prompt, board);
}
