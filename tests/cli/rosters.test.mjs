// Rosters as clubs keep them, and what `roster --into` leaves of a scenario's text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, json, output, run, write } from "./program.mjs";

/** Each game's own headings, and cells that will do for any row. */
const GAMES = {
  ashore: ["Role", "sailor"],
  riverbluff: ["Weapons", "sword"],
  muskets: ["Weapon", "musket"],
  treasure: ["Profile", "marins"],
  morvalistan: ["Status,Weapons,W,CC,BCC,Dwds", "Average,Spear,2,5,3,2"],
};

/** In a sheet, `*` is the game's headings, and `+` its cells. */
function sheet(game, text) {
  const [headings, cells] = GAMES[game];
  write("sheet.csv", text.replaceAll("*", headings).replaceAll("+", cells));
  return `roster ${game} sheet.csv`;
}

const read = (game, text) => json(sheet(game, text));
const counts = (roster) => roster.rows.map(({ count }) => count);
const names = (roster) => roster.rows.map(({ name }) => name);
const linesTold = ({ notices }, words) => notices.filter(({ message }) => words.test(message)).map(({ line }) => line);
const inEveryGame = (title, check) => {
  for (const game in GAMES) test(`${game}: ${title}`, () => check(game));
};

inEveryGame("merged sides and units go on down, and a unit ends with its side", (game) => {
  const roster = read(
    game,
    "Side,Unit,Name,Count,*\nReds,First,A,1,+\n,,B,2,+\n,Second,C,3,+\n,,D,4,+\nBlues,,E,1,+\n,Third,F,2,+\n,-,G,1,+",
  );
  assert.deepEqual(
    roster.rows.map(({ side, group = "" }) => `${side} ${group}`),
    ["Reds First", "Reds First", "Reds Second", "Reds Second", "Blues ", "Blues Third", "Blues "],
  );
  assert.deepEqual(linesTold(roster, /go on from the row above/), [3, 3, 5, 7]);
  const banners = read(game, 'Side,Name,Count,*\nReds\n,A,1,+\n〃,B,2,+\n\nBlues,,\n,C,"3",+');
  assert.deepEqual(
    banners.rows.map(({ side }) => side),
    ["Reds", "Reds", "Blues"],
  );
});

test("merged troops go on down their crew, unless its first row leaves them out", () => {
  const troops = (text) => read("riverbluff", `Crew,Name,Troops\n${text}`).rows.map(({ profile }) => profile.troops);
  assert.deepEqual(troops("One,A,militia\n,B,\nTwo,C,\n,D,mob\n,E,"), [
    "militia",
    "militia",
    undefined,
    "mob",
    undefined,
  ]);
});

const MEN = ["Abel Crouch", "Ned Tapper", "Will Sayer", "Job Hurley", "Sam Oakley", "Tom Reed"];
const KINDS = ["Officer", "Fusilier", "Pioneer", "Scout", "Drummer", "Porter"];
const numbered = (heading, numbers, who) =>
  `${heading},Name,*\n${numbers.map((number, i) => `${number},${who[i]},+\n`).join("")}`;

inEveryGame("serial numbers are not counts, and counts under the same headings are", (game) => {
  for (const [heading, numbers] of [
    ["No.", [1, 2, 3, 4, 5, 6]],
    ["#", [1, 2, 3, 1, 2, 3]],
    ["Nr", [1, 2, 4, 5, 8, 9]],
    ["No", [11, 12, 13, 14, 15, 16]],
    ["Number", [101, 205, 317, 420, 555, 612]],
    ["№", ["1.", "2.", "3.", "4.", "5.", "6."]],
    ["No.", [3, 1, 5, 2, 6, 4]],
    ["No.", [1, 2, 3, 3, 4, 5]],
  ]) {
    const roster = read(game, numbered(heading, numbers, MEN));
    assert.deepEqual(counts(roster), [1, 1, 1, 1, 1, 1], `${numbers}`);
    assert.deepEqual(linesTold(roster, /taken for serial numbers/), [2]);
  }
  for (const numbers of [
    [1, 8, 3],
    [1, 2, 6],
    [1, 6, 1, 8],
    [4, 4, 4],
  ]) {
    for (const heading of ["No.", "#"])
      assert.deepEqual(counts(read(game, numbered(heading, numbers, KINDS))), numbers);
  }
  assert.deepEqual(counts(read(game, "No.,Name,Qty,*\n1,A,4,+\n2,B,8,+")), [4, 8]);
  assertRefused(
    sheet(game, "Name,No.,*\nOfficer,1,+\nSergeant,2,+\nPrivate,3,+"),
    /row 2, column No.: these could be counts or serial numbers/,
  );
});

inEveryGame("a total is passed over with a notice, in whichever column it is named", (game) => {
  for (const total of [
    ",Total figures,12",
    ",Sub-total,12",
    ",GRAND TOTAL:,12",
    ",Sum,12",
    ",Total (Redcoats),12",
    ",Redcoats total,12",
    ",All ranks,12",
    "Total,,12",
    "Subtotal,Reds,12",
    "Reds,Total,12",
    ",,12,Total",
    ",,Total,12",
    ",,12",
  ]) {
    const roster = read(game, `Side,Name,Count,*\nReds,A,4,+\n,B,8,+\n${total}\n,C,1,+`);
    assert.deepEqual([names(roster), roster.rows[2].side], [["A", "B", "C"], "Reds"], total);
    assert.deepEqual(linesTold(roster, /taken for a total/), [4]);
  }
  assert.deepEqual(names(read(game, "Name,Count,*\nTotal Eclipse,1,+\nSumner,1,+\nCrew,2,+")), [
    "Total Eclipse",
    "Sumner",
    "Crew",
  ]);
});

inEveryGame("a table between the figures is passed over row by row, and the figures below it are read", (game) => {
  const roster = read(
    game,
    "Name,Count,*\nA,1,+\n\nWeapon,Range,Rld\nMusket,24,2\nBow,12\n\nB,4,+\nC,6,+\n\nBy J. Smith",
  );
  assert.deepEqual([names(roster), roster.figures], [["A", "B", "C"], 11]);
  assert.deepEqual(linesTold(roster, /passed over/), [4, 5, 6, 11]);
});

inEveryGame("a table beside the figures is passed over, and a roster beside them is read", (game) => {
  const pad = ",".repeat(GAMES[game][0].split(",").length + 3);
  const beside = read(game, `Name,Count,*,,Weapon,Range,Rld\nA,2,+,,Bow,12,1\n${pad}Pistol,6,1`);
  assert.deepEqual([names(beside), linesTold(beside, /another table/)], [["A"], [1, 2, 3]]);
  const two = read(game, `Name,Count,*,,Name,Count,*\nA,2,+,,C,5,+\nB,3,+\n`);
  assert.deepEqual(counts(two), [2, 3, 5]);
});

test("a side goes on under repeated headings, a group's case does not matter, and remarks may be in two columns", () => {
  const headings = "Side,Unit,Name,Count,*\n";
  const more = into("muskets", field("muskets", "Red"), `${headings}Red,1st Foot,A,2,+\n${headings},1st foot,B,3,+`);
  assert.match(more, /name = "1st Foot"\n[^#]*"A", count = 2.*\n.*"B", count = 3/);
  const { rows } = read("morvalistan", "Name,*,Remarks,Remarks\nA,+,Ruthless,Shield str 4");
  assert.deepEqual([rows[0].profile.traits, rows[0].profile.shield], [["ruthless"], 4]);
});

const field = (game, side) =>
  `name = "field"\ngame = "${game}"\nrounds = 3\n\n[table]\nwidth = 48\ndepth = 48\n\n` +
  `[[sides]]\nname = "${side}"\n\n[[sides]]\nname = "Blue"\n`;

function into(game, scenario, roster, more = []) {
  write("into.toml", scenario);
  const words = [...sheet(game, roster).split(" "), "--into", "into.toml", "--at", "20,20", ...more];
  const { status, stdout, stderr } = run(words);
  assert.equal(status, 0, stderr);
  return stdout;
}

function figuresOf(scenario) {
  write("shown.toml", scenario);
  return json("show shown.toml").sides.map(({ figures }) => figures);
}

inEveryGame("a side is found whatever its quotes, dashes and spaces", (game) => {
  const spellings = ["the Queen’s Own – 1st", "the Queen's Own - 1st", "the\u00a0Queenʼs Own\u2009— 1st"];
  for (const [i, inScenario] of spellings.entries()) {
    const other = spellings[(i + 1) % spellings.length];
    const byColumn = into(game, field(game, inScenario), `Side,Name,Count,*\n${other},A,4,+\nBlue,B,4,+`);
    const byFlag = into(game, field(game, inScenario), "Side,Name,Count,*\n,A,4,+\nBlue,B,4,+", ["--side", other]);
    assert.equal(byFlag, byColumn);
    const [ours, theirs] = figuresOf(byColumn);
    assert.equal(ours, theirs);
  }
});

test("a file in another code page shows a name as it was read, whether it is read or refused", () => {
  write("polish.csv", Buffer.from("Name;Count;Weapon\nAsh;1;bow\n\xAFo\xB3nierz;6;musket\n", "latin1"));
  assert.match(output("roster muskets polish.csv"), /row 3: .*Windows-1252.*"¯o³nierz".*save the file as CSV in UTF-8/);
  write("polish.csv", Buffer.from("Name;Count;Weapon\nAsh;1;\xB3uk\n", "latin1"));
  assert.match(run("roster muskets polish.csv").stderr, /unknown weapon.*\n.*"³uk".*UTF-8/);
  write("polish.csv", Buffer.from("Side;Name\nPu\xB3k;Ash\n", "latin1"));
  write("into.toml", field("muskets", "Pułk"));
  assertRefused("roster muskets polish.csv --into into.toml --at 5,5", /unknown side "Pu³k".*UTF-8/);
  write("polish.csv", "Name;Count;Weapon\nŻołnierz;6;musket\n");
  assert.deepEqual(json("roster muskets polish.csv").notices, []);
});

inEveryGame("--into adds to the end of the text, in its own line ends, and changes nothing above", (game) => {
  const mine = `\ufeff# Mine\n${field(game, "Red").replace("rounds = 3", "rounds   = 3.0  # short")}# The end`;
  const windows = mine.replaceAll("\n", "\r\n");
  const more = into(game, windows, "Side,Name,Count,*\nRed,A,4,+\nBlue,B,4,+");
  assert.ok(more.startsWith(`${windows}\r\n\r\n[[`), more);
  assert.doesNotMatch(more, /[^\r]\n/);
  assert.ok(figuresOf(more).every((figures) => figures >= 4));
});

test("--into adds to a list in brackets, and to house rules however they are written", () => {
  const unit = '{ side = "Blue", profile = "marins" }';
  const added = '  { side = "Red", profile = "marins" },\n';
  for (const [before, after] of [
    ["units = [] # none", `units = [\n${added}] # none`],
    [`units = [${unit}]`, `units = [${unit},\n${added}]`],
    [`units = [\n  ${unit} # one, ]\n]`, `units = [\n  ${unit}, # one, ]\n${added}]`],
  ]) {
    const scenario = (units) => field("treasure", "Red").replace("rounds = 3", `rounds = 3\n${units}`);
    assert.equal(into("treasure", scenario(before), "Side,Name,Count\nRed,marins,4"), scenario(after));
  }
  for (const [before, after] of [
    ["[tables.profiles.marins]\nfight = 9 # weak\n", "[tables.profiles.marins]\nfight = 2 # weak\n"],
    ["[tables.profiles]\nmarins = { shoot = 9 }\n", "[tables.profiles]\nmarins = { shoot = 9, fight = 2 }\n"],
    ["[tables]\nprofiles.marins.shoot = 9 # poor\n", "shoot = 9 # poor\nprofiles.marins.fight = 2\n"],
    ["[tables.profiles.sea_dogs]\nfight = 9\n", "fight = 9\n\n[tables.profiles]\nmarins = { fight = 2 }\n"],
  ]) {
    const more = into("treasure", field("treasure", "Red") + before, "Side,Name,Count,Fight\nRed,marins,4,2");
    assert.ok(more.includes(after), more);
  }
  write("into.toml", field("muskets", "Red").replace("rounds = 3", "rounds = 3\nsquads = 2"));
  const ask = `${sheet("muskets", "Side,Name,Count,*\nRed,A,4,+")} --into into.toml --at`;
  assertRefused(`${ask} 5,5`, /into.toml:4:.*squads: this is the wrong kind of value/);
  assertRefused(`${ask} 5,99999`, /--at: a length must be within 10,000 inches/);
});
