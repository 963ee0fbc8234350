// Works the table-side assistant and the dice pad by touch, as whoever holds the phone would.
import assert from "node:assert/strict";

const SHOTS = ["shoot", "attack", "fire"];

/** Runs in the page. A briefing opens a frame after its seat is taken. */
async function isCovered() {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return document.querySelector(".curtain, .briefing") !== null;
}

// Buttons that give an order are clicked: they ignore the second of two quick taps in one place.
export class Clerk {
  /** How many taps each shot took, from its offer to the button that rolls. */
  shots = [];
  typed = 0;
  #taps = 0;

  constructor(player) {
    this.player = player;
    this.page = player.page;
  }

  get view() {
    return this.player.view;
  }

  async start(scenario) {
    await this.page.evaluate((name) => {
      location.hash = `#/assistant/${name}`;
    }, scenario);
    await this.page.getByRole("radio", { name: "We roll real dice" }).check();
    await this.player.button("Start the game").tap();
    await this.ready();
  }

  /** Waits until the page shows what the host last said, and takes any seat that is offered. */
  async ready() {
    await this.page.locator('.turn[aria-busy="false"]').waitFor();
    while (await this.page.evaluate(isCovered)) {
      await this.player.button("Take the seat").or(this.player.button("To the table")).click();
    }
    await this.#previewed();
  }

  /** Does something that changes the game. */
  async change(gesture) {
    const before = this.view;
    await gesture();
    await this.player.until(() => this.view !== before);
    await this.ready();
  }

  /** Faces that neither always hit nor always tie. */
  nextFace(sides) {
    return [sides, 2, sides - 1, sides, 3, 1, sides - 1][this.typed++ % 7];
  }

  typeRoll() {
    const { count, sides } = this.view.rolling.roll;
    return this.change(async () => {
      for (let die = 0; die < count; die++) await this.player.button(`${this.nextFace(sides)}`).tap();
      await this.player.button("That’s the roll").tap();
    });
  }

  async typeRolls() {
    while (this.view.rolling) await this.typeRoll();
  }

  get shot() {
    return this.view.prompt?.offers.find(({ verb, menu, has_blanks }) => SHOTS.includes(verb) && has_blanks && !menu);
  }

  /** Opens an offer's form, and takes the first of every choice. Says whether the order could then be given. */
  async fill(offer) {
    const button = this.page.locator(offer.main ? ".foot .onward" : ".order-row").first();
    const opener = offer.main ? button : button.getByRole("button", { name: offer.label }).first();
    this.#taps = 0;
    if ((await opener.count()) > 0 && (await opener.getAttribute("aria-pressed")) !== "true") await this.#tap(opener);
    const pick = this.page.locator('.unfilled .pick[aria-pressed="false"]').first();
    while ((await pick.count()) > 0) await this.#tap(pick);
    return this.page.locator(".foot .go:enabled").isVisible();
  }

  confirm() {
    return this.change(() => this.page.locator(".foot .go").click());
  }

  /** Says whether there was a shot to take. */
  async shoot() {
    if (!this.shot || !(await this.fill(this.shot))) return false;
    this.shots.push(this.#taps + 1);
    await this.confirm();
    return true;
  }

  /** Moves the turn on: by a card, by the main button, or else by the first order that can be given. */
  async goOn() {
    const { offers } = this.view.prompt;
    if (this.view.scene.hands.length > 0 && offers.some(({ verb }) => verb === "play")) {
      if (await this.page.locator(".card-back").isVisible()) await this.page.locator(".card-back").tap();
      return this.change(() => this.page.locator(".held-card").first().click());
    }
    for (const offer of [...offers.filter(({ main }) => main), ...offers.filter(({ main, menu }) => !main && !menu)]) {
      if (!offer.has_blanks) return this.change(() => this.player.button(offer.label).click());
      if (await this.fill(offer)) return this.confirm();
    }
    assert.fail(`nothing can be done about “${this.view.prompt.text}”`);
  }

  async #tap(button) {
    this.#taps++;
    await button.click();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.#previewed();
  }

  #previewed() {
    return this.page.locator('.blanks[aria-busy="true"]').waitFor({ state: "detached" });
  }
}
