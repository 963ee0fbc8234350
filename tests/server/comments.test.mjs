// A scenario's comments, as a client sees them that knows only documents.
import assert from "node:assert/strict";
import { test } from "node:test";
import { output } from "../cli/program.mjs";
import { Client, serve } from "./table.mjs";

const FILE = `# The Green, by "Ann" \\ <b>2024</b>
#
# [[sides]] = '''

format = 1
name = "green" # for the file
game = "muskets"
title = "No. #1"

# Long enough.
rounds = 6

[tables.modifiers]
cover = 3 # as in the book

# The ground
[table] # all grass
width = 40
depth = 30
features = [ # from the west
  # A copse
  { kind = "woods", points = [
    [1, 20], # the gate
    [5, 20],
    [5, 25],
  ] }, # dense
  # More to come
]

# ---- Sides ----

# Attackers
[[sides]]
name = "Reds"

# Defenders
[[sides]]
name = "Blues"

# West
[[squads]]
name = "west"
side = "Reds"
at = [3, 3] # by the road
figures = [
  { name = "Ash", leader = true }, # in charge
  # The rest
  { name = "Private", count = 3 },
]
# boat = "punt"

# East
[[squads]]
name = "east"
side = "Blues"
at = [37, 27]

[[squads.figures]]
name = "Birch"
count = 2 # twins

# The end
`;

const hex = (text) => Buffer.from(text).toString("hex");
const commentsIn = (text) => text.match(/(?<=^|\s)#(?!1).*/gm)?.sort() ?? [];

async function editing(t, text = FILE) {
  const server = await serve(t);
  const client = await Client.of(server);
  const create = async (from) => (await client.ask("create_scenario", from)).scenario;
  const open = (scenario) => client.ask("open_scenario", { scenario });
  const download = async (document) => (await client.ask("download_scenario", { document })).text;
  const fileOf = async (scenario) => download((await open(scenario)).document);
  const scenario = await create({ bytes: hex(text) });
  const edit = async (change) => {
    const { document, edition } = await open(scenario);
    change(document);
    await client.ask("save_scenario", { scenario, edition, document });
    await client.ask("save_scenario", { scenario, edition, document });
    return download(document);
  };
  return { server, client, scenario, create, open, download, fileOf, edit };
}

test("a file comes back with every comment in its place, and its document has none", async (t) => {
  const { server, scenario, create, open, fileOf, edit } = await editing(t, `\ufeff${FILE.replaceAll("\n", "\r\n")}`);
  assert.equal(await fileOf(scenario), FILE);
  assert.equal(await edit(() => {}), FILE);
  const { document } = await open(scenario);
  assert.doesNotMatch(JSON.stringify(document), /#(?!1)/);
  assert.equal((await (await Client.of(server)).ask("download_scenario", { document })).text, FILE);
  assert.deepEqual(commentsIn(await fileOf(await create({ like: scenario }))), commentsIn(FILE));
  assert.deepEqual(commentsIn(await fileOf(await create({ document }))), commentsIn(FILE));
});

test("a comment stays with its item when others are inserted, renamed, reordered and removed", async (t) => {
  const { edit } = await editing(t);
  const renamed = await edit(({ squads, sides }) => {
    squads.unshift({ name: "new", side: "Reds", at: [9, 9], figures: [{ name: "Cedar" }] });
    squads[1].name = "left";
    squads[1].figures.reverse();
    sides[1].name = squads[2].side = "Greens";
  });
  assert.deepEqual(commentsIn(renamed), commentsIn(FILE));
  assert.match(renamed, /# West\n\[\[squads\]\]\nname = "left"/);
  assert.match(renamed, /# The rest\n {2}\{ name = "Private", count = 3 \},\n {2}\{ name = "Ash".*# in charge/);
  const reordered = await edit(({ squads, sides }) => [squads.reverse(), sides.reverse()]);
  assert.match(reordered, /# ---- Sides ----\n\n# Defenders\n\[\[sides\]\]\nname = "Greens"/);
  assert.match(
    reordered,
    /# East\n\[\[squads\]\]\nname = "east"[\s\S]*# West[\s\S]*# boat = "punt"\n\n[^#]*# The end\n$/,
  );
  const replaced = await edit(({ squads }) => {
    squads[1] = { name: "other", side: "Reds", at: [20, 9], figures: [{ name: "Elm" }] };
    delete squads[0].figures[0].count;
  });
  assert.doesNotMatch(replaced, /# West|# in charge/);
  assert.match(replaced, /# twins\n.*"Birch"/);
});

test("a roster and an edit that was never saved keep them, and another scenario gains none", async (t) => {
  const { client, scenario, create, open, download, fileOf } = await editing(t);
  const ask = { document: (await open(scenario)).document, bytes: hex("Name\nOak"), side: "Reds", at: [9, 9] };
  const { document } = await client.ask("add_roster", ask);
  assert.deepEqual(commentsIn(await download({ ...document, name: "other" })), commentsIn(FILE));
  const bare = FILE.replace(/(?<=^|\s)#(?!1).*/gm, "");
  assert.deepEqual(commentsIn(await fileOf(await create({ bytes: hex(bare) }))), []);
  assert.deepEqual(commentsIn(await fileOf(await create({ game: "muskets" }))), []);
});

test("a file's other ways with numbers, switches and names open as the usual ones", async (t) => {
  const typed = FILE.replace("rounds = 6", "rounds = 6.0")
    .replace("= true", "= 1")
    .replace('side = "Reds"', 'side = "Reds\u00a0"');
  const { scenario, fileOf } = await editing(t, typed);
  assert.equal(await fileOf(scenario), FILE);
});

test("comments reach no game", async (t) => {
  const { client, scenario } = await editing(t);
  await client.start(scenario, ["person", "person"]);
  const { text } = await client.ask("download");
  assert.match(text, /Birch/);
  assert.doesNotMatch(text, /twins|The Green/);
});

test("every shipped scenario keeps a comment above and beside each of its lines", async (t) => {
  const { create, fileOf } = await editing(t);
  for (const { name } of JSON.parse(output("list --json")).scenarios) {
    const text = output(`export ${name}`).replace(/"""[\s\S]*?"""/g, '"A blurb."');
    const commented = text.replace(/^[^#\n].*$/gm, (line, at) => `# above ${at}\n${line} # beside ${at}`);
    const file = await fileOf(await create({ bytes: hex(commented) }));
    assert.deepEqual(commentsIn(file), commentsIn(commented), name);
    assert.equal(await fileOf(await create({ bytes: hex(file) })), file, name);
  }
});
