// Works the page as a person would. It overhears the host only to decide what to do, and to check what is shown.
import assert from "node:assert/strict";

export const PATIENCE_MS = 60_000;

export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** A place so many inches off a vessel's bow, and so many to starboard. */
export function offBow({ pose: { at, heading } }, ahead, aside = 0) {
  const [cos, sin] = [Math.cos((heading * Math.PI) / 180), Math.sin((heading * Math.PI) / 180)];
  return [at[0] + ahead * cos - aside * sin, at[1] + ahead * sin + aside * cos];
}

export class Player {
  #sleepers = [];

  constructor(page) {
    this.page = page;
    this.orders = [];
    this.rulings = [];
    this.events = [];
    page.on("websocket", (socket) => {
      socket.on("framereceived", ({ payload }) => this.hearReply(payload));
      socket.on("framesent", ({ payload }) => this.hearRequest(payload));
    });
  }

  hearReply(json) {
    const { answer } = JSON.parse(json);
    this.board = answer.board ?? this.board;
    if (answer.type === "update") this.events.push(...answer.events);
    if (answer.type === "update" && answer.figures) {
      const known = [...answer.view.scene.figures, ...this.view.scene.figures];
      answer.view.scene.figures = answer.figures.map((id) => known.find((figure) => figure.id === id));
    }
    this.view = answer.view ?? this.view;
    for (const wake of this.#sleepers.splice(0)) wake();
  }

  hearRequest(json) {
    const { ask } = JSON.parse(json);
    if (ask.type === "give_order") this.orders.push(ask.order);
    if (ask.type === "overrule") this.rulings.push(ask.ruling);
  }

  /** Waits for the host's next message. */
  news() {
    return new Promise((resolve, reject) => {
      this.#sleepers.push(resolve);
      setTimeout(reject, PATIENCE_MS, new Error("The host has sent nothing more.")).unref();
    });
  }

  async until(holds) {
    while (!holds()) await this.news();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  /** Starts a scenario with a person on each of the first `people` sides. */
  async start(scenario = "tavern-brawl", people = 2) {
    await this.page.locator(`[data-scenario="${scenario}"]`).getByRole("button", { name: "Set up" }).click();
    for (let side = 0; side < people; side++) await this.page.getByRole("radio", { name: "Person" }).nth(side).check();
    await this.button("Start the game").click();
    await this.asked();
  }

  /** The first game's button on the front page. */
  get play() {
    return this.button("Play").first();
  }

  /** Leaves the result for a new game, and that for another if it ends before anybody is asked. */
  async playAgain() {
    do {
      const old = await this.page.locator(".match").elementHandle();
      await this.button("Play again").click();
      await old.waitForElementState("hidden");
      await this.asked();
    } while (this.view.outcome);
  }

  /** Waits until the page asks something other than the prompt `answered`, or shows the result. */
  async asked(answered = "none") {
    const asking = `.command-bar[data-prompt]:not([data-prompt="${answered}"])`;
    await this.page.locator(`${asking}, .result`).first().waitFor();
  }

  /** Does something that answers the prompt, and waits for the next. */
  async answer(gesture) {
    const { id } = this.view.prompt;
    await gesture();
    await this.asked(id);
  }

  /** Presses the main button. With none, takes the first offer: by its button, or by a click on the table. */
  pressMain() {
    const { offers } = this.view.prompt;
    const { aim, targets } = offers[0];
    return this.answer(() => {
      if (offers.some(({ main }) => main)) return this.page.locator(".command-bar .main").click();
      if (aim === "figure") return this.click(this.figure(targets[0]).at);
      if (aim === "ground") return this.click(this.groundNear(this.middle));
      return this.page.locator(".offer").first().click();
    });
  }

  offer(verb) {
    return this.view.prompt?.offers.find((offer) => offer.verb === verb);
  }

  /** Leaves each force that is to be set out where it stands. */
  async acceptPlaces() {
    while (this.offer("deploy")) await this.pressMain();
  }

  /** Passes until a whole crew has yet to move. */
  async untilMove() {
    while (!(this.offer("move")?.figures.length > 2)) {
      await (this.view.outcome ? this.playAgain() : this.pressMain());
    }
  }

  /** Walks the crews of two people toward each other until one is offered `verb`. */
  async closeIn(verb) {
    while (!this.offer(verb)) {
      assert.ok(this.view.prompt, `the game ended before anybody could ${verb}`);
      await (this.offer("move") ? this.advance() : this.pressMain());
    }
  }

  /** Moves toward the enemy. There may be none on the table, while a side's last figure is withdrawn. */
  advance() {
    return this.answer(() => this.click(this.groundNear(this.enemies[0]?.at ?? this.middle)));
  }

  get middle() {
    return [this.board.table.width / 2, this.board.table.depth / 2];
  }

  figure(id) {
    return this.view.scene.figures.find((figure) => figure.id === id);
  }

  vessel(id) {
    return this.view.scene.vessels.find((vessel) => vessel.id === id);
  }

  get enemies() {
    return this.view.scene.figures.filter(({ side }) => side !== this.view.prompt.side);
  }

  /** Open ground about `inches` from the crew that may move, toward the middle of the table. */
  groundAhead(inches) {
    const { width, depth } = this.board.table;
    const crew = this.offer("move").figures.map((id) => this.figure(id).at);
    const [x, y] = [0, 1].map((axis) => crew.reduce((sum, at) => sum + at[axis], 0) / crew.length);
    const angle = Math.atan2(depth / 2 - y, width / 2 - x);
    return this.groundNear([x + inches * Math.cos(angle), y + inches * Math.sin(angle)]);
  }

  /** The nearest place to `wanted` that is on the table and clear of figures. */
  groundNear(wanted, clearance = 1.3) {
    const { width, depth } = this.board.table;
    const grid = Array.from({ length: (width - 1) * (depth - 1) }, (_, i) => [
      1 + (i % (width - 1)),
      1 + Math.floor(i / (width - 1)),
    ]);
    const clear = grid.filter((place) => this.view.scene.figures.every(({ at }) => apart(at, place) > clearance));
    return clear.sort((a, b) => apart(a, wanted) - apart(b, wanted))[0];
  }

  /** Where a place on the table is on the screen, once the camera is still. */
  async pixel([x, y]) {
    const box = await this.page.locator(".world").evaluate(async (world) => {
      for (let before; before !== world.style.transform; ) {
        before = world.style.transform;
        for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
      }
      return world.getBoundingClientRect().toJSON();
    });
    const scale = box.width / this.board.table.width;
    return [box.x + x * scale, box.y + y * scale];
  }

  async point(place) {
    await this.page.mouse.move(...(await this.pixel(place)));
  }

  async click(place) {
    await this.page.mouse.click(...(await this.pixel(place)));
  }

  async tap(place) {
    await this.page.touchscreen.tap(...(await this.pixel(place)));
  }

  /** Where the page has drawn each figure. */
  drawn() {
    return this.page
      .locator(".pieces .figure")
      .evaluateAll((figures) =>
        figures.map((figure) => `${figure.dataset.figure} ${figure.getAttribute("transform")}`).sort(),
      );
  }

  selected() {
    return this.page
      .locator(".figure.selected")
      .evaluateAll((figures) => figures.map(({ dataset }) => Number(dataset.figure)).sort((a, b) => a - b));
  }

  /** Attacks by a click on the table if it can, or else advances, or else presses the main button. */
  async playOneOrder() {
    const attack = this.view.prompt.offers.find(({ aim, asks_text }) => aim === "figure" && asks_text === undefined);
    const target = attack?.targets.map((id) => this.figure(id))[0];
    if (target) return this.answer(() => this.click(target.at));
    const moved = this.orders.at(-1)?.verb === "move";
    return this.offer("move") && !moved ? this.advance() : this.pressMain();
  }
}
