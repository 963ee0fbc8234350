// Works the editor as a person would.
import { readFileSync } from "node:fs";
import { visit } from "./browser.mjs";

export class Organiser {
  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  static async arrive(t, options) {
    return new Organiser(await visit(t, { rules: [], ...options }));
  }

  button = (name) => this.player.button(name);
  field = (name) => this.page.getByLabel(name, { exact: true }).and(this.page.locator("[data-field]:visible"));

  /** `from` is the title of a scenario to copy. */
  async begin(game, from = "A blank table") {
    await this.page.getByRole("link", { name: "Make a scenario" }).click();
    await this.page.getByRole("heading", { name: "Make a scenario" }).waitFor();
    await this.page.getByRole("region", { name: game }).getByRole("button", { name: from }).click();
    await this.settled();
  }

  /** Waits until the host has stored the scenario and looked it over. */
  async settled() {
    await this.page.locator('.flaws[aria-busy="false"]').waitFor();
    await this.page.getByText("All kept").waitFor();
  }

  async problems() {
    await this.settled();
    return this.page.locator(".flaws li").allInnerTexts();
  }

  tab(name) {
    return this.page.getByRole("navigation", { name: "Parts of the scenario" }).getByRole("button", { name }).click();
  }

  /** Opens an item of a list, such as `crews[0]`. */
  item(path) {
    return this.page.locator(`[data-item="${path}"] > :first-child`).click();
  }

  async pixel(place) {
    const width = await this.page.locator(".sheet.terrain").evaluate((sheet) => sheet.viewBox.baseVal.width);
    this.player.board = { table: { width } };
    return this.player.pixel(place);
  }

  async click(place, options) {
    await this.page.mouse.click(...(await this.pixel(place)), options);
  }

  async drag(from, to) {
    const { mouse } = this.page;
    await mouse.move(...(await this.pixel(from)));
    await mouse.down();
    await mouse.move(...(await this.pixel(to)), { steps: 3 });
    await mouse.up();
    await this.settled();
  }

  async tool(name) {
    await this.page
      .getByRole("region", { name: "Put on the table" })
      .getByRole("button", { name, exact: true })
      .click();
  }

  async draw(tool, from, to) {
    await this.tool(tool);
    await this.drag(from, to);
  }

  async place(tool, at, side) {
    if (side) await this.page.getByRole("radio", { name: side }).check();
    await this.tool(tool);
    await this.click(at);
    await this.settled();
  }

  async paste(roster, side) {
    await this.button("Paste a roster…").click();
    const dialog = this.page.getByRole("dialog");
    await dialog.getByRole("radio", { name: side }).check();
    await dialog.getByRole("textbox").fill(roster);
    await this.button("Add them").click();
    await this.settled();
  }

  async download(button = "Download") {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(button).click()]);
    return readFileSync(await file.path(), "utf8");
  }

  async chooseFile(button, name, bytes) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button(button).click()]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });
  }

  async open(toml) {
    await this.chooseFile("Open a scenario file…", "theirs.toml", toml);
  }

  async home() {
    await this.page.getByRole("link", { name: "Front page" }).first().click();
    await this.page.getByRole("heading", { name: "Grapeshot" }).waitFor();
  }

  async back() {
    await this.page.goBack();
    await this.settled();
  }
}
