// Chromium, Firefox and WebKit, driven by WebDriver. It knows nothing of the protocol, and sees only the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Builder, By, error, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { CHROMIUM } from "../browser/chromium.mjs";
import { PATIENCE_MS } from "../browser/player.mjs";

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];

export const BROWSERS = {
  Chromium: {
    command: ["chromedriver"],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": { binary: CHROMIUM.executablePath, args: ["--headless", ...CHROMIUM.args, ...asRoot] },
    },
  },
  Firefox: {
    command: [fileURLToPath(new URL("../../build/toolchain/tools/bin/geckodriver", import.meta.url))],
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { args: ["-headless"] } },
  },
  WebKit: {
    command: ["xvfb-run", "--auto-servernum", "WebKitWebDriver"],
    capabilities: { browserName: "MiniBrowser" },
    // With no graphics card, compositing takes seconds a frame.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  },
};

/** A button or a link, by its words or its label. */
function buttonNamed(name, within = "") {
  const named = `normalize-space()="${name}" or @aria-label="${name}" or b="${name}"`;
  return By.xpath(`${within}//*[self::button or self::a][${named}]`);
}

export class Window {
  static async open({ command: [program, ...words], capabilities, env }) {
    const port = await findFreePort();
    const child = spawn(program, [...words, `--port=${port}`], {
      stdio: "ignore",
      detached: true,
      env: { ...process.env, ...env },
    });
    const exit = once(child, "exit");
    const window = new Window();
    window.close = async () => {
      await window.driver?.quit().catch(() => undefined);
      process.kill(-child.pid);
      await exit;
    };
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      window.driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await window.driver.manage().window().setRect({ width: 1270, height: 900 });
      return window;
    } catch (failure) {
      await window.close();
      throw failure;
    }
  }

  run = (script, ...words) => this.driver.executeScript(script, ...words);
  wait = (script, ...words) => this.driver.wait(() => this.run(script, ...words), PATIENCE_MS, String(script), 20);
  find = (css) => this.driver.wait(until.elementLocated(By.css(css)), PATIENCE_MS, css, 20);
  textOf = async (css) => this.run((element) => element.textContent, await this.find(css));
  shows = (text) => this.wait((wanted) => document.body.textContent.includes(wanted), text);

  /** In Firefox, WebDriver's own reload is the kind that passes over the service worker. */
  async reload() {
    const began = await this.run(() => {
      setTimeout(() => location.reload());
      return performance.timeOrigin;
    });
    const isNew = (before) => performance.timeOrigin !== before && document.readyState === "complete";
    await this.driver.wait(() => this.run(isNew, began).catch(() => false), PATIENCE_MS, "a reload", 20);
  }

  async go(address) {
    await this.driver.get("about:blank");
    await this.driver.get(address);
    await this.run(() => localStorage.setItem("grapeshot.speed", "instant"));
    await this.reload();
  }

  /** The page may be drawn again between finding a thing and clicking it. */
  async click(locator) {
    const passing = [error.StaleElementReferenceError, error.ElementClickInterceptedError];
    for (let tries = 50; ; tries--) {
      try {
        const element = await this.driver.wait(until.elementLocated(locator), PATIENCE_MS, String(locator), 20);
        await this.run((it) => it.scrollIntoView({ block: "center" }), element);
        return await element.click();
      } catch (failure) {
        if (tries === 0 || !passing.some((kind) => failure instanceof kind)) throw failure;
        await setTimeout(100);
      }
    }
  }

  press = (name, within) => this.click(buttonNamed(name, within));

  /** A click is lost if the page grows above the button while the mouse is down, as it may while it loads. */
  async pressByKey(name, within) {
    const button = await this.driver.wait(until.elementLocated(buttonNamed(name, within)), PATIENCE_MS, name, 20);
    await button.sendKeys(Key.ENTER);
  }

  async type(label, text) {
    const path = `//label[normalize-space(text())="${label}"]//input | //input[@data-field="${label}"]`;
    const field = await this.driver.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS);
    await this.run((it) => it.select(), field);
    await field.sendKeys(text);
  }

  /** The id of the prompt that follows `answered`, or "over". It waits for as long as the computer goes on playing. */
  async asked(answered) {
    for (let lines = 0; ; ) {
      const next = await this.wait(
        (last, before) => {
          const { prompt } = document.querySelector(".command-bar[data-prompt]")?.dataset ?? {};
          if (document.querySelector(".result")) return "over";
          if (prompt && prompt !== last) return prompt;
          const now = document.querySelectorAll('[role="log"] li').length;
          return now > before && now;
        },
        answered ?? null,
        lines,
      );
      if (typeof next === "string") return next;
      lines = next;
    }
  }

  /** Presses the main button, at most so many times. */
  async play(orders = Number.POSITIVE_INFINITY) {
    let prompt = await this.asked();
    for (let given = 0; given < orders && prompt !== "over"; given++) {
      await this.click(By.css(".command-bar .main"));
      prompt = await this.asked(prompt);
    }
  }
}
