// The browser's half of a page's host. `messages.rs` has what the two halves tell each other.

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {(count: number, list: number) => number} main
 * @property {(length: number) => number} modex_inbox
 * @property {(dataLength: number) => number} modex_prepare
 * @property {() => number} modex_turn
 * @property {() => number} modex_failure
 *
 * @typedef {{address: number, width: number, height: number, changed: [number, number, number, number]}} Picture
 *
 * @typedef {object} Answer
 * @property {string} [failure]
 * @property {Picture | null} picture
 * @property {[number, number]} sound
 * @property {Record<string, string> | null} files
 * @property {string[]} printed
 * @property {boolean} togglesFullscreen
 * @property {boolean} hasQuit
 */

const SAMPLE_RATE = 44100;
/** Sound is queued this many samples ahead, and what would wait for longer than the most is dropped. */
const USUAL_LEAD = 3300;
const MOST_LEAD = 13000;
const PIXELS_PER_NOTCH = 100;
/** A thumb counts as a direction beyond this share of the cross's width from its middle. */
const DEAD_ZONE = 0.14;
const NOTICE_MILLISECONDS = 5000;
const TOOLS_MILLISECONDS = 2000;

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

const canvas = /** @type {HTMLCanvasElement} */ (element("canvas"));
const screen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
/** @type {object[]} What the user has done since the last turn. */
const events = [];

/** @param {string} text */
function showMessage(text) {
  element("#message").textContent = text;
  element("#message").hidden = false;
}

/** @param {string} text */
function showNotice(text) {
  element("#notice").textContent = text;
  element("#notice").hidden = false;
  setTimeout(() => (element("#notice").hidden = true), NOTICE_MILLISECONDS);
}

// What the browser keeps.

const storageKey = `modex/${document.body.dataset.id}`;
let hasStorageFailed = false;

function keptFiles() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(storageKey) ?? "{}"));
    return Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  } catch {
    return {};
  }
}

/** @param {Record<string, string>} files */
function keep(files) {
  try {
    localStorage.setItem(storageKey, JSON.stringify(files));
  } catch {
    if (!hasStorageFailed) {
      showNotice("This browser keeps nothing here, so progress lasts only while the page is open.");
    }
    hasStorageFailed = true;
  }
}

// Sound.

/** @type {AudioContext | undefined} */
let speaker;
/** The sample of the speaker's clock at which the queued sound ends. */
let queueEnd = 0;

/** A browser allows sound only from a key, a click or a touch on. With none, the game is silent. */
function wakeSpeaker() {
  try {
    speaker ??= new AudioContext({ sampleRate: SAMPLE_RATE });
    speaker.resume().catch(() => undefined);
  } catch {
    speaker = undefined;
  }
}

/** @param {Float32Array} pairs */
function play(pairs) {
  const length = pairs.length / 2;
  if (speaker?.state !== "running" || length === 0) {
    return;
  }
  const now = Math.ceil(speaker.currentTime * SAMPLE_RATE);
  if (queueEnd < now) {
    queueEnd = now + USUAL_LEAD;
  } else if (queueEnd > now + MOST_LEAD) {
    return;
  }
  const buffer = speaker.createBuffer(2, length, SAMPLE_RATE);
  for (const side of [0, 1]) {
    const samples = buffer.getChannelData(side);
    for (let index = 0; index < length; index++) {
      samples[index] = pairs[2 * index + side];
    }
  }
  const source = new AudioBufferSourceNode(speaker, { buffer });
  source.connect(speaker.destination);
  source.start(queueEnd / SAMPLE_RATE);
  queueEnd += length;
}

// Input.

function toggleFullscreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => showNotice("Full screen is not allowed here."));
}

/** @param {KeyboardEvent} event */
function reportKey(event) {
  const down = event.type === "keydown";
  // F12 opens the browser's tools, and Shift+Tab is the keyboard's way out of the game.
  if (event.key === "F12" || (down && event.key === "Tab" && event.shiftKey)) {
    return;
  }
  if (down && event.target instanceof HTMLButtonElement) {
    return;
  }
  const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && event.key !== "Enter");
  if (down && !isShortcut) {
    event.preventDefault();
  }
  events.push({ type: "key", code: event.code, key: event.key, down });
  // While Cmd is down, macOS reports no release of any other key.
  if (!down && event.key === "Meta") {
    events.push({ type: "blur" });
  }
}

/** @param {PointerEvent} event */
function reportPointer(event) {
  const box = canvas.getBoundingClientRect();
  const x = Math.floor(((event.clientX - box.left) * canvas.width) / box.width);
  const y = Math.floor(((event.clientY - box.top) * canvas.height) / box.height);
  events.push({ type: "point", x, y });
  if (event.button >= 0) {
    const bit = [1, 4, 2][event.button] ?? 0;
    events.push({ type: "button", button: event.button, down: (event.buttons & bit) !== 0 });
  }
}

/**
 * @param {string} key
 * @param {boolean} down
 */
function reportTouch(key, down) {
  events.push({ type: "key", code: `Touch${key}`, key, down });
}

/**
 * Calls `follow` for each move of a finger that began on `control`, and with nothing when it lifts.
 * @param {HTMLElement} control
 * @param {(finger?: PointerEvent) => void} follow
 */
function followFinger(control, follow) {
  control.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    control.setPointerCapture(event.pointerId);
    follow(event);
  });
  control.addEventListener("pointermove", (event) => {
    if (control.hasPointerCapture(event.pointerId)) {
      follow(event);
    }
  });
  control.addEventListener("pointerup", () => follow());
  control.addEventListener("pointercancel", () => follow());
}

function listenToTouches() {
  const showControls = () => document.body.classList.add("touch");
  if (matchMedia("(pointer: coarse)").matches) {
    showControls();
  }
  addEventListener("touchend", showControls);
  for (const button of document.querySelectorAll("button")) {
    const key = button.dataset.key;
    if (key) {
      followFinger(button, (finger) => reportTouch(key, button.classList.toggle("held", !!finger)));
    }
  }
  const cross = element("#cross");
  followFinger(cross, (finger) => {
    const box = cross.getBoundingClientRect();
    const x = finger ? (finger.clientX - box.left) / box.width - 0.5 : 0;
    const y = finger ? (finger.clientY - box.top) / box.height - 0.5 : 0;
    // A thumb that leans far one way drifts a little the other way.
    const leastX = Math.max(DEAD_ZONE, Math.abs(y) / 2);
    const leastY = Math.max(DEAD_ZONE, Math.abs(x) / 2);
    reportTouch("PadLeft", x < -leastX);
    reportTouch("PadRight", x > leastX);
    reportTouch("PadUp", y < -leastY);
    reportTouch("PadDown", y > leastY);
  });
}

function listenToKeysAndMouse() {
  for (const type of ["keydown", "pointerup", "touchend"]) {
    addEventListener(type, wakeSpeaker);
  }
  addEventListener("keydown", reportKey);
  addEventListener("keyup", reportKey);
  addEventListener("blur", () => events.push({ type: "blur" }));
  addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    reportPointer(event);
  });
  canvas.addEventListener("pointermove", reportPointer);
  canvas.addEventListener("pointerup", reportPointer);
  canvas.addEventListener("pointercancel", () => events.push({ type: "button", button: 0, down: false }));
  canvas.addEventListener("mouseleave", () => events.push({ type: "leave" }));
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    events.push({ type: "wheel", notches: inPixels ? -event.deltaY / PIXELS_PER_NOTCH : -Math.sign(event.deltaY) });
  }, { passive: false });

  element("#fullscreen").hidden = !document.fullscreenEnabled;
  element("#fullscreen").addEventListener("click", () => {
    toggleFullscreen();
    canvas.focus();
  });
  let hiding = 0;
  addEventListener("mousemove", () => {
    element("#tools").classList.add("shown");
    clearTimeout(hiding);
    hiding = setTimeout(() => element("#tools").classList.remove("shown"), TOOLS_MILLISECONDS);
  });
}

function gamepads() {
  try {
    const connected = [...navigator.getGamepads()].filter((pad) => pad !== null);
    return connected.map(({ index, buttons, axes }) => ({ index, axes, buttons: buttons.map((own) => own.pressed) }));
  } catch {
    // The page around a frame may forbid them.
    return [];
  }
}

/**
 * The canvas's size in the display's own pixels. Only an observer knows how those were rounded.
 * @param {ResizeObserverEntry} [entry]
 */
function canvasSize(entry) {
  const box = canvas.getBoundingClientRect();
  const exact = entry?.devicePixelContentBoxSize?.[0];
  /** @type {(length: number, exact?: number) => number} */
  const side = (length, exact = -1) => {
    const reckoned = length * devicePixelRatio;
    return Math.max(1, Math.abs(exact - reckoned) <= 1 ? exact : Math.round(reckoned));
  };
  return { width: side(box.width, exact?.inlineSize), height: side(box.height, exact?.blockSize) };
}

function watchSize() {
  const observer = new ResizeObserver(([entry]) => events.push({ type: "resize", ...canvasSize(entry) }));
  // A change of zoom or of display changes the ratio, and not always the size.
  const watchRatio = () => {
    observer.disconnect();
    observer.observe(canvas);
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, { once: true });
  };
  watchRatio();
}

// The program.

/** @param {string} selector */
async function unpack(selector) {
  const text = atob(element(selector).textContent ?? "");
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The JSON at `address`. A view of the memory is made afresh each time, since growth empties it.
 * @param {Program} program
 * @param {number} address
 * @returns {Answer}
 */
function answerAt(program, address) {
  const bytes = new Uint8Array(program.memory.buffer, address >>> 0);
  const answer = JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  if (answer.failure) {
    throw new Error(answer.failure);
  }
  return answer;
}

/**
 * @param {Program} program
 * @param {object} message
 * @param {Uint8Array} data It goes before the message.
 */
function post(program, message, data = new Uint8Array()) {
  const json = new TextEncoder().encode(JSON.stringify(message));
  const address = program.modex_inbox(data.length + json.length) >>> 0;
  const inbox = new Uint8Array(program.memory.buffer, address);
  inbox.set(data);
  inbox.set(json, data.length);
}

/**
 * Runs `work`. If the program panics in it, the error has the panic's own words.
 * @template T
 * @param {Program} program
 * @param {() => T} work
 */
function explained(program, work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) {
      answerAt(program, program.modex_failure());
    }
    throw error;
  }
}

/**
 * @param {Program} program
 * @param {Picture} picture
 */
function show(program, { address, width, height, changed }) {
  if (canvas.width !== width || canvas.height !== height) {
    canvas.width = width;
    canvas.height = height;
  }
  const pixels = new Uint8ClampedArray(program.memory.buffer, address, 4 * width * height);
  screen.putImageData(new ImageData(pixels, width, height), 0, 0, ...changed);
}

/**
 * Lets so many `milliseconds` pass. The result is whether the program goes on.
 * @param {Program} program
 * @param {number} milliseconds
 */
function takeTurn(program, milliseconds) {
  post(program, { milliseconds, events: events.splice(0), pads: gamepads() });
  const answer = explained(program, () => answerAt(program, program.modex_turn()));
  if (answer.picture) {
    show(program, answer.picture);
  }
  const [address, length] = answer.sound;
  play(new Float32Array(program.memory.buffer, address, 2 * length));
  if (answer.files) {
    keep(answer.files);
  }
  for (const line of answer.printed) {
    console.log(line);
  }
  if (answer.togglesFullscreen && document.fullscreenEnabled) {
    toggleFullscreen();
  }
  return !answer.hasQuit;
}

function offerToPlayAgain() {
  showMessage("Click, or press a key, to play again.");
  addEventListener("pointerdown", () => location.reload());
  addEventListener("keydown", (event) => event.repeat || location.reload());
}

/** @param {unknown} error */
function fail(error) {
  showMessage(`${document.title} has stopped.\n\n${error instanceof Error ? error.message : error}`);
  console.error(error);
}

/** @param {Program} program */
function run(program) {
  /** @type {number | undefined} */
  let lastTime;
  // The time for which the page was hidden does not count.
  document.addEventListener("visibilitychange", () => {
    lastTime = undefined;
    events.push({ type: "blur" });
  });
  /** @param {number} time */
  const frame = (time) => {
    try {
      if (document.hidden || takeTurn(program, time - (lastTime ?? time))) {
        lastTime = time;
        requestAnimationFrame(frame);
      } else {
        offerToPlayAgain();
      }
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(frame);
}

async function start() {
  const unpacked = await Promise.all([unpack("#program"), unpack("#data")]).catch((error) => {
    throw new Error(`The file is damaged, or this browser is too old for it: ${error.message}`);
  });
  const [code, data] = unpacked;
  if (!WebAssembly.validate(code)) {
    throw new Error("This browser is too old: it lacks WebAssembly with SIMD.");
  }
  const { instance } = await WebAssembly.instantiate(code);
  const program = /** @type {Program} */ (/** @type {unknown} */ (instance.exports));
  listenToKeysAndMouse();
  listenToTouches();
  watchSize();
  const parameters = Object.fromEntries(new URLSearchParams(location.search));
  post(program, { ...canvasSize(), parameters, files: keptFiles() }, data);
  explained(program, () => {
    answerAt(program, program.modex_prepare(data.length));
    program.main(0, 0);
  });
  element("#message").hidden = true;
  // In a frame, the focus would be taken from the page around it.
  if (window === top) {
    canvas.focus();
  }
  run(program);
}

start().catch(fail);
