// A scenario for each game, from a blank table to its first order.
import assert from "node:assert/strict";
import { test } from "node:test";
import { json, output, write } from "../cli/program.mjs";
import { Organiser } from "./organiser.mjs";

const GAMES = [
  {
    title: "Trouble Ashore",
    tool: "Pirate crew",
    roster: "Name\tCount\tRole\nCaptain Finch\t1\tcaptain\nMarksmen\t5\tmusketman\n",
    figures: 6,
    rule: { table: "Shooting", field: "To hit at short range", value: "3", usual: "5" },
    question: "What a volley does to a crew",
    effect: /at [\d¼½¾]+": needs 3 \(short range\),/,
  },
  {
    title: "Riverbluff",
    tool: "Small ship",
    async ground(organiser) {
      await organiser.draw("Beach", [0, 14], [22, 28]);
    },
    roster: "Name;Count;Weapons\nCastaways;5;Musket\n",
    figures: 5,
    rule: { table: "Cannon fire", field: "To hit", value: "2", usual: "4" },
    question: "What a broadside does to a ship or boat",
    effect: /gun at .+, at [\d¼½¾]+": needs 2,/,
  },
  {
    title: "Fast Play Muskets",
    tool: "Musketeers",
    roster: "Name,Count,Weapon,Leader\nEnsign Finch,1,pistol,yes\nFusilier,6,musket,\n",
    figures: 7,
    rule: { table: "Numbers to hit", field: "Musket: Long range", value: "3", usual: "11" },
    question: "What one attack does",
    range: "16",
    effect: /musket at 1[3-8][¼½¾]?": needs [23] or more/,
  },
  {
    title: "Treasure Island",
    tool: "Unit with muskets",
    async ground(organiser) {
      await organiser.draw("Beach", [12, 12], [36, 36]);
    },
    prize: "Treasure marker",
    roster: "Name,Count,Profile\nShore party,4,freebooters\n",
    figures: 4,
    rule: { table: "Profiles", field: "Freebooters: Shoot", value: "2", usual: "6" },
    question: "What a volley does to a fresh unit",
    effect: /muskets at [\d¼½¾]+": needs [2-5],/,
  },
  {
    title: "Morvalistan",
    tool: "Spearmen",
    roster: 'Name,No of Figs,Status,Weapons,W,CC,BCC,Dwds,Crl,Swim\nRiflemen,6,Average,BL Rifle,"2,3",5,3,2,2,na\n',
    figures: 6,
    rule: { table: "Shooting", field: "To hit: Medium", value: "2", usual: "7" },
    question: "What one shot does, before fate",
    effect: /rifle at [\d¼½¾]+" \(\w+ range\): needs [23],/,
  },
];

async function build(organiser, { title, tool, ground, prize, roster, rule }) {
  const { page } = organiser;
  await organiser.begin(title);
  assert.equal(await page.getByText("2 things to put right").count(), 1);
  const [width, depth] = await Promise.all(["Width", "Depth"].map((size) => organiser.field(size).inputValue()));
  const [x, y] = [width / 2, depth / 2];
  await (ground ? ground(organiser) : organiser.draw("Building", [x - 2, 1], [x + 2, 4]));

  await organiser.tab("Forces");
  await organiser.place(tool, [x + 8, y], "The Blues");
  await organiser.paste(roster, "The Reds");
  await organiser.tab("Objectives");
  await (prize ? organiser.place(prize, [x, y]) : organiser.draw("Area to hold", [x - 3, y - 3], [x + 3, y + 3]));
  await organiser.tab("Story");
  await organiser.field("Title").fill("Finch’s Folly");

  await organiser.tab("House rules");
  await page.locator("summary", { hasText: rule.table }).click();
  assert.equal(await organiser.field(rule.field).inputValue(), rule.usual);
  await organiser.field(rule.field).fill(rule.value);
  await organiser.settled();
  assert.match(await page.locator(".flaws").innerText(), /^Ready to play/);
}

for (const game of GAMES) {
  test(`a scenario for ${game.title} is built from blank, with a roster and a house rule`, async (t) => {
    const organiser = await Organiser.arrive(t, { screen: { viewport: { width: 1400, height: 900 } } });
    const { page, player } = organiser;
    await build(organiser, game);
    const [listed, ...others] = await page.locator(".differences li").allInnerTexts();
    assert.match(listed, new RegExp(`${game.rule.value}.* in place of .*${game.rule.usual}`));
    assert.deepEqual(others, []);

    const toml = await organiser.download();
    assert.match(toml, /^name = "finchs-folly"$/m);
    write("folly.toml", toml);
    assert.equal(json("show folly.toml").sides[0].figures, game.figures);
    assert.match([1, 2, 3].map((seed) => output(`play folly.toml --seed ${seed}`)).join(), game.effect);

    await organiser.button("Odds").click();
    await page.getByTitle(game.question).click();
    const chances = async () => {
      await page.getByRole("heading", { name: game.question }).waitFor();
      if (game.range) await page.getByRole("spinbutton", { name: "Range" }).fill(game.range);
      await page.locator('.odds-question[aria-busy="false"]').waitFor();
      return page.locator(".odds-bars .share").allInnerTexts();
    };
    const [editor, withTheRule] = [page.url().replace(/odds.*scenario=([\w-]+).*/, "editor/$1"), await chances()];
    await page.getByRole("link", { name: "Leave them aside" }).click();
    await page.locator(".odds-house").waitFor({ state: "detached" });
    assert.notDeepEqual(await chances(), withTheRule);

    await page.goto(editor);
    await organiser.button("Print").click();
    await page.locator("mark", { hasText: game.rule.value }).first().waitFor();
    await organiser.back();

    await organiser.home();
    await organiser.open(toml);
    await organiser.settled();
    assert.equal(await organiser.download(), toml);
    await organiser.button("Play").click();
    await player.asked();
    // The computer may move first, and lose all to the player's reactions.
    if (player.view.outcome) await player.playAgain();
    await page
      .getByRole("log")
      .getByText(`House rules. ${listed.replace(/\s+/g, " ").trim()}.`)
      .waitFor();
    assert.equal(player.board.sides[0].figures, game.figures);
    if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
    await player.pressMain();
  });
}
