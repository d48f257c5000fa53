// The time that a page takes for a frame of 1920x1080, with each kernels: node tests/web/bench.js [BROWSER]

import { join } from "node:path";

import { exported, launch, open, repository, runFrames, takeOverFrames } from "./browser.js";

const FRAMES = 900;
const CASES = [
  ["1-landing", "strategy=scroll"],
  ["4-abyss", "strategy=scroll"],
  ["7-glacier", "strategy=scroll"],
  ["1-landing", "strategy=direct"],
  ["1-landing", "strategy=direct&zoom=1.37"],
  ["1-landing", "strategy=direct&zoom=0.54"],
  ["1-landing", "mode=classic"],
];

const browser = await launch(process.argv[2] ?? "chromium");
console.log("| Level | Options | SIMD: median ms | 95th | Scalar: median ms | Ratio |\n|---|---|--:|--:|--:|--:|");
for (const [name, query] of CASES) {
  const address = exported(join(repository, `assets/levels/${name}.tmx`), "--script", join(repository, `demos/replays/${name}.txt`));
  const runs = [];
  for (const kernels of ["simd128", "scalar"]) {
    const options = { viewport: { width: 1920, height: 1080 }, preparations: [takeOverFrames] };
    const page = await open(browser, `${address}?${query}&kernels=${kernels}`, options);
    // The browser optimises the code while the first frames run.
    await runFrames(page, 120);
    runs.push((await runFrames(page, FRAMES)).sort((first, second) => first - second));
    await page.close();
  }
  const [simd, scalar] = runs.map((times) => times[FRAMES / 2]);
  const figures = [simd, runs[0][FRAMES * 0.95], scalar, scalar / simd].map((figure) => figure.toFixed(1));
  console.log(`| \`${name}\` | \`${query}\` | ${figures.join(" | ")} |`);
}
await browser.close();
