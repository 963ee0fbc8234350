// `regular` on scenarios that it has never met, where the points lie away from the enemy.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playtest } from "./battles.mjs";
import { output, write } from "./program.mjs";

const FORCES = {
  ashore: (at) => `[[crews]]\n${at}\ncharacter = { name = "Mate" }\ndogs = [{ role = "sailor", count = 4 }]`,
  riverbluff: (at) => `[[crews]]\n${at}\nfigures = [{ count = 5, weapons = ["sword"] }]`,
  muskets: (at) => `[[squads]]\n${at}\nfigures = [{ name = "Private", count = 5 }]`,
  morvalistan: (at) => `[[forces]]\n${at}\nroster = "constabulary"\nrows = [{ name = "Sepoy", count = 5 }]`,
  treasure: (at) =>
    `[[units]]\n${at.replace(/at = \[(\d+), (\d+)\]/, (_, x, y) => `places = [[${x}, ${y}], [${+x + 1.2}, ${y}], [${x}, ${+y + 1.2}], [${+x + 1.2}, ${+y + 1.2}]]`)}\nprofile = "marineros"`,
};

const BOATS = {
  muskets: '[[boats]]\nname = "the punt"\nside = "Ours"\nat = [13.3, 8]\nheading = 90',
  riverbluff: '[[vessels]]\nname = "the punt"\nside = "Ours"\nkind = "rowboat"\nat = [13.3, 8]\nheading = 90',
};

const oblong = (left, top, right, bottom) =>
  JSON.stringify([
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ]);
const ground = (kind, ...corners) => `{ kind = "${kind}", points = ${oblong(...corners)} }`;
const RIVER = ground("deep_water", 12, 0, 20, 36);
const HOLD = `[[areas]]\nname = "the knoll"\npoints = ${oblong(24, 3, 31, 11)}
[[objectives]]\nkind = "hold"\nside = "Ours"\narea = "the knoll"\npoints = 40`;

/** A cliff keeps the enemy out of it. */
function writeErrand(game, features, more, ours = "at = [7, 7]") {
  write(
    "errand.toml",
    `name = "errand"\ngame = "${game}"\nrounds = 24\nsides = [{ name = "Ours" }, { name = "Theirs" }]
${game === "treasure" ? "options = { players = 2 }" : ""}
table = { width = 72, depth = 36, features = [${[...features, ground("rock", 58, 0, 61, 36)]}] }
${more}
[[objectives]]\nkind = "put_out"\npoints = 1
${FORCES[game](`name = "our party"\nside = "Ours"\n${ours}`)}
${FORCES[game]('name = "their party"\nside = "Theirs"\nat = [67, 30]').replace("Mate", "Bosun")}`.replaceAll(
      game === "ashore" ? /^name = "\w+ party"\n/gm : /$^/g,
      "",
    ),
  );
}

function assertPaid(...errand) {
  writeErrand(...errand);
  const { objectives } = playtest("errand.toml", 10).sides[0];
  const { label, scored } = objectives.find(({ label }) => /^(Hold|Carry|Take|Get|Leave)/.test(label));
  assert.ok(scored >= 0.9, `"${label}" paid in ${scored} of the games`);
}

for (const game of Object.keys(FORCES)) {
  test(`in ${game} it goes round by a distant ford to hold an area`, () =>
    assertPaid(game, [RIVER, ground("shallows", 12, 27, 20, 32)], HOLD));

  test(`in ${game} those who cannot cross a river do not pace its bank`, () => {
    writeErrand(game, [ground("deep_water", 12, 0, 23, 36)], HOLD);
    const [early, late] = output("play errand.toml --bots regular,stand").split(/\w+ 12 of 24/);
    const move = / moves? [\d¼½¾]/;
    assert.match(early, move);
    assert.doesNotMatch(late, move);
  });

  test(`in ${game} a bearer goes all the way to his edge`, () =>
    assertPaid(
      game,
      [ground("woods", 10, 12, 24, 20)],
      `[[things]]\nname = "the keg"\nlook = "barrel"\nat = [16, 8]
[[objectives]]\nkind = "carry"\nside = "Ours"\nthing = "the keg"\nedge = "south"\npoints = 40`,
    ));
}

for (const [game, boat] of Object.entries(BOATS)) {
  test(`in ${game} it ferries men over a river that has no ford`, () => assertPaid(game, [RIVER], `${HOLD}\n${boat}`));
}

for (const heading of [135, 225, 315]) {
  test(`a ship in a corner, heading ${heading}°, comes about and takes a prize`, () => {
    const ship = (name, side, at, course) =>
      `[[vessels]]\nname = "${name}"\nside = "${side}"\nkind = "medium"\nat = [${at}]\nheading = ${course}`;
    assertPaid(
      "riverbluff",
      [ground("deep_water", 0, 0, 58, 36)],
      `${ship("the Tern", "Ours", [10, 10], heading)}\n${ship("the Plover", "Theirs", [38, 22], 0)}
[[objectives]]\nkind = "take_vessel"\nside = "Ours"\nvessel = "the Plover"\npoints = 40`,
      'vessel = "the Tern"',
    );
  });
}
