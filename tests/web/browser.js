// Exporting pages, and opening them from the disk in a real browser.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import puppeteer from "puppeteer-core";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "modex-web-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function modex(...words) {
  const program = resolve(repository, process.env.MODEX ?? "target/debug/modex");
  return execFileSync(program, words, { cwd: folder, encoding: "utf8", stdio: "pipe" }).trim();
}

export function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

let pages = 0;

/** Exports a page, and gives its address. */
export function exported(...words) {
  const file = join(folder, `${pages++}.html`);
  modex("export", ...words, "--web", "-o", file);
  return pathToFileURL(file).href;
}

export function launch(name) {
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (name.startsWith("firefox")) {
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  // Chromium's sandbox does not start as root.
  if (process.getuid?.() === 0) {
    args.push("--no-sandbox");
  }
  return puppeteer.launch({ executablePath, args });
}

/** Opens `address`, after running each of `preparations` in the page. It gathers what the page says and asks for. */
export async function open(browser, address, { viewport = { width: 640, height: 480 }, preparations = [] } = {}) {
  const page = await browser.newPage();
  page.lines = [];
  page.errors = [];
  page.on("console", (line) => (line.type() === "error" ? page.errors : page.lines).push(line.text()));
  page.on("pageerror", (error) => page.errors.push(error.message));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || page.errors.push(request.url()));
  await page.setViewport(viewport);
  for (const preparation of preparations) {
    await page.evaluateOnNewDocument(preparation);
  }
  await page.goto(address);
  return page;
}

/** In a page, this stops the display. `runFrames` then runs some, and gives the time that each took. */
export function takeOverFrames() {
  let next;
  let time = 0;
  window.requestAnimationFrame = (frame) => (next = frame);
  window.runFrames = async (count, milliseconds = 1000 / 60) => {
    const times = [];
    while (times.length < count && (next || time === 0)) {
      // The page has its own events and observers to run.
      if (!next || times.length === 0) {
        await new Promise((wake) => setTimeout(wake, 30));
      }
      const frame = next;
      if (frame) {
        next = undefined;
        time += milliseconds;
        const start = performance.now();
        frame(time);
        times.push(performance.now() - start);
      }
    }
    return times;
  };
}

export function runFrames(page, ...how) {
  return page.evaluate((...how) => window.runFrames(...how), ...how);
}
