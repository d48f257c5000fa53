// Exported pages in real browsers. `.ci/web` runs these.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { exported, folder, launch, modex, open, repository, runFrames, takeOverFrames, write } from "./browser.js";

const level = (name) => join(repository, `assets/levels/${name}.tmx`);
const replay = (name) => join(repository, `demos/replays/${name}.txt`);
const stepped = { preparations: [takeOverFrames] };

// The first level of this game is over after a short run to the right.
modex("new", "game");
const map = readFileSync(join(folder, "game/levels/1-first.tmx"), "utf8");
const [start, x, y] = map.match(/<object [^>]*type="start" x="(\d+)" y="(\d+)"[^>]*>/);
write("game/levels/1-first.tmx", map.replace(start, `<object id="999" type="exit" x="${+x + 48}" y="${y}" width="16" height="16"/>${start}`));
const manifest = readFileSync(join(folder, "game/game.toml"), "utf8");
const TITLE = "</script><b>Hi";
write("game/game.toml", manifest.replace(/title = .*/, `title = "${TITLE}"`));
write("game/music/theme.score", "version 1\ntempo 60\nvoice a flute\npart A\na a4:64\nloop A");
const game = exported("game");

function picture(page) {
  return page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const pixels = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-1", pixels));
    return [...hash].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  });
}

function keptText(page) {
  return page.evaluate(() => Object.values(localStorage).flatMap((files) => Object.values(JSON.parse(files)).map(atob)).join());
}

async function hold(page, key, frames = 3) {
  await page.keyboard.down(key);
  await runFrames(page, frames);
  await page.keyboard.up(key);
  await runFrames(page, 3);
}

/** In a page, this listens to all that goes to the speaker. */
function listen() {
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target) {
    window.ear ??= new AnalyserNode(this.context, { fftSize: 8192 });
    connect.call(this, window.ear);
    return connect.call(this, target);
  };
}

for (const name of (process.env.BROWSERS ?? "chromium").split(",")) {
  describe(name, () => {
    let browser;
    let page;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());
    afterEach(async () => {
      await page.evaluate(() => localStorage.clear()).catch(() => undefined);
      await page.close();
      assert.deepEqual(page.errors, []);
    });
    const reopen = async (...how) => {
      assert.deepEqual(page.errors, []);
      await page.close();
      page = await open(browser, ...how);
    };

    test("it plays by keys, and finds its progress again", async () => {
      page = await open(browser, game, stepped);
      assert.equal(await page.title(), TITLE);
      await runFrames(page, 3);
      const freshTitle = await picture(page);
      await hold(page, "Enter");
      await hold(page, "ArrowRight", 60);
      assert.match(await keptText(page), /levels.1-first/);

      await reopen(game, stepped);
      await runFrames(page, 3);
      assert.notEqual(await picture(page), freshTitle);
      write("game/game.toml", manifest.replace(/title = .*/, `title = "${TITLE}"`).replace('id = "', 'id = "other-'));
      await reopen(exported("game"), stepped);
      await runFrames(page, 3);
      assert.equal(await picture(page), freshTitle);
    });

    test("each replay ends as on the desktop", async () => {
      const names = readdirSync(join(repository, "demos/replays")).map((file) => file.replace(".txt", ""));
      assert.equal(names.length, 10);
      page = await open(browser, game, stepped);
      for (const name of names) {
        await reopen(exported(level(name), "--script", replay(name)), { ...stepped, viewport: { width: 320, height: 240 } });
        await runFrames(page, 100_000, 200);
        await page.waitForSelector("#message:not([hidden])");
        assert.deepEqual(page.lines, [modex("play", level(name), "--backend", "headless", "--script", replay(name))]);
      }
    });

    test("its frames are the desktop's, in both modes, in the inspector and with either kernels", async () => {
      page = await open(browser, game, stepped);
      const cases = [["zoom=0.43", ""], ["zoom=1.37", ""], ["zoom=3&filter=nearest", ""], ["zoom=2.2", "tap Tab"], ["zoom=2", "tap Tab\ntap F9"]];
      for (const [query, keys] of cases) {
        const script = `version 2\npress Right\nwait 100\n${keys}\nwait 9\n`;
        const options = query.split("&").map((option) => `--${option}`);
        modex("play", level("7-glacier"), ...options, "--size", "640x480", "--backend", "headless", "--script", write("shot.txt", `${script}shot shot.png`));
        const expected = createHash("sha1").update(execFileSync("convert", [join(folder, "shot.png"), "rgba:-"], { maxBuffer: 1 << 24 })).digest("hex");
        const address = exported(level("7-glacier"), "--script", write("demo.txt", script));
        for (const kernels of ["simd128", "scalar"]) {
          await reopen(`${address}?${query}&kernels=${kernels}`, stepped);
          await runFrames(page, 1000, 50);
          assert.equal(await picture(page), expected, `${query} ${keys} ${kernels}`);
        }
      }
    });

    test("Tab switches the mode, and the game's keys do not scroll", async () => {
      page = await open(browser, game, stepped);
      await runFrames(page, 3);
      await page.evaluate(() => addEventListener("keydown", (event) => (window.wasKept = event.defaultPrevented)));
      const corner = () => page.evaluate(() => [...document.querySelector("canvas").getContext("2d").getImageData(5, 240, 1, 1).data]);
      const border = await corner();
      for (const key of ["Tab", "ArrowDown", "ArrowUp", " "]) {
        await hold(page, key);
        assert.ok(await page.evaluate(() => window.wasKept), key);
      }
      assert.notDeepEqual(await corner(), border);
    });

    test("it lets go of keys with the focus, and stands still while it is hidden", async () => {
      page = await open(browser, game, stepped);
      await runFrames(page, 3);
      await hold(page, "Enter");
      await page.keyboard.down("ArrowRight");
      await page.evaluate(() => dispatchEvent(new Event("blur")));
      await runFrames(page, 90);
      await page.keyboard.up("ArrowRight");
      await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
      const before = await picture(page);
      await hold(page, "ArrowRight", 90);
      assert.equal(await picture(page), before);
      assert.doesNotMatch(await keptText(page), /1-first/);
    });

    test("its speed is the same on any display", async () => {
      const address = exported(level("1-landing"), "--script", write("demo.txt", "wait 120"));
      page = await open(browser, game, stepped);
      for (const hertz of [30, 60, 144]) {
        await reopen(address, stepped);
        const seconds = (await runFrames(page, 1000, 1000 / hertz)).length / hertz;
        assert.ok(Math.abs(seconds - 2) < 0.07, `${hertz} Hz: ${seconds}`);
      }
    });

    test("a gamepad plays it", async () => {
      const plugIn = () => {
        window.pad = { index: 3, axes: [0, 0], buttons: [{ pressed: false }] };
        navigator.getGamepads = () => [null, window.pad];
      };
      page = await open(browser, game, { preparations: [takeOverFrames, plugIn] });
      await page.evaluate(() => (window.pad.buttons[0].pressed = true));
      await runFrames(page, 3);
      await page.evaluate(() => (window.pad.axes[0] = 1));
      await runFrames(page, 60);
      assert.match(await keptText(page), /1-first/);
    });

    test("the tutorial's game runs in a page", async () => {
      page = await open(browser, exported(join(repository, "target/oldest-rust-build/wasm32-unknown-unknown/debug/first-game.wasm")), stepped);
      await runFrames(page, 90);
      const atRest = await picture(page);
      await hold(page, "ArrowRight", 30);
      assert.notEqual(await picture(page), atRest);
      await page.keyboard.press("Escape");
      await runFrames(page, 3);
      assert.match(await page.$eval("#message", (message) => message.textContent), /play again/);
    });

    test("a fault shows in words", async () => {
      page = await open(browser, `${game}?mode=cubist`);
      await page.waitForFunction(() => document.querySelector("#message").textContent.includes("there is no mode `cubist`"));
      assert.equal(page.errors.splice(0).length, 1);
    });

    // Only Chromium can be made to have a touch screen, and a speaker where there is none.
    if (name !== "chromium") {
      return;
    }

    test("it plays by touch, at the display's own pixels", async () => {
      const viewport = { width: 400, height: 800, deviceScaleFactor: 2.625, hasTouch: true, isMobile: true };
      page = await open(browser, game, { ...stepped, viewport });
      await runFrames(page, 3);
      await runFrames(page, 1);
      assert.equal(await page.$eval("canvas", (canvas) => canvas.width), 1050);
      await page.tap("[data-key=PadA]");
      await runFrames(page, 3);
      const cross = await (await page.$("#cross")).boundingBox();
      await page.touchscreen.touchStart(cross.x + cross.width * 0.9, cross.y + cross.height / 2);
      await runFrames(page, 15, 70);
      await page.touchscreen.touchEnd();
      assert.match(await keptText(page), /1-first/);
    });

    test("its music is heard at the right pitch, and it goes full screen", async () => {
      page = await open(browser, game, { preparations: [listen] });
      await page.waitForSelector("#message[hidden]");
      await page.keyboard.press("ArrowDown");
      await page.waitForFunction(() => {
        const levels = new Float32Array(4096);
        window.ear?.getFloatFrequencyData(levels);
        const loudest = Math.max(...levels);
        return loudest > -60 && Math.abs((levels.indexOf(loudest) * 44100) / 8192 - 440) < 6;
      });
      await page.click("#fullscreen");
      await page.waitForFunction(() => document.fullscreenElement);
    });

    test("it plays in a frame that may keep nothing", async () => {
      const outer = write("outer.html", `<iframe sandbox="allow-scripts" width="500" height="400" src="${game}"></iframe>`);
      page = await open(browser, pathToFileURL(outer).href);
      const frame = await (await page.$("iframe")).contentFrame();
      await frame.waitForSelector("#message[hidden]");
      await page.mouse.click(30, 100);
      await page.keyboard.press("Enter", { delay: 100 });
      await page.keyboard.down("ArrowRight");
      await frame.waitForSelector("#notice:not([hidden])");
      assert.ok(await frame.$eval("#message", (message) => message.hidden));
    });
  });
}
