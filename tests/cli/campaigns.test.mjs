import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, json, output, write } from "./program.mjs";

const brawl = output("export tavern-brawl");
const leadingTo = (name) => `${brawl}\n[[campaign.next]]\nscenario = "${name}"\n`;

test("validate follows a campaign through the files beside it", () => {
  write("first.toml", leadingTo("second"));
  assertRefused(
    "validate first.toml",
    /first\.toml:\d+:.*campaign\.next\[0\]\.scenario.*no second\.toml in this folder/,
  );
  write("second.toml", leadingTo("teagues-hoard"));
  assert.match(output("validate first.toml"), /no problems/);
  write("second.toml", leadingTo("first"));
  assertRefused("validate first.toml", /leads back to/);
  write("second.toml", output("export the-ford"));
  assertRefused("validate first.toml", /is for another game/);
  write("second.toml", "rounds = ");
  assertRefused("validate first.toml", /second\.toml:1/);
});

for (const name of json("list").campaigns.find(({ game }) => game === "ashore").scenarios) {
  test(`each side wins 40 to 60% of ${name}`, () => {
    const games = 400;
    for (const { wins } of json(`playtest ${name} --games ${games}`).sides) {
      assert.ok(wins >= 0.4 * games && wins <= 0.6 * games, `${wins} wins`);
    }
  });
}
